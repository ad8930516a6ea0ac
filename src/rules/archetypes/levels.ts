import { ownedCopy } from "../copies";
import type { Turn } from "../engine/command";
import { find, removeWhere, sum } from "../engine/schema";
import { refuse } from "../engine/text";
import { episodeOf } from "../season/clock";
import type { Archetype, Contestant, Feature, State } from "../state";
import { archetypesOf, byLevel, featuresOf } from "./held";
import { MAX_LEVEL } from "./schema";

export const heldArchetype = (actor: Contestant, key: string): Archetype | undefined =>
  archetypesOf(actor).find(({ system }) => system.key === key);

export const archetypeFor = (state: State, actor: Contestant, key: string): Archetype =>
  heldArchetype(actor, key) ?? find(state.library.archetype, key) ?? refuse("EA.Refusal.Level.Unknown", { key });

export const levelIn = (actor: Contestant, key: string): number => heldArchetype(actor, key)?.system.level ?? 0;

/** The levels of every Archetype held, without those that wait. */
export const levelOf = (actor: Contestant): number => sum(archetypesOf(actor).map(({ system }) => system.level));

export const tagOf = ({ name, system }: Archetype): string => system.tag || name;

export const isUndecided = (actor: Contestant): boolean => archetypesOf(actor).some(({ system }) => system.undecided);

/** The episode in which a contestant became Bland, or null if they are not. */
export const undecidedSince = (actor: Contestant): number | null =>
  isUndecided(actor) ? actor.system.undecidedSince : null;

const liesBetween = ({ system }: Feature, key: string, from: number, to: number) =>
  system.archetype === key && from < system.level && system.level <= to;

/** What an Archetype grants after level `from`, up to level `to`. */
export const featuresBetween = (state: State, key: string, from: number, to: number): Feature[] =>
  Object.values(state.library.feature)
    .filter((feature) => liesBetween(feature, key, from, to))
    .sort(byLevel);

/**
 * Takes an Archetype to a level, and away at 0. Only the levels crossed bring or take features, so one that the Host
 * gave or removed stays that way.
 */
export function setLevel(state: State, actor: Contestant, turn: Turn, key: string, level: number): void {
  const archetype = archetypeFor(state, actor, key);
  const before = levelIn(actor, key);
  if (level === before) return;
  if (level > MAX_LEVEL) refuse("EA.Refusal.Level.Max", { archetype: archetype.name, max: MAX_LEVEL });

  let held = archetype;
  if (!before) {
    const others = archetypesOf(actor);
    const loner = others.length ? [archetype, ...others].find(({ system }) => system.undecided) : undefined;
    if (loner) refuse("EA.Refusal.Level.Undecided", { archetype: loner.name });
    if (archetype.system.undecided) actor.system.undecidedSince = episodeOf(state);
    held = ownedCopy(archetype, turn);
    actor.items[held.id] = held;
  }
  if (level) held.system.level = level;

  const known = featuresOf(actor).map(({ system }) => system.key);
  for (const feature of featuresBetween(state, key, before, level).filter(
    ({ system }) => !known.includes(system.key),
  )) {
    const copy = ownedCopy(feature, turn);
    actor.items[copy.id] = copy;
  }
  removeWhere(actor.items, (item) =>
    item.type === "feature" ? liesBetween(item, key, level, before) : item.id === held.id && !level,
  );
}

/** A level that waits on the sheet until its player chooses where it goes. The caller logs it. */
export function grantLevel(_state: State, actor: Contestant, _turn: Turn): void {
  actor.system.levelsWaiting++;
}
