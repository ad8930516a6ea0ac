/** Documents as the plain, validated data that the rules work on. */
import * as v from "valibot";
import { holderId, sourceOf } from "../foundry/documents";
import type { Holder, Item as ItemData } from "../rules/engine/world";
import type { StoredGame, SystemSchema } from "./stored-game";

function read(schema: SystemSchema | undefined, document: Actor.Implementation | Item.Implementation) {
  const { _id: id, type, name, img, system } = sourceOf(document);
  // A copy, since what the rules read is frozen and Foundry goes on changing its source.
  const parsed = schema && v.safeParse(schema, structuredClone(system));
  return parsed?.success ? { id, type, name, img: img ?? "", system: parsed.output } : undefined;
}

/** Undefined for an Item of another game, or one that cannot be read. */
export const readItem = (game: StoredGame, item: Item.Implementation): ItemData | undefined =>
  read(game.items[item.type], item) as ItemData | undefined;

/** Undefined for an Actor of another game, or one that cannot be read. */
export function readActor(game: StoredGame, actor: Actor.Implementation): Holder | undefined {
  const holder = read(actor.id === game.board.id ? game.board.schema : game.actors[actor.type], actor);
  if (!holder) return undefined;
  const items = actor.items.contents.flatMap((item) => readItem(game, item) ?? []);
  return {
    ...holder,
    id: holderId(actor),
    ownership: { ...sourceOf(actor).ownership },
    items: Object.fromEntries(items.map((item) => [item.id, item])),
  } as Holder;
}

/** The shared document of a world in which nothing has happened yet. */
export const blankBoard = ({ board: { id, type, schema } }: StoredGame): Holder =>
  ({ id, type, name: "", img: "", ownership: {}, system: v.parse(schema, {}), items: {} }) as unknown as Holder;
