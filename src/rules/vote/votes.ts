/** Who is in a vote, and who has a say in it. All of this is public. */
import { find, inOrder } from "../engine/schema";
import { refuse } from "../engine/text";
import { isToken } from "../engine/world";
import { castOf, isMerged } from "../season/cast";
import { isThisEpisode } from "../season/clock";
import { contestantsOf, type Contestant, type State } from "../state";
import type { Vote } from "./schema";

/** This episode's votes that were not called off, oldest first. */
export const votesOf = (state: State): Vote[] =>
  inOrder(state.board.system.votes).filter((vote) => isThisEpisode(state, vote) && vote.stage !== "cancelled");

/** The vote or ceremony under way. There is one at a time. */
export const liveVote = (state: State): Vote | undefined => votesOf(state).find(({ stage }) => stage !== "done");

/** A vote that must be at this stage. */
export function voteAt(state: State, id: string, stage: "voting" | "revealing"): Vote {
  const vote = find(state.board.system.votes, id);
  return vote?.stage === stage ? vote : refuse(`EA.Refusal.Vote.Not.${stage}`);
}

export const ballotKey = (vote: Vote, voter: string): string => `${vote.id}_${voter}`;

export const faceOf = ({ id, name, img }: Contestant) => ({ id, name, img });

/** Those in the vote who have not since been deleted or sent home. */
export function candidatesOf(state: State, { candidates }: Vote): Contestant[] {
  const ids = new Set(candidates.map(({ id }) => id));
  return castOf(state).filter(({ id }) => ids.has(id));
}

export const eliminatedOf = (state: State): Contestant[] =>
  contestantsOf(state)
    .filter((actor) => actor.system.status === "eliminated" && !isToken(actor))
    .sort((a, b) => a.name.localeCompare(b.name));

/** The jury in a finale. Otherwise the players still in the game, and after the merge the rivals too. */
export function votersOf(state: State, vote: Vote): Contestant[] {
  if (vote.skipped) return [];
  if (vote.finale) return eliminatedOf(state);
  const candidates = candidatesOf(state, vote);
  return castOf(state).filter(
    ({ id, type }) => (type === "contestant" || isMerged(state)) && candidates.some((other) => other.id !== id),
  );
}

/** Whether someone's ceremony has begun, or is over, so that nothing can change their standing in it. */
export function isCounted(state: State, { id }: Contestant): boolean {
  const vote = votesOf(state).findLast(({ candidates }) => candidates.some((each) => each.id === id));
  return !!vote && vote.stage !== "voting";
}

export const hasVoted = (vote: Vote, { id }: Contestant): boolean => !!find(vote.voted, id);

/** Those whose ballot the open vote is waiting for. Nobody waits for someone who is away. */
export function awaitedVoters(state: State): Contestant[] {
  const vote = liveVote(state);
  if (vote?.stage !== "voting") return [];
  return votersOf(state, vote).filter((voter) => !voter.system.away && !hasVoted(vote, voter));
}
