/** Ending a challenge, and what the Host can still do to one. */
import * as v from "valibot";
import { concludeCheck, isUnconcluded } from "../check/conclude";
import { review } from "../check/review";
import type { Turn } from "../engine/command";
import { find, flag, id, remove, removeWhere } from "../engine/schema";
import { refuse, text } from "../engine/text";
import { secretsOf } from "../engine/world";
import { supportsFor } from "../reckoning/support";
import { isThisEpisode } from "../season/clock";
import { command, type State } from "../state";
import { challengesOf } from "./results";
import { challengeOf, followsFrom, openChallenge, rollersIn } from "./rolls";
import type { Challenge } from "./schema";
import { settle } from "./settle";
import { difficultyInput } from "./start";
import { hasDifficulty, verdictOf } from "./verdict";

/** Whether it needs a secret that this browser cannot unseal. */
const isLocked = (state: State, challenge: Challenge): boolean =>
  (challenge.secretDifficulty && !state.secrets?.difficulties[challenge.id]) ||
  rollersIn(state, challenge)
    .flatMap(({ entrant, actor, check }) =>
      check && !entrant.excused ? [{ check }, ...supportsFor(state, actor, check.id)] : [],
    )
    .some(({ check }) => check.blind && !isUnconcluded(state, check));

/** Reveals and settles its checks, and goes on without those who have not rolled. */
function close(state: State, challenge: Challenge, turn: Turn): void {
  const rollers = rollersIn(state, challenge);
  for (const { actor, check } of rollers) {
    if (check) turn.reliesOn(["actors", actor.id, "system", "checks", check.id]);
    if (check && isUnconcluded(state, check)) concludeCheck(state, actor, check, turn);
    for (const support of check ? supportsFor(state, actor, check.id) : [])
      if (support.check.blind && isUnconcluded(state, support.check))
        concludeCheck(state, support.helper, support.check, turn);
  }
  if (challenge.round === 1)
    for (const entrant of Object.values(challenge.entrants))
      entrant.excused ||= !rollers.some(({ actor, check }) => check && actor.id === entrant.id);
  const secret = state.secrets?.difficulties[challenge.id];
  if (secret) {
    Object.assign(challenge, { difficulty: secret, secretDifficulty: false });
    remove(secretsOf(state).difficulties, challenge.id);
    turn.reveals();
  }
  challenge.open = false;
  settle(state, challenge, turn);
}

function callOff(state: State, challenge: Challenge, turn: Turn): void {
  for (const entrant of Object.values(challenge.entrants)) entrant.excused = true;
  close(state, challenge, turn);
}

export const closeChallenge = command({
  by: "host",
  input: { challenge: id, callOff: flag() },
  run(state, input, turn) {
    const challenge = openChallenge(state, input.challenge);
    if (!input.callOff && isLocked(state, challenge)) refuse("EA.Refusal.Locked");
    turn.permitted();
    (input.callOff ? callOff : close)(state, challenge, turn);
    turn.log(
      text(input.callOff ? "EA.Log.Challenge.CallOff" : "EA.Log.Challenge.Close", { challenge: challenge.name }),
    );
  },
});

/** For the end of an episode: each is decided by the rolls that were made. */
export function closeOpenChallenges(state: State, turn: Turn): void {
  for (const challenge of challengesOf(state))
    if (challenge.open) (isLocked(state, challenge) ? callOff : close)(state, challenge, turn);
}

/** A plain request has nothing for the Host to pace, so it closes once every answer is in. */
function isAnswered(state: State, challenge: Challenge): boolean {
  if (!challenge.open || challenge.format !== "solo" || challenge.stakes !== "none" || challenge.secretDifficulty)
    return false;
  const asked = rollersIn(state, challenge).filter(
    ({ entrant, actor, check }) => !entrant.excused && (check ?? !actor.system.away),
  );
  return (
    asked.length > 0 &&
    asked.every(({ check }) => check && !check.open && !check.blind && !check.audience.whisper.length)
  );
}

export const requestsToClose = (state: State) =>
  challengesOf(state)
    .filter((challenge) => isAnswered(state, challenge))
    .map((challenge) => ({ type: "closeRequest", challenge: challenge.id }));

export const closeRequest = command({ ...closeChallenge, by: "table" });

/** On a tie the Host picks a `side`, a contest's winner or a race's loser. With none, those who tied roll again. */
export const breakTie = command({
  by: "host",
  input: { challenge: id, side: v.optional(v.string()) },
  run(state, input, turn) {
    const challenge = challengeOf(state, input.challenge);
    const { tied } = verdictOf(challenge);
    if (challenge.open || !tied.length) refuse("EA.Refusal.Challenge.NoTie");
    followsFrom(turn, challenge);
    if (input.side === undefined) {
      Object.assign(challenge, { open: true, round: challenge.round + 1, picked: null });
      for (const entrant of tied.flatMap(({ entrants }) => entrants)) entrant.round = challenge.round;
      turn.log(text("EA.Log.Challenge.Again", { challenge: challenge.name }));
      return;
    }
    if (!tied.some((side) => side.id === input.side)) refuse("EA.Refusal.Challenge.NoTie");
    challenge.picked = input.side;
    settle(state, challenge, turn);
    turn.log(text("EA.Log.Challenge.Pick", { challenge: challenge.name }));
  },
});

/** The Host's correction of a challenge's Difficulty, or of whether failing it hurts. */
export const correctChallenge = command({
  by: "host",
  input: { challenge: id, difficulty: v.optional(difficultyInput), hurts: v.optional(v.boolean()) },
  secret: true,
  run(state, { difficulty, hurts, ...input }, turn) {
    const challenge = challengeOf(state, input.challenge);
    if (difficulty ? !hasDifficulty(challenge) : hurts === undefined) refuse("EA.Refusal.NoChange");
    challenge.hurts = hurts ?? challenge.hurts;
    if (difficulty && challenge.secretDifficulty) secretsOf(state).difficulties[challenge.id] = difficulty;
    else if (difficulty) {
      challenge.difficulty = difficulty;
      for (const { actor, check } of challenge.format === "solo" ? rollersIn(state, challenge) : []) {
        if (!check) continue;
        check.difficulty = difficulty;
        review(state, actor, check, turn);
      }
    }
    if (!challenge.open) settle(state, challenge, turn);
    turn.log(text("EA.Log.Challenge.Correct", { challenge: challenge.name }));
  },
});

export function pruneChallenges(state: State): void {
  const { challenges } = state.board.system;
  removeWhere(challenges, (challenge) => !isThisEpisode(state, challenge));
  removeWhere(state.secrets?.difficulties ?? {}, (_, key) => !find(challenges, key));
}
