// Markdown files as journal pages. The pilot's notes are written the same way.
import { readdirSync, readFileSync } from "node:fs";

const PACKS = "Compendium.elimination-arc";
const ORIGINS = /\{(Book|Ruling|House)\}/g;
const LINK = /\[([^\]]+)\]\(([\w-]+):([\w-]+)\)/g;

export const JOURNALS = { rules: "eliminationRules", guide: "eliminationGuide" };

/** Help controls and other people's notes link to a page by this, so a file keeps its topic for good. */
export const pageId = (topic) => topic.padEnd(16, "0");

/** The files `NN-topic.md` of a folder, in order. The first line of each is its title. */
export const readPages = (folder) =>
  readdirSync(folder)
    .filter((file) => file.endsWith(".md"))
    .sort()
    .map((file) => {
      const [title, ...lines] = readFileSync(new URL(file, folder), "utf8").split(/\r?\n/);
      return { topic: file.replace(/^\d+-|\.md$/g, ""), name: title.replace("# ", ""), text: lines.join("\n") };
    });

export const pagesOf = (journal) => readPages(new URL(`${journal}/`, import.meta.url));

export const table = (head, rows) =>
  [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");

function uuidOf(packs, place, key) {
  const isPage = place in JOURNALS && pagesOf(place).some(({ topic }) => topic === key);
  if (isPage) return `${PACKS}.rules.JournalEntry.${JOURNALS[place]}.JournalEntryPage.${pageId(key)}`;
  const item = packs[place]?.find(({ system }) => system?.key === key);
  if (!item) throw new Error(`The link ${place}:${key} leads nowhere.`);
  return `${PACKS}.${place}.Item.${item._id}`;
}

/**
 * `{{name argument}}` is replaced by one of `blocks`, `{Ruling}` by a badge, and `[text](place:key)` by a link to a page
 * of the rules or the guide, or to an Item of that pack.
 */
export function toPage({ topic, name, text }, packs, blocks) {
  const markdown = text
    .replace(/\{\{(\w+) ?(\w*)\}\}/g, (_, block, argument) => blocks[block](argument))
    .replace(ORIGINS, (_, origin) => `<span class="ea-origin ${origin.toLowerCase()}">${origin}</span>`)
    .replace(LINK, (_, label, place, key) => `@UUID[${uuidOf(packs, place, key)}]{${label}}`);
  return { _id: pageId(topic), name, markdown: `<div class="ea-journal">\n\n${markdown}\n\n</div>` };
}
