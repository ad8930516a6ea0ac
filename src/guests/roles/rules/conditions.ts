import { remove } from "../../../rules/engine/schema";
import { refuse, text } from "../../../rules/engine/text";
import { AFFLICTIONS } from "./schema";
import type { Being } from "./state";

/** What can be set by hand, and shows on a token. */
export const CONDITIONS = [
  ...AFFLICTIONS,
  "redeemed",
  "surprised",
  "hidden",
  "rushing",
  "fleeing",
  "defended",
  "assisted",
  "commanded",
  "favoured",
  "illFated",
  "focused",
] as const;

/** `shaken` is a hit taken in focus, with its damage as `level`, until the roll to keep that focus. */
export type Condition = (typeof CONDITIONS)[number] | "shaken";
type Given = Being["system"]["conditions"][string];

/** These are used up by the next roll. */
export const FOR_ONE_ROLL = ["assisted", "favoured", "illFated"] as const;

export const conditionName = (condition: string) => text(`EA.Roles.Condition.${condition}.Name`);

export const suffers = ({ system }: Being, ...conditions: Condition[]): boolean =>
  conditions.some((condition) => condition in system.conditions);

export function inflict({ system }: Being, condition: Condition, given: Partial<Given> = {}): void {
  system.conditions[condition] = { by: "", level: 1, rank: 1, count: 0, ...given };
  if (condition === "redeemed") remove(system.conditions, "damned");
  if (condition === "damned") remove(system.conditions, "redeemed");
}

/** For conditions that come in levels, such as help from two allies. */
export function stack(actor: Being, condition: Condition, by = ""): void {
  inflict(actor, condition, { by, count: levelsOf(actor, condition) + 1 });
}

export const levelsOf = (actor: Being, condition: Condition): number =>
  suffers(actor, condition) ? Math.max(1, actor.system.conditions[condition]?.count ?? 1) : 0;

export function lift({ system }: Being, ...conditions: Condition[]): void {
  for (const condition of conditions) remove(system.conditions, condition);
}

export const isOut = (actor: Being): boolean =>
  actor.system.health === "downed" || actor.system.health === "dead" || suffers(actor, "subdued", "comatose");

/** They cannot roll to dodge. */
export const isHeldStill = (actor: Being): boolean => isOut(actor) || suffers(actor, "surprised", "stunned", "trapped");

export function assertAble(actor: Being): void {
  if (isOut(actor)) refuse("EA.Roles.Refusal.Out", { name: actor.name });
  if (suffers(actor, "stunned")) refuse("EA.Roles.Refusal.Stunned", { name: actor.name });
}
