/** Documents as the plain, validated data that the rules work on. */
import * as v from "valibot";
import { holderId, sourceOf } from "../foundry/documents";
import type { Data } from "../foundry/system";
import { diff, isBranch } from "../rules/engine/changes";
import { find } from "../rules/engine/schema";
import type { Holder, Item as ItemData } from "../rules/engine/world";
import { boardSource } from "./board";
import { isCurrent } from "./format";
import { salvage } from "./salvage";
import type { StoredGame, SystemSchema } from "./stored-game";

type Stored = Actor.Implementation | Item.Implementation;

export function schemaFor(game: StoredGame, document: Stored): SystemSchema | undefined {
  if (document.documentName === "Item") return game.items[document.type];
  return document.id === game.board.id ? game.board.schema : game.actors[document.type];
}

/** What each field of a document was last read from, and as. */
const lastRead = new WeakMap<Stored, { schema: SystemSchema; texts: Data; output: Data }>();

/** Most writes change a field or two. The others keep their value, and so all that was derived from it. */
function systemOf(document: Stored, schema: SystemSchema): Data {
  const { system } = sourceOf(document);
  const fields = Object.entries(schema.entries);
  const texts = Object.fromEntries(fields.map(([name]) => [name, JSON.stringify(system[name])]));
  const last = lastRead.get(document);
  const changed = fields.filter(([name]) => last?.schema !== schema || last.texts[name] !== texts[name]);
  if (last && !changed.length) return last.output;
  const fresh = salvage(v.object(Object.fromEntries(changed)), system).output as Data;
  const output = Object.fromEntries(
    fields.flatMap(([name]) => {
      const value = (changed.some(([each]) => each === name) ? fresh : last?.output)?.[name];
      return value === undefined ? [] : [[name, value]];
    }),
  );
  lastRead.set(document, { schema, texts, output });
  return output;
}

function read(game: StoredGame, document: Stored) {
  const schema = schemaFor(game, document);
  if (!schema || !isCurrent(document)) return undefined;
  const { _id: id, type, name, img } = sourceOf(document);
  return { id, type, name, img: img ?? "", system: systemOf(document, schema) };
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
    ...(base && { system: withoutInherited(holder.system as Data, base.system as Data) }),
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
