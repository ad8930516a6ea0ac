import * as v from "valibot";
import { expect, test } from "vitest";
import manifest from "../../system.json";
import { describe } from "../../src/documents/describe";
import { FORMAT } from "../../src/documents/migrations";

// The games' definitions name their Roll classes, which extend Foundry's.
Object.assign(globalThis, { foundry: { dice: { Roll: Object } }, Hooks: {} });
const guests = Object.values(import.meta.glob("../../src/guests/*/index.ts")).map((load) => load());
const modules = await Promise.all([import("../../src/table/arc"), ...guests]);
const games = modules.flatMap((module) => Object.values(module).filter((each) => each.board));

const schemas = {
  Actor: Object.assign({}, ...games.map(({ actors, board }) => ({ ...actors, [board.type]: board.schema }))),
  Item: Object.assign({}, ...games.map(({ items }) => items)),
};
const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));
const htmlFields = ({ entries }) => Object.keys(entries).filter((name) => describe(entries[name]).html);

/** A schema in one line. Initial values say nothing of the rows of an empty map, so those are recorded this way. */
function shapeOf(schema) {
  const { type, nullable, options, entries, row } = describe(schema);
  const inner = entries
    ? `{${Object.entries(entries).map(([name, each]) => `${name}:${each.literal ?? shapeOf(each)}`)}}`
    : row
      ? `${type}<${shapeOf(row)}>`
      : (options?.map((each) => (each.type ? shapeOf(each) : each)).join("|") ?? type);
  return nullable ? `${inner}|null` : inner;
}

test("the manifest declares every type, with its rich text", () => {
  for (const [name, types] of Object.entries(schemas))
    expect(mapValues(manifest.documentTypes[name], (type) => type.htmlFields ?? [])).toEqual(
      mapValues(types, htmlFields),
    );
});

// If this fails, the stored shape has changed. docs/stored-worlds.md says what to do.
test("template.json is the record of the stored shape", async () => {
  const template = mapValues(schemas, (types) => ({
    types: Object.keys(types),
    htmlFields: [...new Set(Object.values(types).flatMap(htmlFields))],
    ...mapValues(types, (schema) => ({ ...v.parse(schema, {}), formatVersion: FORMAT })),
  }));
  await expect(`${JSON.stringify(template, null, 2)}\n`).toMatchFileSnapshot("../../template.json");

  const all = {
    ...schemas.Actor,
    ...schemas.Item,
    ...Object.fromEntries(games.map(({ id, secrets }) => [`${id} vault`, secrets])),
  };
  const fieldsByShape = {};
  for (const [type, { entries }] of Object.entries(all))
    for (const [field, schema] of Object.entries(entries))
      if (describe(schema).row) (fieldsByShape[shapeOf(schema)] ??= []).push(`${type}.${field}`);
  const rows = Object.entries(fieldsByShape).map(([shape, fields]) => `${fields.join(" ")}\n  ${shape}\n`);
  await expect(rows.join("")).toMatchFileSnapshot("rows.txt");
});
