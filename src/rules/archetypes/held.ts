import type { Archetype, Contestant, Feature } from "../state";

export const archetypesOf = (actor: Pick<Contestant, "items">): Archetype[] =>
  Object.values(actor.items)
    .filter((item): item is Archetype => item.type === "archetype")
    .sort((a, b) => b.system.level - a.system.level || a.name.localeCompare(b.name));

export const byLevel = (a: Feature, b: Feature): number =>
  a.system.level - b.system.level || a.name.localeCompare(b.name);

export const featuresOf = (actor: Pick<Contestant, "items">): Feature[] =>
  Object.values(actor.items)
    .filter((item): item is Feature => item.type === "feature")
    .sort(byLevel);
