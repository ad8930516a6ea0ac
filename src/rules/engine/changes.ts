import * as v from "valibot";
import { find } from "./schema";

export type Path = string[];

export const pathSchema = v.array(v.pipe(v.string(), v.notValue("__proto__")));
export const changeSchema = v.object({
  path: pathSchema,
  before: v.optional(v.unknown()),
  after: v.optional(v.unknown()),
});

/** One value that differs between two states. An absent `before` or `after` means that there is none. */
export type Change = v.InferOutput<typeof changeSchema>;

export const isBranch = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** The smallest changes that turn `before` into `after`. Lists count as one value, as they do in Foundry. */
export function diff(before: unknown, after: unknown, path: Path = []): Change[] {
  if (before === after) return [];
  if (isBranch(before) && isBranch(after))
    return [...new Set([...Object.keys(before), ...Object.keys(after)])]
      .filter((key) => before[key] !== after[key])
      .flatMap((key) => diff(find(before, key), find(after, key), [...path, key]));
  if (JSON.stringify(before) === JSON.stringify(after)) return [];
  return [{ path, ...(before !== undefined && { before }), ...(after !== undefined && { after }) }];
}

export const valueAt = (root: unknown, path: Path): unknown =>
  path.reduce((value, step) => (isBranch(value) ? find(value, step) : undefined), root);

export const reverse = (changes: Change[]): Change[] =>
  changes.map(({ path, before, after }) => ({ path, before: after, after: before })).reverse();

/** Whether one path lies inside the other. */
export const overlap = (a: Path, b: Path): boolean => a.every((step, at) => at >= b.length || step === b[at]);
