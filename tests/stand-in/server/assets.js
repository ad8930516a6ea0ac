// The stand-in's own script and styles, built once for each server.
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "rolldown";

const root = fileURLToPath(new URL("..", import.meta.url));
const { resolve } = createRequire(import.meta.url);
const fontAwesome = path.dirname(resolve("@fortawesome/fontawesome-free/package.json"));
const LAYERS = "reset, variables, elements, blocks, applications, compatibility, layouts, system, modules, exceptions";

export const FOLDERS = { "stand-in": path.join(root, "public"), webfonts: path.join(fontAwesome, "webfonts") };

async function bundleClient() {
  const input = path.join(root, "client/main.js");
  const { output } = await build({ input, write: false, output: { format: "iife", keepNames: true } });
  return `"use strict";${output[0].code}`;
}

async function joinStyles() {
  const own = ["elements", "applications", "layouts", "sidebar"].map((name) => path.join(root, `styles/${name}.css`));
  const files = [path.join(fontAwesome, "css/all.min.css"), ...own];
  const [icons, ...sheets] = await Promise.all(files.map((file) => readFile(file, "utf8")));
  return `@layer ${LAYERS};\n@layer variables {${icons}}\n${sheets.join("\n")}`;
}

export async function buildAssets() {
  const handlebars = readFile(resolve("handlebars/dist/handlebars.min.js"));
  const [client, styles, templates] = await Promise.all([bundleClient(), joinStyles(), handlebars]);
  return { "stand-in/client.js": client, "stand-in/core.css": styles, "stand-in/handlebars.js": templates };
}

/** Foundry's icons are not ours to serve, so every path under icons/ gets the same plain figure. */
export const PLACEHOLDER_ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">
<path fill="#64748b" d="M0 0h64v64H0z"/><g fill="#e2e8f0"><circle cx="32" cy="25" r="11"/>
<path d="M11 64a21 23 0 0 1 42 0z"/></g></svg>`;
