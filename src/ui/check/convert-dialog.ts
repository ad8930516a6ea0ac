import { signed, t } from "../../foundry/text";
import { sentimentOf } from "../../rules/audience/sentiment";
import { mostSteps } from "../../rules/check/convert";
import { poolSize } from "../../rules/check/modifiers";
import { barredPicks } from "../../rules/check/purposes";
import { succeeded } from "../../rules/check/read";
import { allowsConversion, conversionsFor, resultOf } from "../../rules/check/result";
import type { Check } from "../../rules/check/schema";
import { nameOf } from "../../rules/conflicts/name";
import { optionFor, stepOptions } from "../../rules/conflicts/steps";
import { MAX_TIER } from "../../rules/effects/passives";
import { refuse } from "../../rules/engine/text";
import { isThisScene } from "../../rules/season/clock";
import { contestantOf, contestantsOf, findContestant, type State } from "../../rules/state";
import { arc } from "../../table/arc";
import { tableFor } from "../../table/game";
import { madeBy } from "../../table/request";
import { effectsGained, stepOptionView } from "../conflict/views";
import { button } from "../shared/buttons";
import type { Screen, ScreenContext } from "../shared/screen";
import { openWindow } from "../shared/windows";
import { dieView, outcomeView } from "./views";

interface Local {
  actor: string;
  check: string;
  steps: string[];
}

function openCheck(state: State, { actor, check: id }: Local): Check | undefined {
  const check = findContestant(state, actor)?.system.checks[id];
  return check?.open && isThisScene(state, check) ? check : undefined;
}

function goalsView(check: Check) {
  if (check.blind || check.difficulty === null) return [];
  const goals = [
    { label: t("EA.Outcome.success"), count: conversionsFor(check, succeeded) },
    {
      label: t("EA.Outcome.criticalSuccess"),
      count: conversionsFor(check, (outcome) => outcome === "criticalSuccess"),
    },
  ];
  return goals.map(({ label, count }) => ({
    label,
    reachable: count !== null,
    need:
      count === null ? t("EA.Convert.OutOfReach") : count ? t("EA.Convert.Need", { count }) : t("EA.Convert.Reached"),
  }));
}

function view({ table, state, local }: ScreenContext<Local>) {
  const actor = contestantOf(state, local.actor);
  const check = openCheck(state, local) ?? refuse("EA.Refusal.Check.Settled");
  const most = mostSteps(check);
  // An ally may have taken a Partial away since these were chosen.
  const steps = (local.steps = local.steps.slice(0, most));
  const command = { type: "convert", actor: actor.id, check: check.id, steps } as const;
  const imagined = check.blind ? null : table.imagine(command);
  const after = imagined && contestantOf(imagined, actor.id);
  const settled = after?.system.checks[check.id];
  const planned = (pick: string, upTo = steps.length) => steps.slice(0, upTo).filter((each) => each === pick).length;
  const label = t(steps.length ? "EA.Convert.Confirm" : "EA.Convert.Settle", { count: steps.length });
  return {
    blind: !!check.blind,
    dice: (settled ?? check).dice.map(dieView),
    goals: goalsView(check),
    prompt: t(steps.length < most ? "EA.Convert.Pick" : "EA.Convert.AllUsed", { count: most - steps.length }),
    chosen: steps.map((pick, at) => {
      const { conflict, tier } = optionFor(state, actor, pick);
      const reached = Math.min(MAX_TIER, tier + planned(pick, at + 1));
      const name = nameOf(conflict, reached);
      return { at, name, penalties: effectsGained(conflict, reached), remove: t("EA.Convert.Remove", { name }) };
    }),
    options: stepOptions(imagined ?? state, after ?? actor, check.attribute)
      .map((option) => (after ? option : { ...option, tier: option.tier + planned(option.pick) }))
      .filter(({ tier, pick }) => tier < MAX_TIER && !barredPicks(actor, check).includes(pick))
      .map((option) => ({ ...stepOptionView(option), disabled: steps.length >= most })),
    outcome: settled && outcomeView(resultOf(settled), settled.difficulty),
    sentiment: after && signed(sentimentOf(imagined, after) - sentimentOf(state, actor)),
    confirm: button(table, command, check.blind ? t("EA.Convert.Name", { count: steps.length }) : label, {
      tone: "primary",
    }),
  };
}

const screen: Screen<Local> = {
  game: arc,
  help: () => "checks",
  closeOnCommand: true,
  isOver: ({ state, local }) => !openCheck(state, local),
  parts: { convert: { template: "systems/elimination-arc/templates/check/convert-dialog.hbs", view } },
  actions: {
    pick: ({ local }, { dataset: { pick = "" } }) => local.steps.push(pick),
    unpick: ({ local }, { dataset }) => local.steps.splice(Number(dataset.at), 1),
  },
};

export const openConversion = (actor: string, check: Check) =>
  openWindow(
    screen,
    { id: `convert-${actor}`, title: "EA.Convert.Title", icon: "fa-wand-magic-sparkles", width: 520 },
    { actor, check: check.id, steps: [...(check.blind?.named ?? [])] },
  );

/** Opens the dialog if the command that this user just gave rolled one check, and left it with something to convert. */
export async function offerConversion(commandId: string): Promise<unknown> {
  const { state } = await tableFor(arc);
  const [only, ...others] = contestantsOf(state).flatMap((actor) =>
    Object.values(actor.system.checks).flatMap((check) => (madeBy(commandId, check) ? [{ actor, check }] : [])),
  );
  if (!only?.check.open || others.length || !allowsConversion(only.check) || !poolSize(only.check)) return undefined;
  return openConversion(only.actor.id, only.check);
}
