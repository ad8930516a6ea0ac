import type { Conflict } from "../state";

/** What a Conflict is called at a tier. A tier with no name of its own keeps the one under it. */
export function nameOf({ name, system }: Conflict, tier = system.tier): string {
  return [name, system.tier2.name, system.tier3.name].slice(0, tier).findLast(Boolean) ?? name;
}
