import * as v from "valibot";
import type { Data } from "../foundry/system";
import { isBranch, valueAt, type Path } from "../rules/engine/changes";
import { copyOf } from "../rules/engine/world";
import type { SystemSchema } from "./stored-game";

export interface Salvaged {
  output: Data;
  /** What had to be passed over. */
  lost: Path[];
}

/** The smallest piece whose removal mends an issue: its row of a map, or else its field, which then starts afresh. */
function pieceWith(schema: SystemSchema, issue: v.BaseIssue<unknown>): Path {
  const steps = (issue.path ?? []).map(({ key }) => String(key));
  let entries: v.ObjectEntries | undefined = schema.entries;
  for (const [at, step] of steps.entries()) {
    const field = entries[step] as { wrapped?: { type: string; entries?: v.ObjectEntries } } | undefined;
    if (field?.wrapped?.type === "record") return steps.slice(0, at + 2);
    entries = field?.wrapped?.entries;
    if (!entries) return steps.slice(0, at + 1);
  }
  return steps;
}

/** Reads what can be read of hand-edited data. The data is left as it is. */
export function salvage(schema: SystemSchema, system: unknown): Salvaged {
  // A copy, since what the rules read is frozen and Foundry goes on changing its source.
  const fields = Object.entries(isBranch(system) ? system : {}).filter(([name]) => name in schema.entries);
  const copy = copyOf(Object.fromEntries(fields));
  const { success, output, issues } = v.safeParse(schema, copy);
  if (success) return { output, lost: [] };
  const lost = [
    ...new Map(issues.map((issue) => pieceWith(schema, issue)).map((path) => [path.join(), path])).values(),
  ];
  for (const path of lost) {
    const parent = valueAt(copy, path.slice(0, -1));
    if (isBranch(parent)) Reflect.deleteProperty(parent, String(path.at(-1)));
  }
  return { output: v.parse(schema, copy), lost };
}
