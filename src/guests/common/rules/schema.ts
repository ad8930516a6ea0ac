/** What every guest game stores. */
import { line, whole, type Shape } from "../../../rules/engine/schema";
import { boardFields, holderFields, type Holder, type World } from "../../../rules/engine/world";

/** Spread into the schema of a guest's shared document. */
export const guestBoardFields = { ...boardFields, session: whole(1, 1) };

/** Spread into the schema of each of a guest's Actors. `contestant` is the id of the one that it is linked to. */
export const guestActorFields = { ...holderFields, contestant: line() };

export type GuestActor = Holder<Shape<typeof guestActorFields>>;

export interface GuestState extends World {
  board: Holder<Shape<typeof guestBoardFields>>;
  actors: Record<string, GuestActor>;
}
