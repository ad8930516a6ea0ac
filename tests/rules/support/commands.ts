// Shorthand that works on any kind of show.
import { ITEM_SCHEMAS } from "../../../src/rules/schemas";
import { itemFrom } from "./memory-table";

export const toHost = { whisper: ["host"] };
export const host = (show, type, input = {}) => show.run("host", { type, ...input });
export const ability = (show, actor, item, on, picks = {}) => ({
  type: "useAbility",
  actor,
  item,
  effect: 0,
  picks,
  on: on && show.on(on),
});

export function homebrew(show, actor, ...effects) {
  const item = itemFrom(ITEM_SCHEMAS, { type: "feature", name: "Homebrew", system: { key: "homebrew", effects } });
  show.edit(`actors.${actor}.items.homebrew`, item);
}
