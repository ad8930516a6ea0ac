import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { readManifest, write } from "../project.js";

export const packPath = (pack) => pack.path ?? `packs/${pack.name}`;

async function inTemporaryFolder(work) {
  const folder = await mkdtemp(path.join(tmpdir(), "elimination-arc-"));
  try {
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** Writes each of `packs` (name -> finished documents) as a LevelDB under `dist`. */
export async function compilePacks(root, dist, packs) {
  const { compilePack } = await import("@foundryvtt/foundryvtt-cli");
  const compile = (pack) =>
    inTemporaryFolder(async (folder) => {
      // The compiler reads only files, one document in each. They are numbered, since ids may differ only by case.
      await Promise.all(packs[pack.name].map((entry, index) => write(folder, `${index}.json`, JSON.stringify(entry))));
      await compilePack(folder, path.join(dist, packPath(pack)));
    });
  await Promise.all((readManifest(root).packs ?? []).map(compile));
}

/** A compiled pack's keys and values. Opening a LevelDB rewrites its files, so a copy is opened. */
export async function readCompiledPack(location) {
  const { ClassicLevel } = await import("classic-level");
  return inTemporaryFolder(async (folder) => {
    await cp(location, folder, { recursive: true });
    const database = new ClassicLevel(folder, { valueEncoding: "json", createIfMissing: false });
    try {
      return new Map(await database.iterator().all());
    } finally {
      await database.close();
    }
  });
}
