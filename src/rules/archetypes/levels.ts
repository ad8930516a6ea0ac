import * as v from "valibot";
import { ownedCopy } from "../copies";
import { dropUnsupported } from "../effects/stored-dice";
import type { Turn } from "../engine/command";
import { announce } from "../engine/notes";
import { find, removeWhere, sum } from "../engine/schema";
import { refuse, text, type Words } from "../engine/text";
import { episodeOf } from "../season/clock";
import type { Archetype, Contestant, Feature, State } from "../state";
import { archetypesOf, byLevel, featuresOf } from "./held";
import { MAX_LEVEL } from "./schema";

/** The key of an Archetype or a feature, in a command. */
export const keySchema = v.pipe(v.string(), v.maxLength(90));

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

export function assertMixes(archetype: Archetype, others: Archetype[]): void {
  const loner = others.length ? [archetype, ...others].find(({ system }) => system.undecided) : undefined;
  if (loner) refuse("EA.Refusal.Level.Undecided", { archetype: loner.name });
}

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
    assertMixes(archetype, archetypesOf(actor));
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
  if (level < before) dropUnsupported(state, actor);
}

/** Makes a change of levels, and tells the table and the log, with the features that came and went. */
export function tellingGains(actor: Contestant, turn: Turn, note: { title: Words; img: string }, change: () => void) {
  const held = () => featuresOf(actor).map(({ id, name }) => ({ id, name }));
  const before = held();
  change();
  const line = (key: string, of: typeof before, without: typeof before) => {
    const features = of.filter(({ id }) => !without.some((each) => each.id === id)).map(({ name }) => name);
    return features.length ? [text(key, { features })] : [];
  };
  const lines = [...line("EA.Level.Gained", held(), before), ...line("EA.Level.Lost", before, held())];
  announce(actor, turn, { ...note, lines });
  turn.log(note.title);
}

/** A level that waits on the sheet until its player chooses where it goes. The caller logs it. */
export function grantLevel(actor: Contestant): void {
  actor.system.levelsWaiting++;
}
