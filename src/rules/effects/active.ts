import { archetypesOf, featuresOf } from "../archetypes/held";
import type { Attribute } from "../attributes";
import { conflictsOf } from "../conflicts/held";
import { nameOf } from "../conflicts/name";
import { plain, remembered } from "../engine/drafts";
import type { Words } from "../engine/text";
import { activeMarks } from "./marks";
import type { Conflict, Contestant, State } from "../state";
import { ownEffectsOf } from "./own";
import type { Effect } from "./schema";

/** An effect that a contestant has now, and where it comes from. */
export interface Active<E extends Effect = Effect> {
  effect: E;
  /** The id of the item or the mark. */
  from: string;
  /** Its place in that list of effects. */
  index: number;
  /** The item's key, by which limits are counted. A mark has none. */
  key: string;
  source: Words;
  img: string;
  tier: number;
}

export const holdsAt = ({ fromTier, toTier }: Effect, tier: number): boolean => fromTier <= tier && tier <= toTier;

export const bearsOn = (effect: Effect, attribute: Attribute): boolean =>
  !("attribute" in effect) || effect.attribute === "any" || effect.attribute === attribute;

export const amountAt = (effect: { amount: number; perTier: boolean }, tier: number): number =>
  effect.amount * (effect.perTier ? tier : 1);

/** The Tier 2 Conflict that acts as Tier 1, if a feature allows one: the one chosen, or else the oldest. */
export function dulledConflictOf(actor: Contestant): Conflict | undefined {
  if (!ownEffectsOf(actor, "dulledConflict").length) return undefined;
  const eligible = conflictsOf(actor).filter(({ system }) => system.tier === 2);
  return eligible.find(({ id }) => id === actor.system.dulled) ?? eligible[0];
}

export const isDicePenalty = (effect: Effect): boolean =>
  (effect.kind === "ability" &&
    effect.does.some((action) => action.kind === "mark" && action.effects.some(isDicePenalty))) ||
  effect.kind === "forcedRerolls" ||
  effect.kind === "fatigue" ||
  ((effect.kind === "dice" || effect.kind === "successes") && effect.amount < 0);

const carriersAmong = remembered((items: Contestant["items"]) => [
  ...conflictsOf({ items }).map((item) => ({ from: item.id, source: nameOf(item), img: item.img, ...item.system })),
  ...[...archetypesOf({ items }), ...featuresOf({ items })].map(({ id, name, img, system }) => ({
    from: id,
    source: name,
    img,
    tier: 1,
    ...system,
  })),
]);

function effectsOn(state: State, actor: Contestant): Active[] {
  const dulled = dulledConflictOf(actor)?.id;
  const carriers = [
    ...carriersAmong(plain(actor.items)),
    ...activeMarks(state, actor).map((mark) => ({ from: mark.id, key: "", img: "", tier: 1, ...plain(mark) })),
  ];
  const isShielded = carriers.some(({ effects, tier }) =>
    effects.some((effect) => effect.kind === "uninterruptible" && holdsAt(effect, tier)),
  );
  return carriers
    .filter((carrier) => !(isShielded && "hostile" in carrier && carrier.hostile))
    .flatMap(({ effects, from, key, source, img, tier: held }) =>
      effects.flatMap((effect, index) => {
        const tier = from === dulled && isDicePenalty(effect) ? 1 : held;
        return holdsAt(effect, tier) ? [{ effect, from, index, key, source, img, tier }] : [];
      }),
    );
}

const effectsIn = remembered((state: State) => remembered((actor: Contestant) => effectsOn(state, actor)));

export const activeEffects = (state: State, actor: Contestant): readonly Active[] => effectsIn(state)(actor);

export const activeOfKind = <K extends Effect["kind"]>(state: State, actor: Contestant, kind: K) =>
  activeEffects(state, actor).filter(
    (active): active is Active<Extract<Effect, { kind: K }>> => active.effect.kind === kind,
  );
