/** Steps from one stored format to the next, on plain data. template.json records the current one. */
type System = Record<string, unknown>;

/** Changes a document's `system` in place. `type` is its Actor, Item or message type. */
export type Step = (system: System, type: string) => void;

/** The first step leads from format 1 to 2. A released step is never edited or removed. */
const STEPS: Step[] = [];

export const FORMAT = STEPS.length + 1;

/**
 * `system` in the latest format. It is returned as it is if it needs no step, if it is from a later format, if it is a
 * partial update (which names no format), or if a step fails.
 */
export function migrate(system: System, type: string, steps = STEPS): System {
  const { formatVersion: format } = system;
  if (typeof format !== "number" || format > steps.length) return system;
  const next = structuredClone(system);
  try {
    for (const step of steps.slice(Math.max(0, format - 1))) step(next, type);
  } catch (error) {
    console.warn(error);
    return system;
  }
  return { ...next, formatVersion: steps.length + 1 };
}

export function migrateInPlace(system: System, type: string): System {
  const next = migrate(system, type);
  if (next === system) return system;
  for (const key of Object.keys(system)) Reflect.deleteProperty(system, key);
  return Object.assign(system, next);
}
