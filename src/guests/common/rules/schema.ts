/** What every guest game stores. */
import { group, line, whole, type Entries, type Shape } from "../../../rules/engine/schema";
import { boardFields, holderFields, type Holder, type World } from "../../../rules/engine/world";

/** Spread into the schema of a guest's shared document. */
export const guestBoardFields = { ...boardFields, session: whole(1, 1) };

/** Spread into the schema of each of a guest's Actors. `contestant` is the id of the one that it is linked to. */
export const guestActorFields = { ...holderFields, contestant: line() };

/** A group with a field of one kind for each key, such as a character's stats. */
export const groupOf = <K extends string, S extends Entries[string]>(keys: readonly K[], field: (at: number) => S) =>
  group(Object.fromEntries(keys.map((key, at) => [key, field(at)])) as Record<K, S>);

export type GuestActor = Holder<Shape<typeof guestActorFields>>;

export interface GuestState extends World {
  board: Holder<Shape<typeof guestBoardFields>>;
  actors: Record<string, GuestActor>;
}
