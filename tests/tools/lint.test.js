import { ESLint } from "eslint";
import { expect, test, vi } from "vitest";
import { PROJECT_ROOT } from "../../tools/project.js";

// The planted files are not on disk, where the type-aware rules would look for them.
vi.stubEnv("LINT_QUICK", "1");
const eslint = new ESLint({ cwd: PROJECT_ROOT });

async function broken(file, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath: `src/${file}.ts` });
  return messages.map((message) => message.ruleId);
}

const MAY_IMPORT = {
  ui: "ui api table content documents dice rules foundry",
  api: "ui api table content documents dice rules foundry",
  table: "table content documents dice rules foundry",
  content: "content documents dice rules foundry",
  documents: "documents dice rules foundry",
  dice: "dice rules foundry",
  rules: "rules",
  foundry: "foundry",
};

test.each(Object.entries(MAY_IMPORT))("src/%s may import only %s", async (from, allowed) => {
  const passed = [];
  for (const to of [...Object.keys(MAY_IMPORT), "guests", "main", "stray"]) {
    if (!(await broken(`${from}/deep/a`, `import "../../${to}";`)).length) passed.push(to);
  }
  expect(passed.join(" ")).toBe(allowed);
});

test.each([
  `import type { A } from "../ui/a.ts"; export type B = A;`,
  `export { a } from "../ui/a";`,
  `export * from "./../dice/../ui";`,
  `void import("../ui/a");`,
  "export const load = (name: string) => import(`../ui/${name}.ts`);",
  `export type A = import("../ui/a").A;`,
  `import.meta.glob(["../ui/*.ts"]);`,
])("%s is seen as an import", async (code) => {
  expect(await broken("table/a", code)).toEqual(["local/import-direction"]);
});

test.each([
  ["main", "./guests/stress", true],
  ["guests/stress/ui/a", "../../../ui/card", true],
  ["guests/stress/ui/a", "../rules/b", true],
  ["guests/stress/ui/a", "../../common/ui/b", true],
  ["guests/stress/ui/a", "../../traveller/ui/b", false],
  ["guests/common/a", "../stress", false],
  ["guests/stress/rules/a", "./b", true],
  ["guests/stress/rules/a", "../../../rules/check", true],
  ["guests/stress/rules/a", "../../common/rules", true],
  ["guests/stress/rules/a", "../../common/ui/b", false],
  ["guests/stress/rules/a", "../../traveller/rules", false],
  ["guests/stress/rules/a", "../models/b", false],
  ["guests/stress/rules/a", "../../../foundry", false],
])("src/%s importing %s is allowed: %s", async (file, specifier, allowed) => {
  expect(await broken(file, `import "${specifier}";`)).toEqual(allowed ? [] : ["local/import-direction"]);
});

test.each([
  ["game.user", "local/pure-globals"],
  ["new foundry.dice.Roll()", "local/pure-globals"],
  ["document.body", "local/pure-globals"],
  ["globalThis.crypto", "local/pure-globals"],
  ["Date.now()", "local/pure-globals"],
  ["(actor: Actor) => actor", "local/pure-globals"],
  ["(element: HTMLElement) => element", "local/pure-globals"],
  ["Math.random()", "no-restricted-properties"],
])("rules may not use %s", async (expression, rule) => {
  const code = `export const a = ${expression};`;
  expect(await broken("rules/check/a", code)).toEqual([rule]);
  expect(await broken("guests/stress/rules/a", code)).toEqual([rule]);
  expect(await broken("table/a", code)).toEqual([]);
});

test("rules may use the language, and their own names that match a global", async () => {
  const code = `
    export const sizes = [1, undefined, Infinity] as const;
    export const best = (game: Readonly<Record<string, number>>): Partial<ReadonlyMap<string, number>> =>
      structuredClone(new Map([["best", Math.max(...Object.values(game))]]));`;
  expect(await broken("rules/a", code)).toEqual([]);
});
