import { pruneAudience } from "../audience";
import { pruneChallenges } from "../challenges/close";
import { stillCounts } from "../effects/limits";
import { isActive } from "../effects/marks";
import { dropUnsupported } from "../effects/stored-dice";
import { remove, removeWhere } from "../engine/schema";
import { pruneReckonings } from "../reckoning/readiness";
import { contestantsOf, type State } from "../state";
import { pruneVotes } from "../vote";
import { episodeOf } from "./clock";

/** Keeps Actors as small in the last episode as in the first. */
export function prune(state: State): void {
  const isPast = ({ period }: { period: number }) => period < episodeOf(state);
  for (const { system } of Object.values(state.actors)) removeWhere(system.entries, isPast);
  for (const { system } of contestantsOf(state)) {
    // A check that is still blind has dice which this browser cannot unseal.
    removeWhere(system.checks, (check) => isPast(check) && !check.blind);
    removeWhere(system.uses, (use) => isPast(use) && !stillCounts(state, use));
    removeWhere(system.fired, isPast);
    removeWhere(system.marks, (mark) => isPast(mark) && !isActive(state, mark));
  }
  for (const actor of contestantsOf(state)) dropUnsupported(state, actor);
  // Sealed dice outlast an Actor that is deleted before their reveal.
  const rolls = [state.board.system.pools, ...contestantsOf(state).map(({ system }) => system.checks)];
  removeWhere(state.secrets?.dice ?? {}, (_, id) => !rolls.some((rows) => id in rows));
  pruneAudience(state);
  pruneVotes(state);
  pruneChallenges(state);
  pruneReckonings(state);
  for (const pool of Object.values(state.board.system.pools))
    if (isPast(pool) && state.secrets?.dice[pool.id]) {
      remove(state.secrets.dice, pool.id);
      remove(state.board.system.pools, pool.id);
    }
}
