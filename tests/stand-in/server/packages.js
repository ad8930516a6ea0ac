// Reads a built system: its manifest and its compiled packs.
import { ClassicLevel } from "classic-level";
import { cp, mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { DOCUMENTS } from "../common/documents.js";

/** LevelDB locks its folder and rewrites files on opening, so a copy is read. */
async function readEntries(directory) {
  const copy = await mkdtemp(path.join(tmpdir(), "stand-in-pack-"));
  try {
    await cp(directory, copy, { recursive: true });
    const database = new ClassicLevel(copy, { valueEncoding: "json", createIfMissing: false });
    const entries = new Map(await database.iterator().all());
    await database.close();
    return entries;
  } finally {
    await rm(copy, { recursive: true, force: true });
  }
}

/** A stored document lists its embedded documents by id; each sits under a key of its own. */
function assemble(entries, documentName, level, id) {
  const source = entries.get(`!${level}!${id}`);
  if (!source) throw new Error(`A pack refers to !${level}!${id}, which it does not hold.`);
  for (const [name, field] of Object.entries(DOCUMENTS[documentName].embedded ?? {})) {
    source[field] = (source[field] ?? []).map((child) =>
      assemble(entries, name, `${level}.${field}`, `${id}.${child}`),
    );
  }
  return source;
}

async function readPack(directory, metadata) {
  const entries = await readEntries(path.join(directory, metadata.path ?? `packs/${metadata.name}`));
  const all = (documentName) => {
    const level = DOCUMENTS[documentName].collection;
    const keys = [...entries.keys()].filter((key) => key.startsWith(`!${level}!`));
    return keys.map((key) => assemble(entries, documentName, level, key.split("!")[2]));
  };
  return { ...metadata, documents: all(metadata.type), folders: all("Folder") };
}

export async function readSystem(directory) {
  const file = path.join(directory, "system.json");
  const text = await readFile(file, "utf8").catch((cause) => {
    throw new Error(`There is no built system at ${file}. Run "npm run build" first.`, { cause });
  });
  const manifest = JSON.parse(text);
  const packs = await Promise.all((manifest.packs ?? []).map((metadata) => readPack(directory, metadata)));
  return { directory, manifest, packs };
}
