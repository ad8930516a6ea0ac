import { readFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import path from "node:path";
import { zipSync } from "fflate";
import { build } from "../build/index.js";
import { failOn, listFiles, ProjectError, readManifest, write } from "../project.js";
import { checkFiles } from "./check-files.js";
import { checkLanguageKeys } from "./check-language-keys.js";
import { checkPacks } from "./check-packs.js";
import { readSourceTexts } from "./source-texts.js";

// LevelDB's lock and its diary. Its numbered .log files hold data, and stay.
const SHIPPED = ["**", "!**/{LOCK,LOG,LOG.old}"];

/** The manifest with the version and URLs of the GitHub release that `env` describes, if it describes one. */
export function stampManifest(manifest, env) {
  const tag = /^refs\/tags\/(.+)$/.exec(env.GITHUB_REF ?? "")?.[1];
  if (!env.GITHUB_REPOSITORY || !tag) return manifest;
  const version = /^v?(\d+(?:\.\d+)*)$/.exec(tag)?.[1];
  if (!version) throw new ProjectError(`The tag "${tag}" is no version that Foundry can compare. Use one like v1.2.0.`);
  const url = `${env.GITHUB_SERVER_URL ?? "https://github.com"}/${env.GITHUB_REPOSITORY}`;
  return {
    ...manifest,
    version,
    url,
    manifest: `${url}/releases/latest/download/system.json`,
    download: `${url}/releases/download/${tag}/${manifest.id}.zip`,
  };
}

/** Builds `root`, checks the result, and writes release/. After a failure there is no release/. */
export async function makeRelease(root, env = {}) {
  const release = path.join(root, "release");
  await rm(release, { recursive: true, force: true });
  const manifest = stampManifest(readManifest(root), env);
  const { dist, packs, startupBytes } = await build(root);

  const files = listFiles(dist, SHIPPED);
  const sources = readSourceTexts(root);
  failOn([
    ...checkFiles({ dist, files, manifest, sources, packs }),
    ...(await checkPacks({ dist, manifest, packs })),
    ...checkLanguageKeys({ root, manifest, sources }),
  ]);

  const manifestBytes = Buffer.from(`${JSON.stringify(manifest, null, 2)}\n`);
  const contents = Object.fromEntries(files.map((file) => [file, readFileSync(path.join(dist, file))]));
  const zip = zipSync({ ...contents, "system.json": manifestBytes }, { level: 9 });
  await write(release, `${manifest.id}.zip`, zip);
  await write(release, "system.json", manifestBytes);
  return { manifest, zipBytes: zip.length, startupBytes };
}
