import type { GenericSchema } from "valibot";
import { describe } from "./describe";

type Field = foundry.data.fields.DataField.Any;

/**
 * Foundry's data field for a schema. The rows of lists and maps are plain objects to Foundry: the rules validate
 * them as they read them, so one bad row cannot make Foundry reject the whole document.
 */
export function fieldFor(schema: GenericSchema, isRow = false): Field {
  const { fields } = foundry.data;
  const { type, initial, nullable, html, min, max, options, entries, row } = describe(schema);
  const common = { required: true, nullable, ...(initial !== undefined && { initial }) } as object;
  if (type === "number") return new fields.NumberField({ ...common, integer: true, min, max });
  if (type === "boolean") return new fields.BooleanField(common);
  if (type === "picklist") return new fields.StringField({ ...common, choices: options as string[] });
  if (type === "string")
    return html ? new fields.HTMLField(common) : new fields.StringField({ ...common, blank: true });
  if (type === "array" && row) return new fields.ArrayField(fieldFor(row, true) as never, { required: true });
  if (type === "record" && row && !nullable) return new fields.TypedObjectField(fieldFor(row, true) as never);
  if (entries && !isRow && !nullable) return new fields.SchemaField(fieldsFor(entries));
  return new fields.ObjectField(nullable ? common : {});
}

export const fieldsFor = (entries: Record<string, GenericSchema>): Record<string, Field> =>
  Object.fromEntries(Object.entries(entries).map(([name, schema]) => [name, fieldFor(schema)]));
