/** Documents as the plain, validated data that the rules work on. */
import * as v from "valibot";
import { holderId, sourceOf } from "../foundry/documents";
import type { Data } from "../foundry/system";
import { diff, isBranch } from "../rules/engine/changes";
import { find } from "../rules/engine/schema";
import type { Holder, Item as ItemData } from "../rules/engine/world";
import { boardSource } from "./board";
import { isCurrent } from "./format";
import { salvage, type Salvaged } from "./salvage";
import type { StoredGame, SystemSchema } from "./stored-game";

type Stored = Actor.Implementation | Item.Implementation;

export function schemaFor(game: StoredGame, document: Stored): SystemSchema | undefined {
  if (document.documentName === "Item") return game.items[document.type];
  return document.id === game.board.id ? game.board.schema : game.actors[document.type];
}

const lastRead = new WeakMap<Stored, Salvaged & { schema: SystemSchema; texts: Data }>();

/** Most writes change a field or two. The others keep their value, and so all that was derived from it. */
export function salvageDocument(schema: SystemSchema, document: Stored): Salvaged {
  const { system } = sourceOf(document);
  const texts = Object.fromEntries(Object.keys(schema.entries).map((name) => [name, JSON.stringify(system[name])]));
  const last = lastRead.get(document);
  const isSame = (name = "") => last?.schema === schema && last.texts[name] === texts[name];
  const changed = Object.entries(schema.entries).filter(([name]) => !isSame(name));
  if (last && !changed.length) return last;
  const fresh = salvage(v.object(Object.fromEntries(changed)), system);
  const fields = Object.keys(texts).map((name) => [name, (isSame(name) ? last : fresh)?.output[name]] as const);
  const output = Object.fromEntries(fields.filter(([, value]) => value !== undefined));
  const lost = [...(last?.lost ?? []).filter(([name]) => isSame(name)), ...fresh.lost];
  lastRead.set(document, { schema, texts, output, lost });
  return { output, lost };
}

function read(game: StoredGame, document: Stored) {
  const schema = schemaFor(game, document);
  if (!schema || !isCurrent(document)) return undefined;
  const { _id: id, type, name, img } = sourceOf(document);
  return { id, type, name, img: img ?? "", system: salvageDocument(schema, document).output };
}

/** Undefined for an Item of another game or another format. */
export const readItem = (game: StoredGame, item: Item.Implementation) => read(game, item) as ItemData | undefined;

const isStamped = (row: unknown) => isBranch(row) && "order" in row && "period" in row;

/**
 * Foundry lays an unlinked token's data over its Actor's. What happened to that Actor in play, such as its checks,
 * questions and spending, did not happen to the token.
 */
function withoutInherited(system: Data, base: Data): Data {
  const own = (rows: Data, inherited: Data) =>
    Object.fromEntries(
      Object.entries(rows).filter(([key, row]) => !isStamped(row) || diff(row, find(inherited, key)).length),
    );
  return Object.fromEntries(
    Object.entries(system).map(([name, rows]) => {
      const inherited = base[name];
      return [name, isBranch(rows) && isBranch(inherited) ? own(rows, inherited) : rows];
    }),
  );
}

/** Undefined for an Actor of another game or another format. */
export function readActor(game: StoredGame, actor: Actor.Implementation): Holder | undefined {
  const holder = read(game, actor);
  if (!holder) return undefined;
  const items = actor.items.contents.flatMap((item) => readItem(game, item) ?? []);
  const base = actor.token?.baseActor && read(game, actor.token.baseActor);
  return {
    ...holder,
    ...(base && { system: withoutInherited(holder.system, base.system) }),
    id: holderId(actor),
    ownership: { ...sourceOf(actor).ownership },
    items: Object.fromEntries(items.map((item) => [item.id, item])),
  } as Holder;
}

/** The shared document of a world that has none. The next write to it creates it. */
export function readBoard(game: StoredGame): Holder {
  const { id, type, schema } = game.board;
  const system = salvage(schema, boardSource(game)).output as Holder["system"];
  return { id, type, name: "", img: "", ownership: {}, system, items: {} };
}
