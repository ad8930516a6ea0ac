import { failOn, isRecord, listFiles, readYaml, write } from "../project.js";

/** Every string of a nested file, as [dotted key, value]. */
function flatten(value, trail = []) {
  if (!isRecord(value)) return [[trail.join("."), value]];
  return Object.entries(value).flatMap(([name, child]) => flatten(child, [...trail, name]));
}

/** The branches above a key: "A" and "A.b" for "A.b.c". */
const branchesOf = (key) => [...key.matchAll(/\./g)].map((dot) => key.slice(0, dot.index));

function mergeLanguage(root, files) {
  const strings = new Map();
  const problems = [];
  for (const file of files) {
    for (const [key, text] of flatten(readYaml(root, file) ?? {})) {
      if (!key) problems.push(`${file}: a language file must hold nested keys.`);
      else if (typeof text !== "string") problems.push(`${file}: ${key} must be a string; put its text in quotes.`);
      else if (strings.has(key)) problems.push(`${file}: ${key} is defined twice, also in ${strings.get(key).file}.`);
      else strings.set(key, { text, file });
    }
  }
  for (const [key, { file }] of strings) {
    for (const branch of branchesOf(key).filter((name) => strings.has(name))) {
      problems.push(`${file}: ${branch} is a branch here, but a string in ${strings.get(branch).file}.`);
    }
  }
  failOn(problems);

  const tree = Object.create(null);
  for (const [key, { text }] of strings) {
    const names = key.split(".");
    const leaf = names.pop();
    names.reduce((branch, name) => (branch[name] ??= Object.create(null)), tree)[leaf] = text;
  }
  return tree;
}

/** Language code -> its nested strings, merged from the YAML files under lang/<code>/. */
export function readLanguages(root) {
  const codes = new Set(listFiles(root, "lang/*/**/*.{yml,yaml}").map((file) => file.split("/")[1]));
  return Object.fromEntries(
    [...codes].map((code) => [code, mergeLanguage(root, listFiles(root, `lang/${code}/**/*.{yml,yaml}`))]),
  );
}

export async function buildLanguages(root, dist) {
  for (const [code, strings] of Object.entries(readLanguages(root))) {
    await write(dist, `lang/${code}.json`, JSON.stringify(strings));
  }
}
