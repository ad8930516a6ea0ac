import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { checkPacks } from "../../tools/package/check-packs.js";
import { makeRelease, stampManifest } from "../../tools/package/release.js";
import { readCompiledPack } from "../../tools/packs/compile.js";
import { readJson, write } from "../../tools/project.js";
import { folderWith, LIMP, pack, project } from "./fixture.js";

const TAGGED = { GITHUB_REPOSITORY: "owner/repository", GITHUB_REF: "refs/tags/v1.2.0" };
const main = (code) => ({ "src/main.ts": code });
const template = (text) => ({ "templates/card.hbs": text });
const conflicts = (source) => ({ "packs/conflicts/limp.yml": source });

test("a release is a zip that can be installed, with its manifest beside it", async () => {
  const root = project({ "template.json": {} });
  await makeRelease(root, TAGGED);
  const zip = unzipSync(readFileSync(path.join(root, "release/elimination-arc.zip")));
  const names = Object.keys(zip);
  expect(names).toEqual(expect.arrayContaining(["elimination-arc.js", "elimination-arc.css", "lang/en.json"]));
  expect(names.filter((name) => /template\.json|LOCK|LOG/.test(name))).toEqual([]);

  const manifest = readJson(root, "release/system.json");
  expect(JSON.parse(strFromU8(zip["system.json"]))).toEqual(manifest);
  expect(manifest).toMatchObject({
    version: "1.2.0",
    url: "https://github.com/owner/repository",
    manifest: "https://github.com/owner/repository/releases/latest/download/system.json",
    download: "https://github.com/owner/repository/releases/download/v1.2.0/elimination-arc.zip",
  });

  const installed = folderWith();
  for (const name of names) await write(installed, name, zip[name]);
  const stored = await readCompiledPack(path.join(installed, "packs/conflicts"));
  expect(stored.get("!items!conflictLimp0000")).toMatchObject(LIMP);
});

test("only a tag in a repository stamps the manifest, and it must be a version", () => {
  const manifest = { id: "elimination-arc", version: "0.1.0" };
  expect(stampManifest(manifest, {})).toEqual(manifest);
  expect(stampManifest(manifest, { ...TAGGED, GITHUB_REF: "refs/heads/main" })).toEqual(manifest);
  expect(() => stampManifest(manifest, { ...TAGGED, GITHUB_REF: "refs/tags/v1-beta" })).toThrow(
    '"v1-beta" is no version',
  );
});

test.each([
  ["system.json: the file LICENSE is missing", {}, { license: "LICENSE" }],
  ["system.json: the file other.js is missing", {}, { esmodules: ["other.js"] }],
  ["system.json: the file lang/fr.json is missing", {}, { languages: [{ lang: "fr", path: "lang/fr.json" }] }],
  ["system.json: the file assets/set.webp is missing", {}, { background: "systems/elimination-arc/assets/set.webp" }],
  ["src/main.ts:2: the file templates/a.hbs is missing", main(`\nalert("systems/elimination-arc/templates/a.hbs")`)],
  ["src/main.ts:1: the file templates/a.hbs is missing", main("alert(`${name}/templates/a.hbs`)")],
  ["the file templates/Card.hbs is missing", { ...main(`alert("templates/Card.hbs")`), ...template("") }],
  [
    "templates/card.hbs:1: the file templates/a.hbs is missing",
    template(`{{> "systems/elimination-arc/templates/a.hbs"}}`),
  ],
  ["styles: the file art/a.png is missing", { "styles/base.scss": `a { background: url("art/a.png") }` }],
  [
    "packs/conflicts: the file assets/a.png is missing",
    conflicts({ ...LIMP, img: "systems/elimination-arc/assets/a.png" }),
  ],
  ['The pack "conflicts" is empty', conflicts(null)],
  ['The pack "conflicts" is empty', conflicts({ _id: "folderPhysical00", name: "Physical", folderOf: "Item" })],
  ['"Limp" has a bad _id, "limp"', conflicts({ ...LIMP, _id: "limp" })],
  ['"Limp" has a duplicate _id', conflicts([LIMP, LIMP])],
  ['packFolders lists "twists"', {}, { packFolders: [{ folders: [{ packs: ["twists"] }] }] }],
  ["src/main.ts:1: the language key EA.Absent is absent", main(`alert("EA.Absent")`)],
  ["the language key EA.Title.length is absent", main(`alert("EA.Title.length")`)],
  ["the language branch EA.Outcome.* is absent", main("alert(`EA.Outcome.${name}`)")],
  ["the language branch EA.Title.* is absent", main(`alert("EA.Title." + name)`)],
  ["the language branch EA.Tier* is absent", main("alert(`EA.Tier${name}`)")],
  ["templates/card.hbs:1: the language key EA.Absent is absent", template(`<a title="{{localize 'EA.Absent'}}">`)],
  ["the language branch EA.Outcome.* is absent", template(`{{localize (concat "EA.Outcome." outcome)}}`)],
  ["the language key TYPES.Actor.rival is absent", {}, { documentTypes: { Actor: { rival: {} } } }],
])("packaging fails with: %s (%#)", async (message, files, manifest) => {
  const root = project({ ...files, "release/elimination-arc.zip": "stale" }, manifest);
  await expect(makeRelease(root)).rejects.toThrow(message);
  expect(existsSync(path.join(root, "release"))).toBe(false);
});

test("branches, plurals, comments and other packages' files pass", async () => {
  const root = project(
    {
      ...main(`
        // «An example»: "EA.Absent" in templates/absent.hbs
        alert(["EA.Dice", "EA.Dice.one", \`EA.Dice.\${name}\`, \`EA.Tier\${name}\`, \`templates/\${name}.hbs\`]);
        alert(["templates/card.hbs", "templates/generic/tab-navigation.hbs", "modules/other/assets/a.png"]);`),
      ...template(`{{!-- "EA.Absent" --}}{{localize (concat "EA.Tier" tier)}}<a data-tooltip="EA.Dice.{{form}}">`),
      "lang/en/more.yml": "{ EA: { Dice: { one: die, other: dice }, Tier1: Mild }, TYPES.Actor.rival: Rival }",
    },
    { documentTypes: { Actor: { rival: {} } } },
  );
  expect((await makeRelease(root)).manifest).not.toHaveProperty("download");
});

test("a compiled pack that lost a document is noticed", async () => {
  const root = project();
  await makeRelease(root);
  const manifest = { packs: [pack("conflicts", "Item")] };
  expect(await checkPacks({ dist: path.join(root, "dist"), manifest, packs: { conflicts: [LIMP, LIMP] } })).toEqual([
    'The pack "conflicts" holds 1 documents, but its sources have 2.',
  ]);
});
