/** Keeps a closed challenge in line with its checks. It applies only the difference, so it can run after any change. */
import { setAward } from "../audience/entries";
import { succeeded } from "../check/read";
import { HARD_TASK, resultOf } from "../check/result";
import { review } from "../check/review";
import type { Check } from "../check/schema";
import { returnStep } from "../conflicts/steps";
import { activeOfKind } from "../effects/active";
import { fireWhile } from "../effects/triggers";
import type { Turn } from "../engine/command";
import { text } from "../engine/text";
import { copyOf } from "../engine/world";
import { findContestant, type State } from "../state";
import { buildOn, isKeptPrivate, isRequest, resultOfChallenge } from "./results";
import { followsFrom, rollersIn, type Roller } from "./rolls";
import type { Challenge } from "./schema";
import { harmFor, isPooled, neededBy, sidesOf, verdictOf, type Verdict } from "./verdict";

type Rolled = Roller & { check: Check };

/** The rolls that count. A check that is still blind has dice which this browser cannot unseal. */
const rolledIn = (state: State, challenge: Challenge, round: number) =>
  rollersIn(state, challenge, round).filter(
    (roller): roller is Rolled => !!roller.check && !roller.check.blind && !roller.entrant.excused,
  );

/** The Difficulty that each check of a contest turned out to have: enough to beat the best of the others. */
function contested({ picked, round: last }: Challenge, rolled: Rolled[], round: number): number[] {
  const scores = rolled.map(({ entrant }) => entrant.scores[round - 1] ?? 0);
  return rolled.map(({ entrant }, at) => {
    const best = Math.max(0, ...scores.filter((_, other) => other !== at));
    return Math.max(1, best + Number(entrant.id !== picked || round < last));
  });
}

/** Files one round's scores, and returns the checks whose Difficulty it changed. */
function file(state: State, challenge: Challenge, round: number): Rolled[] {
  const rolled = rolledIn(state, challenge, round);
  for (const { entrant, check } of rolled) {
    while (entrant.scores.length < round) entrant.scores.push(null);
    entrant.scores[round - 1] = resultOf(check).successes;
  }
  const difficulties = challenge.format === "contest" ? contested(challenge, rolled, round) : [];
  const changed = rolled.filter(({ check }, at) => {
    const before = check.difficulty;
    check.difficulty = difficulties[at] ?? before ?? challenge.difficulty;
    return check.difficulty !== before;
  });
  if (round === 1)
    for (const { entrant, check } of rolled) {
      entrant.passed = succeeded(resultOf(check).outcome);
      entrant.audience = check.audience.whisper.length ? copyOf(check.audience) : null;
    }
  return changed;
}

/** The Sentiment that a check earns for how the whole challenge went. */
function bonusFor(state: State, challenge: Challenge, verdict: Verdict, { entrant, actor }: Rolled, all: Rolled[]) {
  if (isPooled(challenge)) {
    const side = verdict.won.find(({ entrants }) => entrants.some(({ id }) => id === entrant.id));
    const earned = side && neededBy(challenge, side, verdict) >= HARD_TASK && entrant.scores.some(Boolean);
    return earned ? { amount: 1, reason: text("EA.Challenge.Reason.Win") } : undefined;
  }
  if (challenge.format !== "solo" || !entrant.passed) return undefined;
  const [feature] = activeOfKind(state, actor, "loneSuccess");
  const others = all.filter((other) => other.actor.type === "contestant" && other.entrant.id !== entrant.id);
  // The award would give away that a private check failed.
  const alone = others.length > 0 && others.every((other) => !other.entrant.passed && !other.entrant.audience);
  return feature && alone ? { amount: feature.effect.amount, reason: feature.source } : undefined;
}

/** Tells the features that wait for a win or a loss, and takes back what they did for a result that has changed. */
function followTriggers(state: State, challenge: Challenge, turn: Turn): void {
  const { winners = [], losers = [] } = (isRequest(challenge) ? null : resultOfChallenge(challenge)) ?? {};
  for (const { actor, entrant } of rollersIn(state, challenge, 1)) {
    if (isKeptPrivate(challenge, entrant)) continue;
    const occasion = { state, turn, actor };
    const moments = [
      ["challengeWon", winners.includes(actor.id)],
      ["challengeLost", losers.includes(actor.id)],
    ] as const;
    // The old result is taken back first, so that it leaves room for the new.
    for (const [moment, holds] of moments.toSorted((a, b) => Number(a[1]) - Number(b[1])))
      if (fireWhile(holds, challenge.id, moment, occasion)) buildOn(state, turn, ({ id }) => id === challenge.id);
  }
}

export function settle(state: State, challenge: Challenge, turn: Turn): void {
  followsFrom(turn, challenge);
  const changed = Array.from({ length: challenge.round }, (_, at) => file(state, challenge, at + 1)).flat();
  const verdict = verdictOf(challenge);
  const rolled = rolledIn(state, challenge, 1);
  for (const own of rollersIn(state, challenge, 1)) {
    const counted = rolled.find(({ actor, check }) => actor.id === own.actor.id && !check.struck);
    const bonus = counted && bonusFor(state, challenge, verdict, counted, rolled);
    const { period, scene } = own.check ?? challenge;
    setAward(
      own.actor,
      turn,
      { id: `${challenge.id}-bonus`, period, scene },
      bonus && { ...bonus, check: counted.check.id },
    );
  }
  for (const side of sidesOf(challenge))
    for (const { id, harms } of side.entrants) {
      const actor = findContestant(state, id);
      if (actor) for (const item of harms.splice(harmFor(challenge, side, verdict))) returnStep(actor, { item });
    }
  // Each of these settles the challenge again, and finds nothing left to change.
  for (const { actor, check } of changed) review(state, actor, check, turn);
  followTriggers(state, challenge, turn);
}
