import { challengeResults } from "../challenges/results";
import { activeOfKind } from "../effects/active";
import { teamOf } from "../season/cast";
import type { Contestant, State } from "../state";

/** Teams win safety together. Those on none, as after the merge, win it for themselves. */
const wonImmunity = (state: State, actor: Contestant): boolean =>
  !teamOf(state, actor) &&
  challengeResults(state).some(({ stakes, winners }) => stakes === "elimination" && winners.includes(actor.id));

/** Whether someone cannot be sent home now. */
export const isImmune = (state: State, actor: Contestant): boolean =>
  actor.system.away || activeOfKind(state, actor, "immune").length > 0 || wonImmunity(state, actor);
