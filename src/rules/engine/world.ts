/** What the state of every game has in common. */
import * as v from "valibot";
import { changeSchema, pathSchema, type Path } from "./changes";
import { find, flag, line, listOf, mapOf, maybe, oneOf, type Shape } from "./schema";
import { refuse, wordsSchema } from "./text";

export interface User {
  id: string;
  name: string;
  isHost: boolean;
}

/** Who may see something made in a private roll mode: `by` and the users in `whisper`. No whisper means everyone. */
export const audienceSchema = v.object({ by: line(), whisper: listOf(v.string()), blind: flag() });
export type Audience = v.InferOutput<typeof audienceSchema>;

export const canSee = (user: User, { by, whisper }: Audience): boolean =>
  !whisper.length || by === user.id || whisper.includes(user.id);

/** Ciphertext, and the id of the key that opens it. */
const boxSchema = v.object({ key: v.string(), data: v.string() });
export type Box = v.InferOutput<typeof boxSchema>;

/** What every row made by a command carries: its id, its place in the order of play, and its episode. */
export const stamped = { id: v.string(), order: v.number(), period: v.number() };

const recordSchema = v.object({
  ...stamped,
  holder: v.string(),
  /** The browser tab that wrote it. */
  tab: line(),
  /** How many executors had been named by then. */
  term: v.optional(v.number(), 0),
  type: v.string(),
  label: wordsSchema,
  audience: audienceSchema,
  changes: listOf(changeSchema),
  reads: listOf(pathSchema),
  status: oneOf(["done", "pending", "undone"]),
  origin: oneOf(["user", "automatic", "undo"]),
  /** It rolled or revealed something, so only the Host can take it back. */
  final: flag(),
  /** Everything later stands on it. */
  barrier: flag(),
  /** Its secret changes and its true label. */
  box: maybe(boxSchema),
});

/** A command that was carried out, with what it takes to finish it or to undo it. */
export type CommandRecord = v.InferOutput<typeof recordSchema>;

export const questionSchema = v.object({
  ...stamped,
  kind: v.string(),
  data: v.record(v.string(), v.unknown()),
  /** The card that shows it. Without one it gets a card of its own. */
  on: line(),
  audience: audienceSchema,
  /** `to` is how the question read, since an answer often makes it lapse. */
  answer: maybe(v.object({ label: wordsSchema, reply: line(), to: v.optional(wordsSchema) })),
});
export type Question = v.InferOutput<typeof questionSchema>;

export const noteSchema = v.object({
  ...stamped,
  title: wordsSchema,
  img: line(),
  lines: listOf(wordsSchema),
  audience: audienceSchema,
});

/** Something that the table is told, as a card. */
export type Note = v.InferOutput<typeof noteSchema>;

/** The stored fields of every Actor that commands can change. */
export const holderFields = { log: mapOf(recordSchema), questions: mapOf(questionSchema), notes: mapOf(noteSchema) };

/** The stored fields of a game's one shared document. The vault holds ciphertext by key id. */
export const boardFields = { ...holderFields, vault: mapOf(v.string()) };

/** Secrets are all maps of rows, so that vaults sealed under two keys can be merged. */
export const secretFields = { questions: mapOf(questionSchema) };

/** The stored fields of every Item. Items with one key are the same thing, whatever they are called. */
export const itemFields = { key: line() };

export interface Item<System = Shape<typeof itemFields>, Type extends string = string> {
  id: string;
  type: Type;
  name: string;
  img: string;
  system: System;
}

/** An Actor as plain data. An unlinked token's id is its scene's id, a dash and its own. */
export interface Holder<System = Shape<typeof holderFields>, Type extends string = string, Owned = Item> {
  id: string;
  type: Type;
  name: string;
  img: string;
  ownership: Record<string, number>;
  system: System;
  items: Record<string, Owned>;
}

export interface World {
  board: Holder<Shape<typeof boardFields>>;
  actors: Record<string, Holder>;
  /** Null on a player's machine. */
  secrets: Shape<typeof secretFields> | null;
  /** Some secrets were sealed under a key that this Host lacks, so a row that is absent may not be unset. */
  locked?: boolean;
  /** On a player's machine, the part of the secrets that `Rules.confides` gives them. Read it with `knownSecrets`. */
  confided?: object;
  /** Items of the compendiums and the world, by type and key. Commands only read this, the users and the settings. */
  library: Record<string, Record<string, Item>>;
  users: Record<string, User>;
  settings: object;
}

/** Foundry's ownership level of an owner. */
export const OWNER = 3;
/** The level that may read a sheet. */
export const OBSERVER = 2;
const INHERIT = -1;

export function owns(user: User, { ownership }: Holder): boolean {
  const level = ownership[user.id] ?? INHERIT;
  return user.isHost || (level === INHERIT ? ownership.default : level) === OWNER;
}

export const isToken = (holder: Holder): boolean => holder.id.includes("-");

export const holdersOf = (state: World): Holder[] => [state.board, ...Object.values(state.actors)];

export const findHolder = (state: World, id: string): Holder | undefined =>
  id === state.board.id ? state.board : find(state.actors, id);

export const holderOf = (state: World, id: string): Holder => findHolder(state, id) ?? refuse("EA.Refusal.NoActor");

export const pathOf = (state: World, id: string): Path => (id === state.board.id ? ["board"] : ["actors", id]);

/** The id of the holder that a path lies in. The secrets are kept on the board. */
export const holderAt = (state: World, [root, id]: Path): string => (root === "actors" && id ? id : state.board.id);

/** Thrown on reaching what only the executor may know. It ends a trial run, and the executor decides the rest. */
export class Deferred extends Error {}

export function secretsOf<S extends World>(state: S): NonNullable<S["secrets"]> {
  if (!state.secrets) throw new Deferred();
  return state.secrets;
}

/** For screens: all the secrets for a Host, and for a player those confided to them. */
export const knownSecrets = <S extends World>(state: S) =>
  (state.secrets ?? state.confided ?? {}) as Partial<NonNullable<S["secrets"]>>;

/** A deep copy of a piece of the state, safe to store in a second place. */
export const copyOf = <T>(value: T): T => JSON.parse(JSON.stringify(value)) as T;
