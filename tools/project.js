import { readFileSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { globSync } from "tinyglobby";
import { parse } from "yaml";

export const PROJECT_ROOT = path.resolve(fileURLToPath(import.meta.url), "../..");

/** A mistake in the project's sources or in a command's arguments: its message says enough without a stack trace. */
export class ProjectError extends Error {}

export function failOn(problems) {
  if (problems.length) throw new ProjectError([...new Set(problems)].join("\n"));
}

export async function runCommand(command) {
  try {
    await command();
  } catch (error) {
    console.error(error instanceof ProjectError ? error.message : error);
    process.exitCode = 1;
  }
}

/** Matching files, relative to `root` with forward slashes, in the same order on every machine. */
export const listFiles = (root, patterns) => globSync(patterns, { cwd: root }).sort();

export const readText = (root, file) => readFileSync(path.join(root, file), "utf8");

function readParsed(root, file, parser) {
  try {
    return parser(readText(root, file));
  } catch (error) {
    throw new ProjectError(`${file}: ${error.message}`, { cause: error });
  }
}

export const readYaml = (root, file) => readParsed(root, file, (text) => parse(text, { merge: true }));
export const readJson = (root, file) => readParsed(root, file, JSON.parse);
export const readManifest = (root) => readJson(root, "system.json");

export async function write(root, file, contents) {
  const target = path.join(root, file);
  await mkdir(path.dirname(target), { recursive: true });
  await writeFile(target, contents);
}

export const isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

export const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;

export const dependencyFile = createRequire(import.meta.url).resolve;
