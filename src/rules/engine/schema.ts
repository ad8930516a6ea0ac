/**
 * The words in which stored data and commands are described. One description gives the TypeScript type, the
 * validation, Foundry's data fields and the forms.
 */
import * as v from "valibot";
import { refuse, text } from "./text";

export type Entries = v.ObjectEntries;
export type Shape<E extends Entries> = v.InferOutput<v.ObjectSchema<E, undefined>>;

/** Ids and keys become steps of update paths, so they hold no dots. */
export const id = v.pipe(v.string(), v.regex(/^[A-Za-z0-9][\w-]{0,79}$/));

export const line = (initial = "") => v.optional(v.string(), initial);
export const html = () => v.optional(v.pipe(v.string(), v.metadata({ html: true })), "");
export const flag = (initial = false) => v.optional(v.boolean(), initial);
export const whole = (initial: number, min = 0, max = 9999) =>
  v.optional(v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max)), initial);
export const oneOf = <const O extends readonly [string, ...string[]]>(options: O, initial: O[number] = options[0]) =>
  v.optional(v.picklist(options), initial) as v.OptionalSchema<v.PicklistSchema<O, undefined>, O[number]>;
export const listOf = <S extends v.GenericSchema>(element: S) => v.optional(v.array(element), () => []);
export const maybe = <S extends v.GenericSchema>(schema: S) => v.optional(v.nullable(schema), null);

/** Rows by id. Unlike a list, two writers can each add one without losing the other's. */
export const mapOf = <S extends v.GenericSchema>(row: S) => v.optional(v.record(v.string(), row), () => ({}));

/** An object whose fields all have initial values. */
export const group = <E extends Entries>(entries: E) =>
  v.optional(v.object(entries), () => ({}) as v.InferInput<v.ObjectSchema<E, undefined>>) as v.OptionalSchema<
    v.ObjectSchema<E, undefined>,
    () => v.InferInput<v.ObjectSchema<E, undefined>>
  >;

/** A list that leaves out what it cannot read, so that one bad row breaks nothing else. */
export const lenientListOf = <S extends v.GenericSchema>(element: S) =>
  v.optional(
    v.pipe(
      v.array(v.unknown()),
      v.metadata({ row: element }),
      v.transform((rows) =>
        rows.flatMap((row): v.InferOutput<S>[] => {
          const read = v.safeParse(element, row);
          return read.success ? [read.output] : [];
        }),
      ),
    ),
    () => [],
  );

/** Reads a whole number as people and macros give it, or refuses in the name of the field `label`. */
export function readNumber(value: unknown, label: string, min: number, max: number): number {
  const number = typeof value === "string" && value.trim() ? Number(value) : value;
  if (typeof number !== "number" || !Number.isInteger(number) || number < min || number > max)
    refuse("EA.Refusal.Number", { field: text(label), min, max });
  return number;
}

/** A command's whole number. */
export const typedNumber = (label: string, min: number, max: number) =>
  v.pipe(
    v.custom<number | string>(() => true),
    v.transform((value) => readNumber(value, label, min, max)),
  );

/** A command's free text. */
export const typedText = (max = 200) =>
  v.pipe(
    v.string(),
    v.transform((value) => (value.length > max ? refuse("EA.Refusal.TooLong", { max }) : value.trim())),
  );

/** The row with this id. Ids come from users, so inherited properties must not count. */
export const find = <T>(rows: Record<string, T>, key: string): T | undefined =>
  Object.hasOwn(rows, key) ? rows[key] : undefined;

export function remove(rows: Record<string, unknown>, key: string): void {
  Reflect.deleteProperty(rows, key);
}

export function removeWhere<T>(rows: Record<string, T>, test: (row: T, key: string) => boolean): void {
  for (const [key, row] of Object.entries(rows)) if (test(row, key)) remove(rows, key);
}

export const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

/** Rows in the order in which they were made. */
export const inOrder = <T extends { order: number }>(rows: Record<string, T>): T[] =>
  Object.values(rows).sort((a, b) => a.order - b.order);
