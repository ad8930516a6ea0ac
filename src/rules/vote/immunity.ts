import { challengesOf, resultOfChallenge } from "../challenges/results";
import { activeOfKind } from "../effects/active";
import { teamOf } from "../season/cast";
import type { Contestant, State } from "../state";
import { votesOf } from "./votes";

/**
 * Teams win safety together. Those on none, as after the merge, win it for themselves, and keep it until a ceremony
 * has been held and another challenge follows.
 */
function wonImmunity(state: State, actor: Contestant): boolean {
  if (teamOf(state, actor)) return false;
  const decided = challengesOf(state).filter((each) => each.stakes === "elimination" && resultOfChallenge(each));
  const latest = decided.at(-1)?.order ?? 0;
  const since = votesOf(state).findLast(({ order }) => order < latest)?.order ?? 0;
  return decided.some(
    (each) =>
      each.order > since && !each.entrants[actor.id]?.team && resultOfChallenge(each)?.winners.includes(actor.id),
  );
}

/** Whether someone cannot be sent home now. */
export const isImmune = (state: State, actor: Contestant): boolean =>
  actor.system.away || activeOfKind(state, actor, "immune").length > 0 || wonImmunity(state, actor);
