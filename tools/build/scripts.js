import { existsSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { ProjectError, readManifest } from "../project.js";

const ENTRY = "src/main.ts";

// Foundry finds a stored Roll's class by its name.
const keepNames = { class: true, function: false };

// What is always needed together is one file, rather than a request for each module that two screens share. A group
// takes its modules with all that they import, unless an earlier group has.
const groups = [
  { name: "start-up", tags: ["$initial"] },
  // What guests use as well, so that they do not load the main game's rules with it.
  { name: "table", test: /src.(table.table|ui.cards.(paint|common)|rules.(engine.\w+|state|audience.sentiment))\.ts$/ },
  { name: "windows", test: /src.ui.(shared.(presenter|tabs)|inbox.view)\.ts$/ },
  { name: "rules", test: /src.rules.game\.ts$/ },
  { name: "cards", test: /src.ui.(check.card|challenges.card|vote.cards)\.ts$/ },
  { name: "sheet", test: /src.ui.(contestant.sheet|check.convert-dialog)\.ts$/ },
];

const viteConfig = (root, dist, id) => ({
  root,
  configFile: false,
  publicDir: false,
  logLevel: "warn",
  base: "./",
  // Library mode leaves this for a later bundler to replace, and there is none.
  define: { "process.env.NODE_ENV": '"production"' },
  build: {
    outDir: dist,
    emptyOutDir: false,
    target: "es2022",
    sourcemap: true,
    reportCompressedSize: false,
    license: { fileName: "THIRD-PARTY-LICENSES.md" },
    lib: { entry: ENTRY, formats: ["es"] },
    rolldownOptions: {
      checks: { pluginTimings: false },
      output: {
        entryFileNames: `${id}.js`,
        chunkFileNames: "chunks/[name]-[hash].js",
        codeSplitting: { groups },
        keepNames: true,
        comments: false,
        minify: { compress: { keepNames }, mangle: { keepNames }, codegen: true },
      },
    },
  },
});

function startupSize(output) {
  const chunks = new Map(output.map((chunk) => [chunk.fileName, chunk]));
  const loaded = new Set(output.filter((chunk) => chunk.isEntry));
  for (const chunk of loaded) for (const name of chunk.imports) loaded.add(chunks.get(name));
  return [...loaded].reduce((sum, chunk) => sum + gzipSync(chunk.code).length, 0);
}

/** Bundles src/, and resolves to the gzipped size in bytes of the entry with its static imports. */
export async function buildScripts(root, dist) {
  if (!existsSync(path.join(root, ENTRY))) throw new ProjectError(`${ENTRY} is missing.`);
  const vite = await import("vite");
  const [{ output }] = await vite.build(viteConfig(root, dist, readManifest(root).id)).catch((error) => {
    throw new ProjectError(error.message, { cause: error });
  });
  return startupSize(output);
}
