/**
 * Most of what follows from a check is kept in line with it by `review`. The rest cannot be taken back by a correction,
 * so one that would pull the ground from under it is refused, and the Host undoes it first.
 */
import { original } from "immer";
import { entriesOf } from "../audience/entries";
import { challengesOf, resultOfChallenge } from "../challenges/results";
import type { Challenge } from "../challenges/schema";
import { findConflict } from "../conflicts/held";
import { fitsOutcome } from "../effects/on-check";
import type { CommandKind } from "../engine/command";
import { plain, remembered } from "../engine/drafts";
import { find, sum, type Entries } from "../engine/schema";
import { refuse, text, type Words } from "../engine/text";
import { isThisEpisode } from "../season/clock";
import { contestantsOf, findContestant, type Contestant, type State } from "../state";
import type { Vote } from "../vote/schema";
import { votesOf } from "../vote/votes";
import { stepsOf } from "./dice";
import { resultOf } from "./result";

/** The facts that something stands on, and what that something is. */
type Footing = [facts: unknown[], built: Words];

const countedVotes = (state: State) => votesOf(state).filter(({ stage }) => stage !== "voting");

const ceremony = () => text("EA.Check.Built.Ceremony");

/** A step that an ally took over is left behind with no Conflict's id. */
const passedOn = (cause: unknown[], steps: string[]): Footing[] =>
  steps.filter((item) => !item).map((_, at) => [[...cause, at], text("EA.Check.Built.Step")]);

function* onChallenge(state: State, challenge: Challenge): Generator<Footing> {
  const { id, order, stakes, entrants, mends } = challenge;
  for (const entrant of Object.values(entrants)) yield* passedOn([id, entrant.id], entrant.harms);
  const result = resultOfChallenge(challenge);
  if (!result) return;
  const facts = [id, result.winners.toSorted(), result.losers.toSorted()];
  const mender = mends && result.winners.length > 0 && findContestant(state, mends.actor);
  if (mender && !findConflict(mender, mends.item))
    yield [[...facts, "ended"], text("EA.Check.Built.Ending", { name: mender.name })];
  for (const exit of stakes === "elimination" ? Object.values(state.board.system.exits) : [])
    if (exit.order > order && !exit.back && exit.actor in entrants && !result.winners.includes(exit.actor))
      yield [[...facts, exit.id], text("EA.Check.Built.Exit", { name: exit.name })];
  for (const vote of countedVotes(state).filter((each) => isDecidedBy(each, challenge)))
    yield [[...facts, vote.id], ceremony()];
}

export const isDecidedBy = ({ finale, candidates, order }: Vote, challenge: Challenge): boolean =>
  (finale ? challenge.stakes === "finale" : challenge.stakes === "elimination" && challenge.order < order) &&
  candidates.some(({ id }) => id in challenge.entrants);

function* onContestant(state: State, actor: Contestant): Generator<Footing> {
  const { checks, fired } = actor.system;
  for (const check of Object.values(checks).filter((each) => each.closed && isThisEpisode(state, each))) {
    const steps = [...stepsOf(check), ...(check.paid ?? [])].map(({ item }) => item);
    yield* passedOn([check.id], steps);
    for (const [at, { outcome, source }] of (check.bought ?? []).entries())
      if (fitsOutcome(outcome, resultOf(check).outcome)) yield [[check.id, "bought", at], source];
  }
  for (const { id, steps, lasting } of Object.values(fired)) {
    yield* passedOn([id], steps);
    if (lasting) yield [[id], lasting];
  }
  for (const vote of countedVotes(state)) {
    if (vote.finale || !vote.candidates.some(({ id }) => id === actor.id)) continue;
    const counted = entriesOf(state, actor, "sentiment").filter(
      ({ check = "" }) => (find(checks, check)?.order ?? Infinity) < vote.order,
    );
    yield [[vote.id, actor.id, sum(counted.map(({ amount }) => amount))], ceremony()];
  }
}

const footingsOf = remembered((state: State): Map<string, Words> => {
  const footings = [
    ...challengesOf(state).flatMap((challenge) => [...onChallenge(state, challenge)]),
    ...contestantsOf(state).flatMap((actor) => [...onContestant(state, actor)]),
  ];
  return new Map(footings.map(([facts, built]) => [JSON.stringify(facts), built]));
});

/** Runs `change`, which can alter how a check or a challenge came out, and refuses if something stood on that. */
export function spareWhatWasBuilt(state: State, change: () => void): void {
  const before = footingsOf(original(state) ?? state);
  change();
  if (!before.size) return;
  const after = footingsOf(plain(state));
  for (const [facts, built] of before) if (!after.has(facts)) refuse("EA.Refusal.Check.BuiltOn", { built });
}

/** The same for a whole command. */
export const sparingWhatWasBuilt = <E extends Entries>(kind: CommandKind<State, E>): CommandKind<State, E> => ({
  ...kind,
  run: (state, input, turn) => spareWhatWasBuilt(state, () => kind.run(state, input, turn)),
});
