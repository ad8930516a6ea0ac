/** Every difference between Foundry v13 and v14. */
import { readSetting } from "./settings";
import { world } from "./system";

interface Operators {
  ForcedDeletion: new () => object;
  ForcedReplacement: { create(value: unknown): object };
}

const isV14 = () => world().release.generation >= 14;
const operators = () => (foundry.data as unknown as { operators: Operators }).operators;
const withPrefix = (path: string[], prefix: string) => [...path.slice(0, -1), prefix + String(path.at(-1))].join(".");

/** The key and value of an update that deletes what is at `path`. */
export const deletion = (path: string[]): [string, unknown] =>
  isV14() ? [path.join("."), new (operators().ForcedDeletion)()] : [withPrefix(path, "-="), null];

/** The key and value of an update that replaces an object instead of merging into it. */
export const replacement = (path: string[], value: unknown): [string, unknown] =>
  isV14() ? [path.join("."), operators().ForcedReplacement.create(value)] : [withPrefix(path, "=="), value];

/** This user's roll mode under v14's names: public, ic, gm, blind, self, or one that a module added. */
export const rollMode = (): string =>
  isV14() ? String(readSetting("messageMode", "core")) : String(readSetting("rollMode", "core")).replace(/roll$/, "");
