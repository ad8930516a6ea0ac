import { activeOfKind } from "../effects/active";
import type { Contestant, State } from "../state";

/** Whether someone cannot be sent home now. */
export const isImmune = (state: State, actor: Contestant): boolean =>
  actor.system.away || activeOfKind(state, actor, "immune").length > 0;
