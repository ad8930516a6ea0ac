/** Targets and status icons. */
import { holderId } from "./documents";
import { world } from "./system";

export interface Status {
  id: string;
  /** A language key. */
  name: string;
  img: string;
}

export interface StatusEffect {
  readonly parent: Actor.Implementation | Item.Implementation | null;
  readonly statuses: ReadonlySet<string>;
}

/** The ids by which the rules know the tokens that this user has targeted. */
export const targetedIds = (): string[] =>
  [...world().user.targets].flatMap(({ actor }) => (actor ? holderId(actor) : []));

/** With a fixed `_id`, an Actor cannot get the same status twice. */
export function addStatus(status: Status): void {
  CONFIG.statusEffects.push({
    ...status,
    _id: status.id
      .replace(/[^a-z\d]/gi, "")
      .padEnd(16, "0")
      .slice(0, 16),
  });
}

export const defeatedStatus = (): string => CONFIG.specialStatusEffects.DEFEATED;

export const setStatus = (actor: Actor.Implementation, id: string, active: boolean): Promise<unknown> =>
  actor.toggleStatusEffect(id, { active, overlay: id === defeatedStatus() });
