import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll } from "vitest";

const made = [];
afterAll(() => made.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** A temporary folder holding `files` (path -> text, or data to store as JSON; null leaves the file out). */
export function folderWith(files = {}) {
  const root = realpathSync(mkdtempSync(path.join(tmpdir(), "elimination-arc-test-")));
  made.push(root);
  for (const [file, contents] of Object.entries(files)) {
    if (contents === null) continue;
    mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
    writeFileSync(path.join(root, file), typeof contents === "string" ? contents : JSON.stringify(contents));
  }
  return root;
}

export const pack = (name, type) => ({ name, type, label: name, path: `packs/${name}` });

export const LIMP = { _id: "conflictLimp0000", name: "Limp", type: "conflict" };

/** The smallest project that can be packaged, with `files` and the fields of `manifest` laid over it. */
export const project = (files = {}, manifest = {}) =>
  folderWith({
    "package.json": { type: "module" },
    "system.json": {
      id: "elimination-arc",
      version: "0.1.0",
      compatibility: { minimum: "13.347" },
      esmodules: ["elimination-arc.js"],
      styles: [{ src: "elimination-arc.css" }],
      languages: [{ lang: "en", path: "lang/en.json" }],
      packs: [pack("conflicts", "Item")],
      ...manifest,
    },
    "src/main.ts": "console.log('ready');",
    "lang/en/main.yml": "EA: { Title: Elimination Arc }",
    "packs/conflicts/limp.yml": LIMP,
    ...files,
  });
