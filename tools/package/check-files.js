import { readText } from "../project.js";
import { findAll } from "./source-texts.js";

const FILE = String.raw`[\w./-]+\.[a-z][a-z0-9]*(?![\w./$-])`;

// Foundry's own templates are named without a package in front, too.
const CORE_TEMPLATES = "templates/generic/";

/** A path from Foundry's root into the system, or one into templates/ or assets/ with nothing or a variable before it. */
const ownPath = (id) =>
  new RegExp(String.raw`systems/${id}/(${FILE})|(?<![\w./-])(?:(?<=\})/)?((?:templates|assets)/${FILE})`, "g");

/** A stylesheet's URL that is relative to it, and stays inside the system. */
const RELATIVE_URL = /url\(["']?(?![a-z]+:|[/#]|\.\.\/)(?:\.\/)?([^"')?#]+)/g;

function manifestFiles(manifest) {
  return [
    ...(manifest.esmodules ?? []),
    ...(manifest.scripts ?? []),
    ...(manifest.styles ?? []).map((style) => style.src),
    ...(manifest.languages ?? []).map((language) => language.path),
    ...[manifest.license, manifest.readme, manifest.changelog].filter((file) => file && !URL.canParse(file)),
  ];
}

/** Complaints about files that are named but not among `files`. Case counts, as it does on a Linux server. */
export function checkFiles({ dist, files, manifest, sources, packs }) {
  const shipped = new Set(files);
  const css = { file: "styles", text: readText(dist, `${manifest.id}.css`) };
  const data = [
    css,
    { file: "system.json", text: JSON.stringify(manifest) },
    ...Object.entries(packs).map(([name, documents]) => ({ file: `packs/${name}`, text: JSON.stringify(documents) })),
  ];
  const pathOf = (match) => match[1] ?? match[2];
  const named = [
    ...manifestFiles(manifest).map((file) => ["system.json", file]),
    ...findAll(sources, ownPath(manifest.id)).map(({ match, where }) => [where, pathOf(match)]),
    ...data.flatMap(({ file, text }) => [...text.matchAll(ownPath(manifest.id))].map((match) => [file, pathOf(match)])),
    ...[...css.text.matchAll(RELATIVE_URL)].map((match) => [css.file, match[1]]),
  ];
  return named
    .filter(([, file]) => !shipped.has(file) && !file.startsWith(CORE_TEMPLATES))
    .map(([where, file]) => `${where}: the file ${file} is missing.`);
}
