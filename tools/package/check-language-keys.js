import { readLanguages } from "../build/languages.js";
import { isRecord } from "../project.js";
import { findAll } from "./source-texts.js";

// Foundry falls back on English, so only English has to be whole.
const BASE_LANGUAGE = "en";

/** A quoted key, then what ends it: its quote, or a placeholder. Handlebars' `concat` may come before it. */
const KEY = /(concat\s+)?(["'`])(EA\.[\w.-]*)(\2|\$\{|{{)/g;

const lookUp = (strings, names) => names.reduce((node, name) => (isRecord(node) ? node[name] : undefined), strings);

/** Whether some key starts with `prefix`, which may stop at a dot or in the middle of a name. */
function hasPrefix(strings, prefix) {
  const names = prefix.split(".");
  const start = names.pop();
  const branch = lookUp(strings, names);
  return isRecord(branch) && Object.keys(branch).some((name) => name.startsWith(start));
}

/** Complaints about language keys that are used but absent. */
export function checkLanguageKeys({ root, manifest, sources }) {
  const strings = readLanguages(root)[BASE_LANGUAGE] ?? {};
  const problems = [];
  const absent = (where, what) => problems.push(`${where}: ${what} is absent from lang/${BASE_LANGUAGE}.`);

  for (const { match, where } of findAll(sources, KEY)) {
    const [, concat, quote, key, end] = match;
    if (concat || end !== quote || key.endsWith(".")) {
      if (!hasPrefix(strings, key)) absent(where, `the language branch ${key}*`);
    } else if (lookUp(strings, key.split(".")) === undefined) absent(where, `the language key ${key}`);
  }
  for (const [document, types] of Object.entries(manifest.documentTypes ?? {})) {
    for (const names of Object.keys(types).map((type) => ["TYPES", document, type])) {
      if (typeof lookUp(strings, names) !== "string") absent("system.json", `the language key ${names.join(".")}`);
    }
  }
  return problems;
}
