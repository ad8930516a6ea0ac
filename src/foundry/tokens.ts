/** Targets, bars and status icons. */
import { holderId } from "./documents";
import { world, type Data } from "./system";

export interface Status {
  id: string;
  /** A language key, or plain text. */
  name: string;
  img: string;
  hud?: boolean;
}

export interface StatusEffect {
  readonly parent: Actor.Implementation | Item.Implementation | null;
  readonly statuses: ReadonlySet<string>;
}

/** The ids by which the rules know the tokens that this user has targeted. */
export const targetedIds = (): string[] =>
  [...world().user.targets].flatMap(({ actor }) => (actor ? holderId(actor) : []));

export const selectedIds = (): string[] =>
  (canvas?.tokens?.controlled ?? []).flatMap(({ actor }) => (actor ? holderId(actor) : []));

/** The tokens of the scene that the players are on. */
export const tokensInPlay = (): { actor: Actor.Implementation | null; hidden: boolean }[] =>
  world().scenes.active?.tokens.contents ?? [];

/** Lists what a token's bars can show. */
export function trackAttributes(types: string[], attributes: { bar: string[]; value: string[] }): void {
  for (const type of types) (CONFIG.Actor.trackableAttributes as Data)[type] = attributes;
}

/** Adds `system[name]`, worked out on each read. It is no field of the schema, so Foundry's HUD cannot edit it. */
export function deriveAttribute(types: string[], name: string, read: (actor: Actor.Implementation) => unknown): void {
  for (const type of types)
    Object.defineProperty(((CONFIG.Actor.dataModels as Data)[type] as { prototype: object }).prototype, name, {
      get(this: { parent: Actor.Implementation }) {
        return read(this.parent);
      },
    });
}

export function refreshBars(): void {
  for (const token of canvas?.tokens?.placeables ?? []) token.renderFlags.set({ refreshBars: true });
}

/** With a fixed `_id`, an Actor cannot get the same status twice. */
export function addStatus(status: Status): void {
  if (CONFIG.statusEffects.some(({ id }) => id === status.id)) return;
  CONFIG.statusEffects.push({
    ...status,
    _id: status.id
      .replace(/[^a-z\d]/gi, "")
      .padEnd(16, "0")
      .slice(0, 16),
  });
}

export const defeatedStatus = (): string => CONFIG.specialStatusEffects.DEFEATED;

export const setStatus = (actor: Actor.Implementation, id: string): Promise<unknown> =>
  actor.toggleStatusEffect(id, { active: true, overlay: id === defeatedStatus() });

/** Unlike Foundry's toggle, this also takes off a status that is no longer registered. */
export async function clearStatus(actor: Actor.Implementation, id: string): Promise<void> {
  for (const effect of actor.effects.filter(({ statuses }) => statuses.size === 1 && statuses.has(id)))
    await effect.delete();
}
