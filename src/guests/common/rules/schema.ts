/** What every guest game stores. */
import * as v from "valibot";
import { flag, group, line, mapOf, whole, type Entries, type Shape } from "../../../rules/engine/schema";
import { wordsSchema } from "../../../rules/engine/text";
import {
  audienceSchema,
  boardFields,
  holderFields,
  secretFields,
  stamped,
  type Holder,
  type World,
} from "../../../rules/engine/world";

/** Spread into the schema of a guest's shared document. */
export const guestBoardFields = { ...boardFields, session: whole(1, 1) };

/** All that players are sent of a blind roll. */
export const blindSchema = v.object({ ...stamped, audience: audienceSchema, title: wordsSchema, revealed: flag() });
export type Blind = v.InferOutput<typeof blindSchema>;

/** Spread into the schema of a guest's secrets. `blinds` holds the row that each blind roll stands for. */
export const guestSecretFields = {
  ...secretFields,
  blinds: mapOf(
    v.object({ ...stamped, actor: v.string(), collection: v.string(), row: v.record(v.string(), v.unknown()) }),
  ),
};

/** Spread into the schema of each of a guest's Actors. `contestant` is the id of the one that it is linked to. */
export const guestActorFields = { ...holderFields, contestant: line(), blinds: mapOf(blindSchema) };

/** A group with a field of one kind for each key, such as a character's stats. */
export const groupOf = <K extends string, S extends Entries[string]>(keys: readonly K[], field: (at: number) => S) =>
  group(Object.fromEntries(keys.map((key, at) => [key, field(at)])) as Record<K, S>);

export type GuestActor = Holder<Shape<typeof guestActorFields>>;

export interface GuestState extends World {
  board: Holder<Shape<typeof guestBoardFields>>;
  actors: Record<string, GuestActor>;
  secrets: Shape<typeof guestSecretFields> | null;
  /** True for those whom players see in the tracker, and false for those with a hidden combatant or token. */
  inSight?: Record<string, boolean>;
}
