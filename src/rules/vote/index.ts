/** Votes, ceremonies and what comes after them. */
import type { Command } from "../engine/command";
import { removeWhere } from "../engine/schema";
import { episodeOf } from "../season/clock";
import type { State } from "../state";
import { cancelVote, castBallot, openFinale, openVote } from "./ballots";
import { closeVote, revealPlace } from "./ceremony";
import { bringBack, eliminate, rejoin, rejoinsDue, revocationsDue, revokeRejoin } from "./exits";
import { lendRivals, loansDue, setRole } from "./roles";

export { ownBallots } from "./ballots";
export { farewellQuestions as voteQuestions } from "./farewells";

export const voteCommands = {
  openVote,
  openFinale,
  castBallot,
  cancelVote,
  closeVote,
  revealPlace,
  eliminate,
  bringBack,
  rejoin,
  revokeRejoin,
  setRole,
  lendRivals,
};

export const voteDue = (state: State): Command[] => [
  ...revocationsDue(state),
  ...rejoinsDue(state),
  ...loansDue(state),
];

export function pruneVotes(state: State): void {
  const { board, secrets } = state;
  for (const rows of [board.system.votes, secrets?.ballots ?? {}, secrets?.envelopes ?? {}])
    removeWhere<{ period: number }>(rows, ({ period }) => period < episodeOf(state));
}
