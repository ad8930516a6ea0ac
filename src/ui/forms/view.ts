/** Forms made from schemas, so that a new field or a new kind of effect needs only its labels. */
import * as v from "valibot";
import { describe } from "../../documents/describe";
import { world } from "../../foundry/system";
import { t } from "../../foundry/text";
import { isBranch } from "../../rules/engine/changes";
import { kindsOf } from "./kinds";

export type FormPath = (string | number)[];

export interface FormOptions {
  /** Language branches that hold `Field.<name>`, `Choice.<name>.<value>` and `Kind.<kind>`, tried in turn. */
  labels: string[];
  /** Fields to leave out, wherever they are. */
  hidden?: string[];
  /** Text fields that are chosen from a list, as labels by value. */
  choices?: Record<string, Record<string, string>>;
  /** What a valid row of the named list does, in plain language. */
  preview?(row: never, list: string): string;
}

function label({ labels }: FormOptions, key: string): string {
  const keys = labels.map((branch) => `${branch}.${key}`);
  return t(keys.find((each) => world().i18n.has(each)) ?? keys[0] ?? key);
}

const optionsView = (labels: Record<string, string>, chosen: unknown) =>
  Object.entries(labels).map(([value, text]) => ({ value, text, selected: value === String(chosen) }));

const kindLabels = (schema: v.GenericSchema, options: FormOptions) =>
  Object.fromEntries([...kindsOf(schema).keys()].map((kind) => [kind, label(options, `Kind.${kind}`)]));

function problemWith(schema: v.GenericSchema, value: unknown, options: FormOptions): string {
  const [issue] = v.safeParse(schema, value).issues ?? [];
  if (!issue) return "";
  const field = issue.path?.map(({ key }) => key).findLast((key) => typeof key === "string");
  return !field || field === "kind"
    ? t("EA.Form.UnknownKind")
    : t("EA.Form.BadField", { field: label(options, `Field.${field}`) });
}

function rowView(schema: v.GenericSchema, value: unknown, path: FormPath, name: string, options: FormOptions): object {
  const kinds = kindsOf(schema);
  const stored = isBranch(value) ? value : {};
  const shape = kinds.size ? kinds.get(String(stored.kind)) : schema;
  const entries = shape && describe(shape).entries;
  const problem = problemWith(schema, value, options);
  return {
    path: JSON.stringify(path),
    isFirst: path.at(-1) === 0,
    problem,
    preview: problem ? "" : options.preview?.(v.parse(schema, value) as never, name),
    kinds: optionsView(kindLabels(schema, options), stored.kind),
    isUnknown: !shape,
    fields: entries
      ? fieldsView(entries, stored, path, options)
      : shape
        ? [fieldView(shape, value, path, name, options)]
        : [],
  };
}

function fieldView(
  schema: v.GenericSchema,
  stored: unknown,
  path: FormPath,
  name: string,
  options: FormOptions,
): object {
  const { type, initial, min, max, options: values, entries, row } = describe(schema);
  const value = stored ?? initial;
  const common = { label: label(options, `Field.${name}`), path: JSON.stringify(path), value };
  if (type === "array" && row) {
    const rows = (Array.isArray(value) ? value : []).map((each, at) =>
      rowView(row, each, [...path, at], name, options),
    );
    const add = t("EA.Form.AddTo", { list: common.label });
    return { ...common, value: null, list: { rows, add, kinds: optionsView(kindLabels(row, options), "") } };
  }
  if (entries)
    return { ...common, value: null, group: fieldsView(entries, isBranch(value) ? value : {}, path, options) };
  if (type === "boolean") return { ...common, checkbox: true };
  if (type === "number") return { ...common, number: { min: min ?? -9999, max: max ?? 9999 } };
  const choices =
    type === "picklist"
      ? Object.fromEntries(
          (values ?? []).map((each) => [String(each), label(options, `Choice.${name}.${String(each)}`)]),
        )
      : options.choices?.[name];
  if (!choices) return common;
  // A value that is not on the list is shown as it is, not as the first choice.
  return {
    ...common,
    select: optionsView({ ...choices, ...(!(String(value) in choices) && { [String(value)]: String(value) }) }, value),
  };
}

/** Data for the `ea-form` partial. Rich text and maps are left to the sheet. */
export const fieldsView = (
  entries: Record<string, v.GenericSchema>,
  stored: Record<string, unknown>,
  path: FormPath,
  options: FormOptions,
): object[] =>
  Object.entries(entries)
    .filter(([name, schema]) => {
      const { type, html } = describe(schema);
      return !html && type !== "literal" && type !== "record" && !options.hidden?.includes(name);
    })
    .map(([name, schema]) => fieldView(schema, stored[name], [...path, name], name, options));

/** What is wrong with the rows of an Item's lists. The rules pass over such rows. */
export const problemsIn = (
  entries: Record<string, v.GenericSchema>,
  stored: Record<string, unknown>,
  options: FormOptions,
) =>
  Object.entries(entries).flatMap(([name, schema]) => {
    const { type, row } = describe(schema);
    const rows: unknown = stored[name];
    return (type === "array" && row && Array.isArray(rows) ? rows : []).flatMap((value, at) => {
      const problem = row && problemWith(row, value, options);
      return problem ? t("EA.Form.Problem", { list: label(options, `Field.${name}`), number: at + 1, problem }) : [];
    });
  });
