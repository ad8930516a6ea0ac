/** One entrant's row on a challenge's card. */
import { t } from "../../foundry/text";
import { attributesIn } from "../../rules/challenges/bulk";
import { harmOptions, harmsOwed } from "../../rules/challenges/harm";
import { purposeIn } from "../../rules/challenges/rolls";
import type { Challenge } from "../../rules/challenges/schema";
import type { Seat } from "../../rules/challenges/standing";
import { isPooled } from "../../rules/challenges/verdict";
import { peek } from "../../rules/check/conclude";
import { stepsOf } from "../../rules/check/dice";
import { allowsConversion, resultOf } from "../../rules/check/result";
import { findConflict } from "../../rules/conflicts/held";
import { nameOf } from "../../rules/conflicts/name";
import { activeOfKind } from "../../rules/effects/active";
import { canSee, owns } from "../../rules/engine/world";
import { findContestant, type Contestant } from "../../rules/state";
import { say } from "../../table/words";
import type { Preset } from "../check/roll-dialog";
import { dieView } from "../check/views";
import { rollPreset } from "../reckoning/support";
import { offer } from "../shared/buttons";
import type { Action, Context } from "../shared/context";

export interface Local {
  /** The challenge whose Host tools are open. */
  challengeTools?: string;
}

export type ChallengeContext = Context<Local>;

export const SEAT_PARTIAL = "systems/elimination-arc/templates/challenges/seat.hbs";

const SMALL = { iconOnly: true, tone: "quiet" } as const;

function rollButtons(challenge: Challenge, actor: Contestant, hidden: boolean) {
  return attributesIn(challenge).map((attribute) => {
    const preset: Preset = {
      actor: actor.id,
      attribute,
      label: say(challenge.name).slice(0, 80),
      difficulty: null,
      circumstances: challenge.circumstances,
      purpose: purposeIn(challenge, hidden),
    };
    const label = t(`EA.Attribute.${attribute}`);
    const spoken = t(hidden ? "EA.Challenge.RollHidden" : "EA.Challenge.RollAs", {
      attribute: label,
      name: actor.name,
    });
    return { attribute, label, spoken, preset: JSON.stringify(preset) };
  });
}

/** What its owner can do. The Host could act for anyone, so sees the buttons for rolling only with the tools open. */
function movesView({ table, state, user, local }: ChallengeContext, challenge: Challenge, seat: Seat) {
  const { actor, check, stage, entrant } = seat;
  if (!actor || !owns(user, actor) || !challenge.open || entrant.round < challenge.round) return {};
  const ids = { challenge: challenge.id, actor: actor.id };
  const isOwn = !user.isHost || local.challengeTools === challenge.id;
  if (stage === "inHand")
    return {
      buttons: [
        offer(table, { type: "playHand", ...ids, add: true }, t("EA.Challenge.Add"), { tone: "primary" }),
        offer(table, { type: "playHand", ...ids, add: false }, t("EA.Challenge.Withhold")),
      ],
    };
  if (check) {
    const isUnplayed = Object.values(state.users).every((each) => each.isHost || !owns(each, actor));
    const mayConvert = (isOwn || isUnplayed) && check.open && allowsConversion(check) && stage !== "excused";
    const label = t(check.blind ? "EA.Convert.OpenBlind" : "EA.Convert.Open");
    return { convert: mayConvert && { label, actor: actor.id, check: check.id } };
  }
  if (!isOwn || stage === "excused") return {};
  const [hand] = isPooled(challenge) ? activeOfKind(state, actor, "hiddenRoll") : [];
  return {
    buttons: activeOfKind(state, actor, "coordinate").map(({ source, effect }) =>
      offer(table, { type: "coordinate", ...ids }, say(source), {
        icon: "fa-people-group",
        price: t("EA.Challenge.Price", { count: effect.destiny }),
      }),
    ),
    rolls: [
      { buttons: rollButtons(challenge, actor, false) },
      ...(hand ? [{ label: say(hand.source), buttons: rollButtons(challenge, actor, true) }] : []),
    ],
  };
}

function toolsView({ table, user, local }: ChallengeContext, challenge: Challenge, { entrant, check, stage }: Seat) {
  const { name, id: actor, excused } = entrant;
  const show = check?.on && { type: "showCheck" as const, actor, check: check.id };
  const tools = [
    show && offer(table, show, t("EA.Challenge.Show", { name }), { ...SMALL, icon: "fa-up-right-from-square" }),
  ];
  if (!user.isHost || !challenge.open || stage === "gone") return tools;
  const roll = { type: "rollEntrants" as const, challenge: challenge.id, actors: [actor] };
  const toggle = { type: "setEntrant", challenge: challenge.id, actor, takesPart: excused } as const;
  return [
    ...tools,
    !check && offer(table, roll, t("EA.Challenge.RollFor", { name }), { ...SMALL, icon: "fa-dice" }),
    (!check || excused || local.challengeTools === challenge.id) &&
      offer(table, toggle, t(excused ? "EA.Challenge.Include" : "EA.Challenge.Excuse", { name }), {
        ...SMALL,
        icon: excused ? "fa-user-plus" : "fa-user-slash",
      }),
  ];
}

function harmView({ state, user, local }: ChallengeContext, challenge: Challenge, { entrant }: Seat) {
  const owed = harmsOwed(state, challenge).find(({ actor }) => actor.id === entrant.id);
  if (!owed || !owns(user, owed.actor) || (user.isHost && local.challengeTools !== challenge.id)) return null;
  return {
    label: t("EA.Challenge.Harm", { name: entrant.name, tier: owed.steps }),
    command: JSON.stringify({ type: "takeHarm", challenge: challenge.id, actor: entrant.id }),
    options: harmOptions(state, owed).map(({ pick, conflict, tier }) => ({
      value: pick,
      label: nameOf(conflict, tier + owed.steps),
    })),
  };
}

/** Whether a closed request keeps this entrant's result from the user. A total cannot, since it is their sum. */
export const isKeptFrom = ({ user }: ChallengeContext, { format }: Challenge, { audience }: Seat["entrant"]) =>
  format === "solo" && !!audience && !canSee(user, audience);

/** `live` is false once the challenge belongs to an ended episode. */
export function seatView(context: ChallengeContext, challenge: Challenge, seat: Seat, live: boolean) {
  const { entrant, actor, check, stage } = seat;
  const shown = check?.blind ? actor && peek(context.state, actor, check) : check;
  const result = shown && resultOf(shown);
  const isPrivate = isKeptFrom(context, challenge, entrant);
  const filed = isPrivate || entrant.excused ? [] : entrant.scores.map((score) => score ?? "–");
  const scores = challenge.open && result ? [...filed.slice(0, entrant.round - 1), result.successes] : filed;
  const isPlain = stage === "rolled" || (!challenge.open && stage !== "excused" && stage !== "withheld");
  const outcome = check?.open || stage === "withheld" ? null : result?.outcome;
  const harms = [...new Set(entrant.harms)].flatMap((item) => (actor && findConflict(actor, item)) ?? []);
  return {
    name: entrant.name,
    out: stage === "excused" || stage === "gone",
    dice: shown?.dice.map(dieView),
    score: scores.join(" → "),
    provisional: !!check?.blind,
    stage: isPrivate ? t("EA.Challenge.Stage.private") : !isPlain && t(`EA.Challenge.Stage.${stage}`),
    outcome:
      outcome && (challenge.format === "solo" || outcome.startsWith("critical"))
        ? { id: outcome, label: t(`EA.Outcome.${outcome}`) }
        : null,
    steps: [...(check?.on ? stepsOf(check).map(({ name }) => name) : []), ...harms.map((each) => nameOf(each))].join(
      ", ",
    ),
    ...(live && {
      ...movesView(context, challenge, seat),
      tools: toolsView(context, challenge, seat).filter(Boolean),
      harm: harmView(context, challenge, seat),
    }),
  };
}

export const challengeActions: Record<string, Action<Context>> = {
  answer: rollPreset,
  async convert({ state }, { dataset: { actor = "", check: id = "" } }) {
    const check = findContestant(state, actor)?.system.checks[id];
    return check && (await import("../check/convert-dialog")).openConversion(actor, check);
  },
};
