import * as v from "valibot";
import { flag, group, html, line, listOf, mapOf, maybe, oneOf, whole } from "../../../rules/engine/schema";
import { wordsSchema } from "../../../rules/engine/text";
import { audienceSchema, stamped, type Holder } from "../../../rules/engine/world";
import {
  groupOf,
  guestActorFields,
  guestBoardFields,
  guestSecretFields,
  type GuestState,
} from "../../common/rules/schema";
import { ATTRIBUTES, BANDS, itemSchemas, type Owned } from "./item-schema";

export const MAX_DOTS = 5;
export const ROLES = ["hero", "foe", "mob"] as const;
/** What a roll is for. An `answer` is the second half of a contested roll. */
export const AIMS = ["plain", "attack", "initiative", "task", "read", "sway", "answer"] as const;

const modifierSchema = v.object({
  source: wordsSchema,
  kind: oneOf(["dice", "enhancement", "complication", "damage"]),
  amount: v.number(),
});
export type Modifier = v.InferOutput<typeof modifierSchema>;

export const rollSchema = v.object({
  ...stamped,
  audience: audienceSchema,
  aim: oneOf(AIMS),
  /** The id of its complex action, its favour, its encounter or the roll that it answers. */
  subject: line(),
  label: line(),
  skill: wordsSchema,
  attribute: oneOf(ATTRIBUTES),
  faces: listOf(v.number()),
  targetNumber: whole(8),
  modifiers: listOf(modifierSchema),
  /** Before Complications. Null while the opponent has yet to roll. */
  difficulty: maybe(v.number()),
  opponent: line(),
  targets: listOf(v.object({ id: line(), name: line(), defense: whole(0) })),
  /** Those that Items grant are there from the start, at no cost, and count only on a success. */
  stunts: listOf(v.object({ kind: line(), cost: whole(0), label: wordsSchema })),
  lines: listOf(wordsSchema),
  challenged: flag(),
  /** It is for Stunts alone, since a contact has already given this interval's Clue. */
  followUp: flag(),
  /** Its Consolation was taken, or its attack has landed. */
  closed: flag(),
});
export type Roll = v.InferOutput<typeof rollSchema>;

const characterSchema = v.object({
  ...guestActorFields,
  role: oneOf(ROLES),
  attributes: groupOf(ATTRIBUTES, () => whole(2, 1, MAX_DOTS)),
  /** Changes to the usual list of Skills. Only an added Skill has a `name`. */
  skills: mapOf(v.object({ name: line(), dots: whole(0, 0, MAX_DOTS), specialties: line(), dropped: flag() })),
  /** The usual pool for initiative. */
  reaction: group({ skill: line("athletics"), attribute: oneOf(ATTRIBUTES, "cunning") }),
  scale: whole(1, 0, 10),
  mighty: flag(),
  defenses: group({ closeCombat: whole(1, 0, 20), dodge: whole(1, 0, 20) }),
  vitality: whole(3, 1, 60),
  stress: whole(0),
  injuries: mapOf(v.object({ ...stamped, name: line(), severity: whole(1) })),
  inspiration: whole(0, 0, 10),
  /** Enhancements and Complications that wait for the next roll. */
  setups: mapOf(v.object({ ...stamped, ...modifierSchema.entries })),
  /** What has been used this session. */
  uses: mapOf(v.object({ ...stamped, of: line(), inspiration: whole(0) })),
  rolls: mapOf(rollSchema),
  biography: html(),
});

const taskSchema = v.object({
  ...stamped,
  name: line(),
  needed: whole(1),
  intervals: whole(1),
  interval: whole(1),
  clues: mapOf(v.object({ ...stamped, core: flag(), by: line(), note: line() })),
  /** Who has done what in this interval. */
  acted: mapOf(oneOf(["contact", "roll"])),
});
export type Task = v.InferOutput<typeof taskSchema>;

const favourSchema = v.object({
  ...stamped,
  asker: line(),
  target: line(),
  what: line(),
  scope: whole(1),
  /** The Attitude, once it has been read. */
  known: maybe(v.number()),
  granted: maybe(v.boolean()),
});
export type Favour = v.InferOutput<typeof favourSchema>;

const boardSchema = v.object({
  ...guestBoardFields,
  momentum: mapOf(v.object({ amount: v.number() })),
  tasks: mapOf(taskSchema),
  favours: mapOf(favourSchema),
  /** By the character whose roll made the slot. */
  slots: mapOf(v.object({ successes: whole(0), traits: whole(0), order: v.number() })),
  /** `id` is Foundry's encounter, `done` who has had their turn this round, and `picks` each side's next to act. */
  fight: group({
    id: line(),
    round: whole(0),
    acting: line(),
    done: listOf(v.string()),
    picks: group({ players: line(), storyguide: line() }),
  }),
  ranges: mapOf(v.object({ band: oneOf(BANDS) })),
});

const secrets = v.object({ ...guestSecretFields, attitudes: mapOf(v.object({ attitude: whole(0) })) });
const settings = v.object({ storyguideWinsTies: flag() });

export const stored = {
  board: { id: "storypathTable00", type: "storypathTable", schema: boardSchema },
  actors: { storypathCharacter: characterSchema },
  items: itemSchemas,
  secrets,
  settings,
};

export type Character = Holder<v.InferOutput<typeof characterSchema>, string, Owned>;

export interface State extends GuestState {
  board: Holder<v.InferOutput<typeof boardSchema>>;
  actors: Record<string, Character>;
  secrets: v.InferOutput<typeof secrets> | null;
  settings: v.InferOutput<typeof settings>;
}
