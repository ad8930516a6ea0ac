import path from "node:path";
import { packPath, readCompiledPack } from "../packs/compile.js";

const foldersIn = (parent) => (parent ?? []).flatMap((folder) => [folder, ...foldersIn(folder.folders)]);

/** The compiler skips what it does not understand in silence, so each pack is read back and counted. */
async function checkPack(dist, pack, sources) {
  const keys = [...(await readCompiledPack(path.join(dist, packPath(pack)))).keys()];
  const stored = keys.filter((key) => /^!\w+!/.test(key));
  if (stored.length !== sources.length) {
    return [`The pack "${pack.name}" holds ${stored.length} documents, but its sources have ${sources.length}.`];
  }
  const isEmpty = stored.every((key) => key.startsWith("!folders!"));
  return isEmpty ? [`The pack "${pack.name}" is empty: packs/${pack.name} has no documents.`] : [];
}

export async function checkPacks({ dist, manifest, packs }) {
  const counts = await Promise.all((manifest.packs ?? []).map((pack) => checkPack(dist, pack, packs[pack.name])));
  const unknown = foldersIn(manifest.packFolders)
    .flatMap((folder) => folder.packs ?? [])
    .filter((name) => !Object.hasOwn(packs, name))
    .map((name) => `system.json: packFolders lists "${name}", which is not a pack.`);
  return [...counts.flat(), ...unknown];
}
