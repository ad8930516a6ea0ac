import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { Worker } from "node:worker_threads";
import { dependencyFile, listFiles, ProjectError, readJson, readManifest, readText, write } from "../project.js";

const FIRST = ["styles/tokens.scss", "styles/base.scss", "styles/shared/"];
const FONT_SUBSETS = ["latin-ext", "latin"];
const CACHE = ".cache/styles.json";

function rank(file) {
  const index = FIRST.findIndex((start) => file.startsWith(start));
  return index < 0 ? FIRST.length : index;
}

/** Sass is the slowest step, so it has its own thread and is skipped while its input stays the same. */
async function compileSass(root) {
  const files = listFiles(root, "styles/**/*.{scss,css}");
  const sheets = files
    .filter((file) => file.endsWith(".scss") && !path.basename(file).startsWith("_"))
    .sort((a, b) => rank(a) - rank(b));
  if (!sheets.length) return "";

  const input = JSON.stringify([sheets, files.map((file) => [file, readText(root, file)])]);
  const key = createHash("sha256").update(input).digest("hex");
  const cached = existsSync(path.join(root, CACHE)) && readJson(root, CACHE);
  if (cached.key === key) return cached.css;

  const worker = new Worker(new URL("./sass-worker.js", import.meta.url), { workerData: { root, sheets } });
  const [{ css, error }] = await once(worker, "message");
  if (error) throw new ProjectError(error);
  await write(root, CACHE, JSON.stringify({ key, css }));
  return css;
}

/** Copies the typeface, and resolves to its @font-face rules. */
async function bundleFont(dist) {
  const source = path.dirname(dependencyFile("@fontsource-variable/outfit/index.css"));
  const ranges = readJson(source, "unicode.json");
  await write(dist, "assets/fonts/LICENSE.txt", readText(source, "LICENSE"));
  const faces = FONT_SUBSETS.map(async (subset) => {
    const file = `outfit-${subset}-wght-normal.woff2`;
    await write(dist, `assets/fonts/${file}`, await readFile(path.join(source, "files", file)));
    return (
      `@font-face{font-family:"Outfit Variable";font-weight:100 900;font-display:swap;` +
      `src:url("assets/fonts/${file}") format("woff2");unicode-range:${ranges[subset]}}`
    );
  });
  return (await Promise.all(faces)).join("\n");
}

export async function buildStyles(root, dist) {
  const parts = await Promise.all([compileSass(root), bundleFont(dist)]);
  await write(dist, `${readManifest(root).id}.css`, `${parts.join("\n")}\n`);
}
