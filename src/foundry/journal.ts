/** Journals that the system writes. */
import { SYSTEM_ID, world, type Data } from "./system";

interface Writer {
  createDocuments(data: Data[], options: Data): Promise<unknown>;
  deleteDocuments(ids: string[], options: Data): Promise<unknown>;
}

const writer = (name: "JournalEntry" | "JournalEntryPage") => CONFIG[name].documentClass as unknown as Writer;

/** A journal's pages with this system's flags. A journal that does not exist has none. */
export const journalPages = (journal: string): { id: string; flags: Data }[] =>
  (world().journal.get(journal)?.pages.contents ?? []).map(({ id, flags }) => ({
    id: String(id),
    flags: (flags as Partial<Record<string, Data>>)[SYSTEM_ID] ?? {},
  }));

/** Makes the journal too, readable by everyone, if it is not there. */
export async function addPages({ id, name }: { id: string; name: string }, pages: Data[]): Promise<void> {
  if (!pages.length) return;
  const parent = world().journal.get(id);
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
  await (parent
    ? writer("JournalEntryPage").createDocuments(pages, { parent, keepId: true })
    : writer("JournalEntry").createDocuments([{ _id: id, name, ownership, pages }], { keepId: true }));
}

export async function removePages(journal: string, ids: string[]): Promise<void> {
  if (ids.length) await writer("JournalEntryPage").deleteDocuments(ids, { parent: world().journal.get(journal) });
}
