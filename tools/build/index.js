import { mkdir, readdir, readFile, rm } from "node:fs/promises";
import path from "node:path";
import { compilePacks } from "../packs/compile.js";
import { readPackSources } from "../packs/sources.js";
import { failOn, listFiles, ProjectError, write } from "../project.js";
import { buildIcons } from "./icons.js";
import { buildLanguages } from "./languages.js";
import { buildScripts } from "./scripts.js";
import { buildStyles } from "./styles.js";

const COPIED = ["system.json", "README.md", "LICENSE", "CHANGELOG.md", "templates/**", "assets/**", "tours/**"];

async function copyFiles(root, dist, patterns) {
  await Promise.all(
    listFiles(root, patterns).map(async (file) => write(dist, file, await readFile(path.join(root, file)))),
  );
}

/** The folder itself stays, since Foundry's data folder may link to it. */
async function empty(folder) {
  await mkdir(folder, { recursive: true });
  await Promise.all((await readdir(folder)).map((name) => rm(path.join(folder, name), { recursive: true })));
}

async function buildContent(root, dist) {
  const packs = await readPackSources(root);
  await buildIcons(root, dist, packs);
  await compilePacks(root, dist, packs);
  return packs;
}

/** Builds `root`/dist, and reports the mistakes of every step at once. */
export async function build(root) {
  root = path.resolve(root);
  const dist = path.join(root, "dist");
  await empty(dist);
  const steps = await Promise.allSettled([
    buildStyles(root, dist),
    buildScripts(root, dist),
    buildContent(root, dist),
    buildLanguages(root, dist),
    copyFiles(root, dist, COPIED),
  ]);
  const errors = steps.filter((step) => step.status === "rejected").map((step) => step.reason);
  failOn(errors.map((error) => (error instanceof ProjectError ? error.message : error.stack)));
  const [, startupBytes, packs] = steps.map((step) => step.value);
  return { dist, startupBytes, packs };
}
