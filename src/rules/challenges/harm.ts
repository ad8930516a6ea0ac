/** The optional rule: when a group fails, everyone in it takes a Conflict. */
import { pickSchema, stepOptions, takeStep } from "../conflicts/steps";
import { MAX_TIER } from "../effects/passives";
import type { Turn } from "../engine/command";
import { id } from "../engine/schema";
import { refuse, text } from "../engine/text";
import { command, contestantOf, findContestant, type Contestant, type State } from "../state";
import { mildSteps } from "./bulk";
import { challengeOf, followsFrom } from "./rolls";
import type { Challenge, Entrant } from "./schema";
import { harmFor, verdictOf } from "./verdict";

interface Owed {
  entrant: Entrant;
  actor: Contestant;
  /** They all go on one Conflict, so two make a new one Tier 2. */
  steps: number;
}

export const harmOptions = (state: State, { actor, steps }: Owed) =>
  stepOptions(state, actor).filter(({ tier }) => tier + steps <= MAX_TIER);

export function harmsOwed(state: State, challenge: Challenge): Owed[] {
  if (challenge.open || !challenge.hurts) return [];
  const verdict = verdictOf(challenge);
  return verdict.lost.flatMap((side) =>
    side.entrants.flatMap((entrant) => {
      const actor = findContestant(state, entrant.id);
      const steps = harmFor(challenge, side, verdict) - entrant.harms.length;
      const isIn = actor?.system.status === "playing" || challenge.stakes === "rejoin";
      const owed = actor && isIn && !entrant.excused && steps > 0 && { entrant, actor, steps };
      return owed && harmOptions(state, owed).length ? [owed] : [];
    }),
  );
}

function pay(state: State, challenge: Challenge, turn: Turn, { entrant, actor, steps }: Owed, pick: string): string {
  followsFrom(turn, challenge);
  const taken = Array.from({ length: steps }, () => takeStep(state, actor, turn, pick));
  entrant.harms.push(...taken.map(({ item }) => item));
  return taken.at(-1)?.name ?? "";
}

export const takeHarm = command({
  by: "owner",
  input: { challenge: id, actor: id, pick: pickSchema },
  run(state, input, turn) {
    const challenge = challengeOf(state, input.challenge);
    const { name } = contestantOf(state, input.actor);
    const owed =
      harmsOwed(state, challenge).find(({ actor }) => actor.id === input.actor) ??
      refuse("EA.Refusal.Challenge.NoHarm");
    turn.log(text("EA.Log.TakeConflict", { name, conflict: pay(state, challenge, turn, owed, input.pick) }));
  },
});

/** Gives a mild Conflict to everyone who has not chosen one. */
export const dealHarm = command({
  by: "host",
  input: { challenge: id },
  run(state, input, turn) {
    const challenge = challengeOf(state, input.challenge);
    const all = harmsOwed(state, challenge);
    if (!all.length) refuse("EA.Refusal.Challenge.NoHarm");
    all.forEach((owed, at) => {
      const [pick = ""] = mildSteps(state, owed.actor, 1, at, challenge.attributes[0]);
      pay(state, challenge, turn, owed, pick);
    });
    turn.log(text("EA.Log.Challenge.Deal", { challenge: challenge.name }));
  },
});
