import * as v from "valibot";
import { flag, html, line, listOf, mapOf, maybe, oneOf, whole } from "../../../rules/engine/schema";
import { wordsSchema } from "../../../rules/engine/text";
import { audienceSchema, itemFields, stamped, type Holder, type Item } from "../../../rules/engine/world";
import {
  groupOf,
  guestActorFields,
  guestBoardFields,
  guestSecretFields,
  type GuestState,
} from "../../common/rules/schema";

export const ABILITIES = ["str", "dex", "con", "int", "wis", "cha"] as const;
export type Ability = (typeof ABILITIES)[number];

export const SKILLS = {
  acrobatics: "dex",
  animalHandling: "wis",
  arcana: "int",
  athletics: "str",
  deception: "cha",
  history: "int",
  insight: "wis",
  intimidation: "cha",
  investigation: "int",
  medicine: "wis",
  nature: "int",
  perception: "wis",
  performance: "cha",
  persuasion: "cha",
  religion: "int",
  sleightOfHand: "dex",
  stealth: "dex",
  survival: "wis",
} as const;
export type Skill = keyof typeof SKILLS;
export const SKILL_NAMES = Object.keys(SKILLS) as Skill[];

export const ALIGNMENTS = ["n", "lg", "ng", "cg", "ln", "cn", "le", "ne", "ce"] as const;
export const TRAININGS = ["none", "proficient", "expert"] as const;
export const MODES = ["normal", "advantage", "disadvantage"] as const;
export const SOCIAL_SKILLS = ["intimidation", "persuasion", "deception"] as const;
export const DICE = ["d6", "d4", "d8", "d10", "d12"] as const;
export const MAX_DICE = 40;
export const MAX_EXHAUSTION = 6;
export const MAX_SPHERES = 99;

const termSchema = v.object({ source: wordsSchema, amount: v.number() });
export type Term = v.InferOutput<typeof termSchema>;

/** One d20 roll with all that went into it. */
const d20Schema = v.object({
  label: wordsSchema,
  faces: listOf(v.number()),
  mode: oneOf(MODES),
  terms: listOf(termSchema),
});
export type D20 = v.InferOutput<typeof d20Schema>;

const card = { ...stamped, audience: audienceSchema };
const named = { id: line(), name: line() };

export const testSchema = v.object({ ...card, roll: d20Schema, dc: maybe(v.number()) });

export const attackSchema = v.object({
  ...card,
  roll: d20Schema,
  target: maybe(v.object({ ...named, armour: v.number() })),
  damageType: line(),
  /** Empty for a miss. A part's `amount` includes its faces. */
  damage: listOf(v.object({ ...termSchema.entries, faces: listOf(v.number()) })),
  /** The damage that the target took, once it has been applied. */
  applied: maybe(v.number()),
});

export const socialSchema = v.object({
  ...card,
  skill: oneOf(SOCIAL_SKILLS),
  roll: d20Schema,
  target: v.object(named),
  /** The first is free. Each later one cost a Fate Sphere. */
  resists: listOf(d20Schema),
});

export const deathSchema = v.object({ ...card, description: line(), lines: listOf(wordsSchema) });

export type Test = v.InferOutput<typeof testSchema>;
export type Attack = v.InferOutput<typeof attackSchema>;
export type Social = v.InferOutput<typeof socialSchema>;
export type Death = v.InferOutput<typeof deathSchema>;

const fighterSchema = v.object({
  ...guestActorFields,
  level: whole(1, 1, 20),
  abilities: groupOf(ABILITIES, () => whole(10, 1, 30)),
  saves: groupOf(ABILITIES, () => flag()),
  skills: groupOf(SKILL_NAMES, () => oneOf(TRAININGS)),
  armour: whole(10, 0, 40),
  speed: whole(30, 0, 300),
  maxHp: whole(10, 1, 999),
  /** Hit points lost, so that a change of the maximum needs no second edit. */
  wounds: whole(0, 0, 999),
  exhaustion: whole(0, 0, MAX_EXHAUSTION),
  alignment: oneOf(ALIGNMENTS),
  spheres: whole(3, 0, MAX_SPHERES),
  /** Set from the moment that a death is clear until the Host has ruled on it. */
  doom: maybe(v.object({ id: line(), killer: line() })),
  dead: flag(),
  /** Players can see and target a creature only while it is on stage. */
  onStage: flag(),
  biography: html(),
  tests: mapOf(testSchema),
  attacks: mapOf(attackSchema),
  socials: mapOf(socialSchema),
  deaths: mapOf(deathSchema),
});

const described = { ...itemFields, description: html() };
const dice = { dice: whole(1, 0, MAX_DICE), die: oneOf(DICE) };

const items = {
  deathmatchAttack: v.object({
    ...described,
    source: oneOf(["weapon", "spell", "natural"]),
    ability: oneOf(["str", "finesse", "dex", "con", "int", "wis", "cha"]),
    ...dice,
    damageType: line(),
    bonus: whole(0, -10, 10),
    proficient: flag(true),
    addsAbility: flag(true),
  }),
  deathmatchBoost: v.object({ ...described, ...dice }),
  deathmatchGear: v.object({ ...described, quantity: whole(1, 0, 999) }),
};

const boardSchema = v.object({
  ...guestBoardFields,
  round: whole(0),
  /** The ids of the contestants in each episode of this round. */
  episodes: listOf(v.object({ cast: listOf(v.string()) })),
  bonds: mapOf(v.object({ members: listOf(v.string()) })),
});

export const stored = {
  board: { id: "deathmatchTable0", type: "deathmatchTable", schema: boardSchema },
  actors: { deathmatchContestant: fighterSchema, deathmatchCreature: fighterSchema },
  items,
  secrets: v.object(guestSecretFields),
  settings: v.object({}),
};

export type ItemType = keyof typeof items;
export type ItemOf<Type extends ItemType> = Item<v.InferOutput<(typeof items)[Type]>, Type>;
export type AnyItem = { [Type in ItemType]: ItemOf<Type> }[ItemType];

/** A contestant or a creature. */
export type Fighter = Holder<v.InferOutput<typeof fighterSchema>, keyof typeof stored.actors, AnyItem>;

export interface State extends GuestState {
  board: Holder<v.InferOutput<typeof boardSchema>>;
  actors: Record<string, Fighter>;
  library: { [Type in ItemType]: Record<string, ItemOf<Type>> };
}
