import { createHash } from "node:crypto";
import { marked } from "marked";
import { iconPath } from "../build/icons.js";
import { isRecord, ProjectError } from "../project.js";

/** Document name -> the collection that starts its LevelDB key. */
export const COLLECTIONS = {
  Actor: "actors",
  Adventure: "adventures",
  Cards: "cards",
  Item: "items",
  JournalEntry: "journal",
  Macro: "macros",
  Playlist: "playlists",
  RollTable: "tables",
  Scene: "scenes",
};

/** Collection -> the fields that hold more documents. */
const EMBEDDED = {
  actors: ["items", "effects"],
  adventures: ["actors", "cards", "combats", "folders", "items", "journal", "macros", "playlists", "scenes", "tables"],
  cards: ["cards"],
  combats: ["combatants", "groups"],
  items: ["effects"],
  journal: ["pages", "categories"],
  playlists: ["sounds"],
  regions: ["behaviors"],
  scenes: ["drawings", "lights", "notes", "regions", "sounds", "templates", "tiles", "tokens", "walls"],
  tables: ["results"],
};

const ID_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
const SORT_STEP = 100_000;

/** A document id that depends only on `parts`. Links in people's worlds rely on it never changing. */
export function deriveId(...parts) {
  const digest = createHash("sha256").update(JSON.stringify(parts)).digest();
  return Array.from(digest.subarray(0, 16), (byte) => ID_LETTERS[byte % ID_LETTERS.length]).join("");
}

export const describe = (document) => `"${document.name ?? document._id ?? "(unnamed)"}"`;

/** Also copies the source, which may share objects with others through YAML aliases. */
function expandIcons(value, systemId, field) {
  if (Array.isArray(value)) return value.map((entry) => expandIcons(entry, systemId));
  if (isRecord(value)) {
    return Object.fromEntries(Object.entries(value).map(([key, entry]) => [key, expandIcons(entry, systemId, key)]));
  }
  const isIcon = (field === "img" || field === "src") && typeof value === "string" && value.startsWith("icon:");
  return isIcon ? `systems/${systemId}/${iconPath(value)}` : value;
}

function finishPage(page, index) {
  page.sort ??= (index + 1) * SORT_STEP;
  if (page.markdown === undefined) return;
  if (page.text) throw new ProjectError(`page ${describe(page)} has both markdown and text.`);
  page.type ??= "text";
  page.text = { format: 1, content: marked.parse(page.markdown) };
  delete page.markdown;
}

function finishEmbedded(parent, field, stats, key) {
  const children = parent[field] ?? [];
  if (!Array.isArray(children) || !children.every(isRecord)) {
    throw new ProjectError(`${field} of ${describe(parent)} must be a list of documents.`);
  }
  const seen = new Set();
  for (const [index, child] of children.entries()) {
    if (!child._id && !child.name) {
      throw new ProjectError(`entry ${index + 1} in ${field} of ${describe(parent)} needs a name or an _id.`);
    }
    child._id ??= deriveId(parent._id, child.name);
    if (seen.has(child._id)) {
      throw new ProjectError(`duplicate id in ${field} of ${describe(parent)}: give ${describe(child)} its own _id.`);
    }
    seen.add(child._id);
    if (field === "pages") finishPage(child, index);
    finish(child, field, stats, key && { path: `${key.path}.${field}`, ids: `${key.ids}.${child._id}` });
  }
}

function finish(document, collection, stats, key) {
  if (typeof document._id !== "string" || !/^[A-Za-z0-9]{16}$/.test(document._id)) {
    const found = document._id === undefined ? "no _id" : `a bad _id, ${JSON.stringify(document._id)}`;
    throw new ProjectError(`${describe(document)} has ${found}: an id is a string of exactly 16 letters and digits.`);
  }
  if (document.folderOf) {
    document.type = document.folderOf;
    delete document.folderOf;
  }
  document._stats = { ...document._stats, ...stats };
  if (key) document._key = `!${key.path}!${key.ids}`;
  else delete document._key;
  // An Adventure is stored whole, so its contents have no keys.
  for (const field of EMBEDDED[collection] ?? []) {
    finishEmbedded(document, field, stats, collection === "adventures" ? null : key);
  }
}

/** A terse source as the document that foundryvtt-cli stores in `pack`. */
export function finishDocument(source, pack, manifest) {
  if (!isRecord(source)) throw new ProjectError("expected a document or a list of documents.");
  if (source.folderOf && source.folderOf !== pack.type) {
    throw new ProjectError(`${describe(source)} is a folder of ${source.folderOf}, in a pack of ${pack.type}.`);
  }
  const document = expandIcons(source, manifest.id);
  const collection = source.folderOf ? "folders" : COLLECTIONS[pack.type];
  // Foundry takes unstamped documents for ancient ones, and refuses those stamped by a newer core than its own.
  const stats = { coreVersion: manifest.compatibility.minimum, systemId: manifest.id, systemVersion: manifest.version };
  finish(document, collection, stats, { path: collection, ids: document._id });
  return document;
}
