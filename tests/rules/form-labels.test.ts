import { expect, test } from "vitest";
import { describe } from "../../src/documents/describe";
import { holderFieldsOf } from "../../src/rules/copies";
import { ITEM_SCHEMAS } from "../../src/rules/schemas";
import { kindsOf } from "../../src/ui/forms/kinds";
import { readLanguages } from "../../tools/build/languages.js";

/** The label keys that a form made from this schema shows. */
function labelsFor(schema, name) {
  const { type, html, options, entries, row } = describe(schema);
  if (html || type === "literal") return [];
  return [
    ...(name ? [`Field.${name}`] : []),
    ...(type === "picklist" ? options.map((each) => `Choice.${name}.${each}`) : []),
    ...[...kindsOf(schema)].flatMap(([kind, shape]) => [`Kind.${kind}`, ...labelsFor(shape)]),
    ...Object.entries(entries ?? {}).flatMap(([field, inner]) => labelsFor(inner, field)),
    ...(row ? labelsFor(row, name) : []),
  ];
}

test.each(Object.keys(ITEM_SCHEMAS))("every field, choice and kind on the form of a %s has a label", async (type) => {
  const { Form } = (await readLanguages(".")).en.EA;
  const hidden = ["key", ...holderFieldsOf({ type })].map((field) => `Field.${field}`);
  const has = (branch, key) => typeof key.split(".").reduce((inner, step) => inner?.[step], branch) === "string";
  const keys = [...new Set(labelsFor(ITEM_SCHEMAS[type]))].filter((key) => !hidden.includes(key));
  expect(keys.filter((key) => !has(Form, key) && !has(Form.Of?.[type], key))).toEqual([]);
});
