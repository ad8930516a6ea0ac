import { execFileSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { beforeAll, describe, expect, test } from "vitest";
import { build } from "../../tools/build/index.js";
import { readLanguages } from "../../tools/build/languages.js";
import { listFiles, PROJECT_ROOT, readJson, readText, write } from "../../tools/project.js";
import { LIMP, project } from "./fixture.js";

describe("a build", () => {
  let root, dist, startupBytes;
  beforeAll(async () => {
    root = project({
      "src/main.ts": `
        import { produce } from "immer";
        import { CheckRoll, describeSomeRoll } from "./roll";
        import { CheckRoll as unrelated } from "./namesake";
        console.log(describeSomeRoll(new CheckRoll()), unrelated(), produce([1], (list) => void list.push(2)).join());
        void import("./screen").then(({ Screen }) => console.log(Screen.name, new Screen().roll.name));`,
      "src/roll.ts": `
        export class CheckRoll { img = "systems/elimination-arc/assets/icons/leg-teal.svg"; }
        export function describeSomeRoll(roll: object) { return roll.constructor.name; }`,
      "src/namesake.ts": "export class Other {}; export const CheckRoll = () => Other.name;",
      "src/screen.ts": `import { CheckRoll } from "./roll"; export class Screen { roll = CheckRoll; note = "only on demand"; }`,
      "styles/a/sheet.scss": `@use "mixins"; @use "tokens"; .sheet { @include mixins.wide; }`,
      "styles/shared/button.scss": ".button { top: 0 }",
      "styles/base.scss": `.base { content: "×" }`,
      "styles/tokens.scss": ".tokens { top: 0 }",
      "styles/_mixins.scss": "@mixin wide { width: 100% }",
      "styles/_unused.scss": ".unused { top: 0 }",
      "templates/card/check.hbs": "<p></p>",
      "lang/en/more/check.yml": "EA: { Check: { roll: Roll } }",
      "packs/conflicts/limp.yml": { ...LIMP, img: "icon:leg" },
      "README.md": "Read me",
      "template.json": {},
      "dist/stale.js": "",
    });
    symlinkSync(path.join(PROJECT_ROOT, "node_modules"), path.join(root, "node_modules"), "junction");
    ({ dist, startupBytes } = await build(root));
  });
  const startup = () => listFiles(dist, ["**/*.js", "!chunks/screen-*"]).map((file) => readText(dist, file));

  test("runs, loads its lazy chunks and keeps class names", () => {
    const output = execFileSync(process.execPath, [path.join(dist, "elimination-arc.js")], { encoding: "utf8" });
    expect(output).toBe("CheckRoll Other 1,2\nScreen CheckRoll\n");
  });

  test("is minified, needs no Node globals, and measures only what start-up loads", () => {
    expect(startup().join("")).not.toMatch(/describeSomeRoll|process\.env|only on demand|\n\s/);
    expect(startupBytes).toBe(startup().reduce((sum, code) => sum + gzipSync(code).length, 0));
  });

  test("has the sheets once each, in order, and the typeface", () => {
    const css = readText(dist, "elimination-arc.css");
    expect(css.match(/\.\w+(?={)/g)).toEqual([".tokens", ".base", ".button", ".sheet"]);
    expect(css).toContain('url("assets/fonts/outfit-latin-wght-normal.woff2")');
  });

  test("holds copies, icons, fonts, notices and source maps, and nothing stale", () => {
    expect(listFiles(dist, ["**", "!chunks", "!packs", "!*.js.map"])).toEqual([
      "README.md",
      "THIRD-PARTY-LICENSES.md",
      "assets/fonts/LICENSE.txt",
      "assets/fonts/outfit-latin-ext-wght-normal.woff2",
      "assets/fonts/outfit-latin-wght-normal.woff2",
      "assets/icons/LICENSE.txt",
      "assets/icons/leg-teal.svg",
      "assets/icons/leg.svg",
      "elimination-arc.css",
      "elimination-arc.js",
      "lang/en.json",
      "system.json",
      "templates/card/check.hbs",
    ]);
    expect(listFiles(dist, "chunks/screen-*.js.map")).toHaveLength(1);
    expect(readText(dist, "THIRD-PARTY-LICENSES.md")).toContain("immer");
    expect(readJson(dist, "lang/en.json")).toEqual({ EA: { Title: "Elimination Arc", Check: { roll: "Roll" } } });
  });

  test("notices a changed Sass partial", async () => {
    await write(root, "styles/_mixins.scss", "@mixin wide { width: 50% }");
    await build(root);
    expect(readText(dist, "elimination-arc.css")).toContain(".sheet{width:50%}");
  });
});

test("a build names the mistakes of every step at once", async () => {
  const root = project({
    "src/main.ts": `import "./absent";`,
    "styles/base.scss": ".a { top: $nowhere }",
    "packs/conflicts/limp.yml": { ...LIMP, img: "icon:wonky-leg:red" },
  });
  const { message } = await build(root).catch((error) => error);
  expect(message).toContain("./absent");
  expect(message).toMatch(/Undefined variable[^]*base\.scss/);
  expect(message).toMatch(/packs\/conflicts: unknown icon "wonky-leg"\. Similar: .*leg/);
});

test.each([
  ["EA: { Title: Again }", "lang/en/other.yml: EA.Title is defined twice, also in lang/en/main.yml"],
  ["EA.Title: Again", "EA.Title is defined twice"],
  ["EA: { Title: { short: EA } }", "EA.Title is a branch here, but a string in lang/en/main.yml"],
  ["EA: Text", "EA is a branch here, but a string in lang/en/other.yml"],
  ["EA: { a: One, a: Two }", "lang/en/other.yml: Map keys must be unique"],
  ["EA: { count: 3 }", "EA.count must be a string"],
  ["- a list", "must hold nested keys"],
])("the language file %j is refused", (text, message) => {
  expect(() => readLanguages(project({ "lang/en/other.yml": text }))).toThrow(message);
});
