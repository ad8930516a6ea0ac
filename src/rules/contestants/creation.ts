import * as v from "valibot";
import { setLevel } from "../archetypes/levels";
import { ATTRIBUTES, POINT_BUDGET, type Attribute } from "../attributes";
import type { Turn } from "../engine/command";
import { copyOf, OBSERVER, OWNER } from "../engine/world";
import { episodeOf } from "../season/clock";
import type { Contestant, State } from "../state";
import { contestantSchema } from "./schema";

export type Points = Record<Attribute, number>;

export interface Newcomer extends Partial<v.InferInput<typeof contestantSchema>> {
  name: string;
  type?: Contestant["type"];
  /** The usual art unless given. */
  img?: string;
  /** An Archetype's key. */
  archetype?: string;
  /** In that Archetype; 1 unless given. */
  level?: number;
  /** The id of the user who plays them. */
  owner?: string;
}

/** Adds an Actor. Everyone may read a contestant's sheet, and only the Host a rival's. The caller logs it. */
export function newContestant(state: State, turn: Turn, newcomer: Newcomer): Contestant {
  const { name, type = "contestant", img = "", archetype, level = 1, owner, ...system } = copyOf(newcomer);
  const actor: Contestant = {
    id: turn.newId(),
    type,
    name,
    img,
    ownership: { default: type === "contestant" ? OBSERVER : 0, ...(owner && { [owner]: OWNER }) },
    system: v.parse(contestantSchema, { joined: episodeOf(state), ...system }),
    items: {},
  };
  if (archetype) setLevel(state, actor, turn, archetype, level);
  return (state.actors[actor.id] = actor);
}

/** Gives a number from 1 to `sides`. In a command: `(sides) => turn.roll(1, { sides, quiet: true })[0] ?? 1`. */
export type Chance = (sides: number) => number;

export const pickFrom = <T>(options: readonly T[], chance: Chance): T | undefined =>
  options.length ? options[chance(options.length) - 1] : undefined;

/** Dice in each pool, for builds that waste no point and leave no pool under 2. */
const SPREADS = [2, 3, 4, 5].flatMap((physical) =>
  [2, 3, 4, 5]
    .map((mental) => ({ physical, mental, social: POINT_BUDGET / 2 - physical - mental }))
    .filter(({ social }) => social >= 2),
);

/** The whole budget, and any Archetype but Bland. */
export function randomBuild(state: State, chance: Chance): { points: Points; archetype: string } {
  const spread = pickFrom(SPREADS, chance);
  const points = Object.fromEntries(ATTRIBUTES.map((each) => [each, 2 * (spread?.[each] ?? 0)])) as Points;
  const keys = Object.values(state.library.archetype).flatMap(({ system }) => (system.undecided ? [] : system.key));
  return { points, archetype: pickFrom(keys.sort(), chance) ?? "" };
}
