import { readItem } from "../documents/read";
import type { StoredGame } from "../documents/stored-game";
import { SYSTEM_ID, world } from "../foundry/system";
import { undrafted } from "../rules/engine/drafts";
import type { World } from "../rules/engine/world";

export interface Library {
  items: World["library"];
  /** The document behind an entry. */
  documentOf(type: string, key: string): Item.Implementation | undefined;
  /** Every document with this key. The last is the one in `items`. */
  documentsOf(type: string, key: string): Item.Implementation[];
}

async function packedItems(game: StoredGame): Promise<Item.Implementation[]> {
  const isOurs = (pack: { metadata: { packageName: string } }) => Number(pack.metadata.packageName === SYSTEM_ID);
  const packs = world()
    .packs.contents.filter(
      ({ documentName, index }) =>
        documentName === "Item" && index.some((entry) => String((entry as { type?: string }).type) in game.items),
    )
    .sort((a, b) => isOurs(b) - isOurs(a));
  const read = (pack: (typeof packs)[number]) =>
    pack.getDocuments().catch((error: unknown) => {
      // Play goes on without a module's broken compendium, or one that Foundry keeps from this player.
      if (isOurs(pack) && pack.visible) throw error;
      console.warn(`${SYSTEM_ID} | ${pack.collection}:`, error);
      return [];
    });
  return (await Promise.all(packs.map(read))).flat() as Item.Implementation[];
}

/**
 * Every Item of a game that can be taken up, by type and key. Of several with one key, a world Item wins over
 * another package's, and that over ours: importing an Item and editing it replaces it.
 */
export async function loadLibrary(game: StoredGame): Promise<Library> {
  const items: Library["items"] = Object.fromEntries(Object.keys(game.items).map((type) => [type, {}]));
  const documents = new Map<string, Item.Implementation[]>();
  for (const document of [...(await packedItems(game)), ...world().items.contents]) {
    const item = readItem(game, document);
    const ofType = item && items[item.type];
    if (!item?.system.key || !ofType) continue;
    ofType[item.system.key] = item;
    const name = `${item.type}/${item.system.key}`;
    documents.set(name, [...(documents.get(name) ?? []), document]);
  }
  const documentsOf = (type: string, key: string) => documents.get(`${type}/${key}`) ?? [];
  return { items: undrafted(items), documentsOf, documentOf: (type, key) => documentsOf(type, key).at(-1) };
}
