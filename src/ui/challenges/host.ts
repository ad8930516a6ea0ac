/** The Host's buttons under a challenge. */
import { signed, t } from "../../foundry/text";
import { harmsOwed } from "../../rules/challenges/harm";
import { rollersIn } from "../../rules/challenges/rolls";
import type { Challenge } from "../../rules/challenges/schema";
import { hasDifficulty, isPooled, type Verdict } from "../../rules/challenges/verdict";
import { MAX_DIFFICULTY } from "../../rules/check/read";
import { knownSecrets } from "../../rules/engine/world";
import { castOf } from "../../rules/season/cast";
import { button, offer } from "../shared/buttons";
import type { ChallengeContext } from "./seat";

function openButtons({ table, state }: ChallengeContext, challenge: Challenge) {
  const on = { challenge: challenge.id };
  const left = rollersIn(state, challenge).flatMap(({ entrant, actor, check }) =>
    entrant.excused || check ? [] : actor,
  );
  const rivals = left.filter(({ type }) => type === "rival");
  const count = left.length;
  const dice = { icon: "fa-dice" };
  return [
    rivals.length > 0 && button(table, { type: "rollEntrants", ...on }, t("EA.Challenge.RollRivals"), dice),
    count > 0 &&
      !rivals.length &&
      button(
        table,
        { type: "rollEntrants", ...on, actors: left.map(({ id }) => id) },
        t("EA.Challenge.RollRest"),
        dice,
      ),
    button(
      table,
      { type: "closeChallenge", ...on },
      t(count ? "EA.Challenge.CloseWithout" : "EA.Challenge.Close", { count }),
      {
        icon: "fa-flag-checkered",
        ...(!count && { tone: "primary" }),
      },
    ),
  ];
}

function closedButtons({ table, state }: ChallengeContext, challenge: Challenge, { tied, won }: Verdict) {
  const on = { challenge: challenge.id };
  const { mends, format } = challenge;
  return [
    ...tied.map(({ id, name }) =>
      button(
        table,
        { type: "breakTie", ...on, side: id },
        t(`EA.Challenge.PickSide.${format}`, { name: name || t("EA.Team.None") }),
      ),
    ),
    tied.length > 0 && button(table, { type: "breakTie", ...on }, t("EA.Challenge.Again"), { icon: "fa-dice" }),
    harmsOwed(state, challenge).length > 0 &&
      button(table, { type: "dealHarm", ...on }, t("EA.Challenge.Deal"), { icon: "fa-heart-crack" }),
    mends &&
      won.length > 0 &&
      offer(table, { type: "confirmEnding", ...mends }, t("EA.Challenge.EndConflict"), { tone: "primary" }),
  ];
}

function toolsView({ table, state }: ChallengeContext, challenge: Challenge) {
  const on = { challenge: challenge.id };
  const outside =
    challenge.open && challenge.round === 1 ? castOf(state).filter(({ id }) => !challenge.entrants[id]) : [];
  return {
    correct: JSON.stringify({ type: "correctChallenge", ...on }),
    difficulty: hasDifficulty(challenge) && (challenge.difficulty ?? knownSecrets(state).difficulties?.[challenge.id]),
    maxDifficulty: MAX_DIFFICULTY,
    hurts: isPooled(challenge) && { on: challenge.hurts },
    add: outside.length > 0 && {
      label: t("EA.Challenge.AddEntrant"),
      command: JSON.stringify({ type: "setEntrant", ...on, takesPart: true }),
      options: outside.map(({ id, name }) => ({ value: id, label: name })),
    },
    callOff: offer(table, { type: "closeChallenge", ...on, callOff: true }, t("EA.Challenge.CallOff"), {
      tone: "danger",
    }),
  };
}

function promptsView({ state, table }: ChallengeContext, challenge: Challenge) {
  const people = rollersIn(state, challenge, 1).flatMap(({ entrant, actor }) => (entrant.excused ? [] : actor));
  const [first] = people;
  if (!first || !challenge.prompts.length) return null;
  return {
    people: people.map(({ id, name }) => ({ id, name })),
    buttons: challenge.prompts.map(({ amount, reason }) =>
      button(table, { type: "adjust", actor: first.id, of: "sentiment", amount, reason }, reason, {
        price: signed(amount),
      }),
    ),
  };
}

export function hostView(context: ChallengeContext, challenge: Challenge, verdict: Verdict) {
  const isOpen = context.local.challengeTools === challenge.id;
  const buttons = challenge.open ? openButtons(context, challenge) : closedButtons(context, challenge, verdict);
  return {
    buttons: buttons.filter(Boolean),
    prompts: promptsView(context, challenge),
    toggle: JSON.stringify({ challengeTools: isOpen ? "" : challenge.id }),
    tools: isOpen && toolsView(context, challenge),
  };
}
