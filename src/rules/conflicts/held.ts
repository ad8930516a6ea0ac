import { ownEffectsOf } from "../effects/own";
import { find, sum } from "../engine/schema";
import { refuse } from "../engine/text";
import type { Conflict, Contestant } from "../state";

export const conflictsOf = (actor: Pick<Contestant, "items">): Conflict[] =>
  Object.values(actor.items)
    .filter((item): item is Conflict => item.type === "conflict")
    .sort((a, b) => a.system.since - b.system.since || a.name.localeCompare(b.name) || a.system.slot - b.system.slot);

export const findConflict = (actor: Contestant, id: string): Conflict | undefined => {
  const item = find(actor.items, id);
  return item?.type === "conflict" ? item : undefined;
};

export const conflictOf = (actor: Contestant, id: string): Conflict =>
  findConflict(actor, id) ?? refuse("EA.Refusal.Conflict.NotHeld", { name: actor.name });

/** The sum of the tiers held, without the highest where a feature spares them. */
export function loadOf(actor: Contestant): number {
  const spared = sum(ownEffectsOf(actor, "lighterLoad").map(({ count }) => count));
  const tiers = conflictsOf(actor).map(({ system }) => system.tier);
  return sum(tiers.sort((a, b) => b - a).slice(spared));
}
