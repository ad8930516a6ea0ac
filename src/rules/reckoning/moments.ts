import type { Check } from "../check/schema";
import { activeOfKind } from "../effects/active";
import { countUse, usesLeft } from "../effects/limits";
import { fire } from "../effects/triggers";

/** A trigger cannot be taken back, so a check that changes and changes back fires it only the first time. */
export function fireOnce({ id: check }: Check, ...[moment, occasion]: Parameters<typeof fire>): void {
  const { state, turn, actor } = occasion;
  const use = { what: `moment:${moment}`, name: "", limit: { per: "check", times: 1 }, check } as const;
  const waits = activeOfKind(state, actor, "trigger").some(({ effect }) => effect.moment === moment);
  if (!waits || !usesLeft(state, actor, use.what, use.limit, check)) return;
  countUse(state, actor, turn, use);
  fire(moment, occasion);
}
