import { signed, t } from "../../foundry/text";
import { attributeName } from "../../rules/attributes";
import { peek } from "../../rules/check/conclude";
import { stepsOf } from "../../rules/check/dice";
import { bonusOf, has, lostOf, poolSize } from "../../rules/check/modifiers";
import { gradeOf } from "../../rules/check/read";
import { allowsConversion, awardsFor, isForcedFailure, resultOf } from "../../rules/check/result";
import { checkSchema, type Check } from "../../rules/check/schema";
import { nameOf } from "../../rules/conflicts/name";
import { optionFor } from "../../rules/conflicts/steps";
import { inOrder, sum } from "../../rules/engine/schema";
import { refusalOf } from "../../rules/engine/text";
import { owns } from "../../rules/engine/world";
import { needsSupport, targetOf } from "../../rules/reckoning/support";
import { isThisScene } from "../../rules/season/clock";
import { findContestant, type Contestant, type State } from "../../rules/state";
import { say } from "../../table/words";
import type { Card, CardContext } from "../cards/card";
import { spendsView, type CardLocal } from "../features/on-card";
import { rollPreset, SUPPORT_PARTIAL, supportView, type SupportLocal } from "../reckoning/support";
import { button, offer } from "../shared/buttons";
import { hostToolsView } from "./host-tools";
import { dieView, modifiersView, outcomeView } from "./views";

interface Local extends SupportLocal, CardLocal {
  hostTools: boolean;
}

/** How the dice add up to the Successes, when it is more than counting them. */
function arithmetic(check: Check): string {
  const rolled = check.dice.filter(({ face }) => gradeOf(face) === "success" || has(check, "allSuccesses")).length;
  const terms = Object.entries({
    converted: check.dice.filter(({ step }) => step).length,
    bonus: bonusOf(check),
    lost: lostOf(check),
  }).flatMap(([term, count]) => (count ? t(`EA.Check.Sum.${term}`, { count }) : []));
  return terms.length && !isForcedFailure(check)
    ? [t("EA.Check.Sum.rolled", { count: rolled }), ...terms].join(" ")
    : "";
}

function namedSteps(state: State, actor: Contestant | undefined, picks: string[]): string[] {
  return picks.map((pick) => {
    let name = pick;
    if (actor) refusalOf(() => (name = nameOf(optionFor(state, actor, pick).conflict)));
    return name;
  });
}

function sentimentView(actor: Contestant | undefined, check: Check) {
  const stored = actor && !check.blind && inOrder(actor.system.entries);
  const awards = stored
    ? stored.filter((entry) => entry.check === check.id && entry.of === "sentiment" && !entry.spent)
    : awardsFor(check);
  const total = sum(awards.map(({ amount }) => amount));
  const reasons = awards.map(({ amount, reason }) => `${say(reason)} ${signed(amount)}`);
  return awards.length ? { total: signed(total), down: total < 0, reasons: reasons.join(" · ") } : null;
}

function view(context: CardContext<Check, Local>) {
  const { table, state, user, local, row: check, holder, speaker } = context;
  const actor = holder && findContestant(state, holder.id);
  const shown = check.blind ? actor && peek(state, actor, check) : check;
  const ids = { actor: actor?.id ?? "", check: check.id };
  const isOpen = check.open && !!actor && isThisScene(state, check);
  const mayConvert = isOpen && owns(user, actor) && allowsConversion(check);
  const steps = check.blind ? namedSteps(state, actor, check.blind.named) : stepsOf(check).map(({ name }) => name);
  const forHost = user.isHost && actor;
  const strike = { type: "strike", ...ids, struck: !check.struck } as const;
  const sentiment = sentimentView(actor, check);
  return {
    speaker,
    attribute: check.attribute,
    title: say(check.label) || t("EA.Check.Title", { attribute: say(attributeName(check.attribute)) }),
    difficulty: check.difficulty ?? "?",
    dice:
      shown?.dice.map(dieView) ??
      Array.from({ length: poolSize(check) }, () => ({ face: "?", grade: "sealed", label: t("EA.Die.sealed") })),
    blind: check.blind && t(shown ? "EA.Check.BlindForHost" : forHost ? "EA.Refusal.Locked" : "EA.Check.Blind"),
    arithmetic: shown && arithmetic(shown),
    outcome: shown && { ...outcomeView(resultOf(shown), check.difficulty), provisional: isOpen && !check.blind },
    modifiers: modifiersView(check),
    steps: steps.map((conflict) => t(check.blind ? "EA.Check.Named" : "EA.Check.Took", { conflict })),
    history: check.history.map(say),
    sentiment,
    spends: actor && spendsView(context, actor, check, shown?.dice ?? []),
    support:
      actor &&
      has(check, "forcedFailure") &&
      supportView(context, actor, targetOf(check), needsSupport(state, actor, check)),
    convert: mayConvert && t(check.blind ? "EA.Convert.OpenBlind" : "EA.Convert.Open"),
    settle: mayConvert && !check.blind && button(table, { type: "convert", ...ids }, t("EA.Convert.Settle")),
    host: forHost && {
      reveal:
        check.blind &&
        offer(table, { type: "revealCheck", ...ids }, t("EA.Check.Reveal"), { icon: "fa-eye", tone: "quiet" }),
      strike:
        (sentiment ?? check.struck) &&
        button(table, strike, t(check.struck ? "EA.Check.Restore" : "EA.Check.Strike"), {
          tone: "quiet",
          icon: "fa-heart-crack",
        }),
      toggle: JSON.stringify({ hostTools: !local.hostTools }),
      tools:
        (local.hostTools ?? check.difficulty === null) &&
        hostToolsView(context, actor, check, steps.slice(0, steps.length - check.wasted.length)),
    },
  };
}

export const checkCard: Card<Check, Local> = {
  schema: checkSchema,
  template: "systems/elimination-arc/templates/check/card.hbs",
  partials: ["systems/elimination-arc/templates/check/host-tools.hbs", SUPPORT_PARTIAL],
  view,
  actions: {
    rollPreset,
    convert: async ({ holder, row }) => holder && (await import("./convert-dialog")).openConversion(holder.id, row),
  },
};
