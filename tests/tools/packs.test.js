import path from "node:path";
import { expect, test } from "vitest";
import { compilePacks, readCompiledPack } from "../../tools/packs/compile.js";
import { deriveId } from "../../tools/packs/documents.js";
import { readPackSources } from "../../tools/packs/sources.js";
import { LIMP, pack, project } from "./fixture.js";

const PACKS = [
  pack("starter", "Adventure"),
  pack("conflicts", "Item"),
  pack("cast", "Actor"),
  pack("guide", "JournalEntry"),
  pack("tables", "RollTable"),
];
const STATS = { coreVersion: "13.347", systemId: "elimination-arc", systemVersion: "0.1.0" };
const AVA = { _id: "castAva000000000", name: "Ava", type: "contestant" };

const read = (files, packs = PACKS) => readPackSources(project(files, { packs }));

test("derived ids never change", () => {
  expect(deriveId("castAva000000000", "Limp")).toBe("WfoQdoaGbQG9m88n");
});

test("a list gives folders and documents their keys, stamps and icons", async () => {
  const { conflicts } = await read({
    "packs/conflicts/limp.yml": [
      { _id: "folderPhysical00", name: "Physical", folderOf: "Item" },
      {
        ...LIMP,
        folder: "folderPhysical00",
        img: "icon:leg:red",
        system: { art: [{ src: "icon:leg" }], note: "icon:leg" },
      },
    ],
  });
  expect(conflicts).toEqual([
    { _id: "folderPhysical00", _key: "!folders!folderPhysical00", _stats: STATS, name: "Physical", type: "Item" },
    {
      ...LIMP,
      _key: "!items!conflictLimp0000",
      _stats: STATS,
      folder: "folderPhysical00",
      img: "systems/elimination-arc/assets/icons/leg-red.svg",
      system: { art: [{ src: "systems/elimination-arc/assets/icons/leg.svg" }], note: "icon:leg" },
    },
  ]);
});

test("embedded documents get ids of their own, even when a YAML alias shares them", async () => {
  const { cast } = await read({
    "packs/cast/all.yml": `
      - { _id: castAva000000000, name: Ava, items: &items [{ name: Limp, effects: [{ name: Slow }] }] }
      - { _id: castBen000000000, name: Ben, items: *items }`,
  });
  for (const actor of cast) {
    const item = deriveId(actor._id, "Limp");
    expect(actor.items[0]).toMatchObject({ _id: item, _key: `!actors.items!${actor._id}.${item}`, _stats: STATS });
    expect(actor.items[0].effects[0]._key).toBe(`!actors.items.effects!${actor._id}.${item}.${deriveId(item, "Slow")}`);
  }
  expect(cast).toHaveLength(2);
});

test("Markdown pages become HTML, in order, with Foundry's links intact", async () => {
  const pages = [
    { name: "Checks", markdown: "**Roll** for @UUID[Item.conflictLimp0000]{Limp}" },
    { name: "Votes", markdown: "Later" },
  ];
  const { guide } = await read({ "packs/guide/a.yml": { _id: "guide00000000000", name: "Guide", pages } });
  const [first, second] = guide[0].pages;
  expect(first.type).toBe("text");
  expect(first.text).toEqual({
    format: 1,
    content: "<p><strong>Roll</strong> for @UUID[Item.conflictLimp0000]{Limp}</p>\n",
  });
  expect(first).not.toHaveProperty("markdown");
  expect(first.sort).toBeLessThan(second.sort);
});

test("generators build on the other packs, and what they make compiles", async () => {
  const root = project(
    {
      "packs/cast/ava.yml": { ...AVA, items: [LIMP] },
      "packs/tables/_helper.js": "export const row = ({ name }) => ({ name });",
      "packs/tables/conflicts.js": `import { row } from "./_helper.js";
        export default ({ packs }) => [{ _id: "tableConflicts00", name: "Conflicts", results: packs.conflicts.map(row) }];`,
      "packs/starter/season.js": `export default ({ packs }) => ({ _id: "starterSeason000", name: "Season", actors: packs.cast });`,
    },
    { packs: PACKS },
  );
  const packs = await readPackSources(root);
  expect(packs.cast[0].items[0]._key).toBe("!actors.items!castAva000000000.conflictLimp0000");
  await compilePacks(root, path.join(root, "dist"), packs);

  const tables = await readCompiledPack(path.join(root, "dist/packs/tables"));
  const result = deriveId("tableConflicts00", "Limp");
  expect(tables.get("!tables!tableConflicts00").results).toEqual([result]);
  expect(tables.get(`!tables.results!tableConflicts00.${result}`).name).toBe("Limp");
  const starter = await readCompiledPack(path.join(root, "dist/packs/starter"));
  expect(starter.get("!adventures!starterSeason000").actors).toEqual([
    { ...AVA, _stats: STATS, items: [{ ...LIMP, _stats: STATS }] },
  ]);
});

test.each([
  ['packs/cast/a.yml: "Ava" has no _id', { "packs/cast/a.yml": { name: "Ava" } }],
  ["has a bad _id, 1234567890123456", { "packs/cast/a.yml": "_id: 1234567890123456" }],
  ['"Limp" has a bad _id, "limp"', { "packs/cast/a.yml": { ...AVA, items: [{ ...LIMP, _id: "limp" }] } }],
  ['as has "Ava" in packs/cast/a.yml', { "packs/cast/a.yml": AVA, "packs/cast/b.yml": AVA }],
  ['duplicate id in items of "Ava"', { "packs/cast/a.yml": { ...AVA, items: [{ name: "Limp" }, { name: "Limp" }] } }],
  ["needs a name or an _id", { "packs/cast/a.yml": { ...AVA, items: [{ type: "conflict" }] } }],
  ["is a folder of Item, in a pack of Actor", { "packs/cast/a.yml": { ...AVA, folderOf: "Item" } }],
  ["is in folder folderAbsent0000", { "packs/cast/a.yml": { ...AVA, folder: "folderAbsent0000" } }],
  ["has an unknown colour", { "packs/cast/a.yml": { ...AVA, img: "icon:leg:beige" } }],
  ["expected a document", { "packs/cast/a.yml": "just words" }],
  ["packs/cast/a.js: its default export must be a function", { "packs/cast/a.js": "export default [];" }],
  ["packs/twists is not among system.json's packs", { "packs/twists/a.yml": LIMP }],
  ['bad pack name "my cast"', {}, [...PACKS, pack("my cast", "Actor")]],
  ['duplicate pack "cast"', {}, [...PACKS, pack("cast", "Actor")]],
  ["unknown type, Journal", {}, [...PACKS, pack("notes", "Journal")]],
])("pack sources are refused with: %s", async (message, files, packs) => {
  await expect(read(files, packs)).rejects.toThrow(message);
});
