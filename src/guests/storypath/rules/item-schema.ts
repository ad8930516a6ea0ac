/** The Items. What one does is a list of effects, so an Item that a user writes works like one that we ship. */
import * as v from "valibot";
import { flag, html, lenientListOf, line, oneOf, whole, type Entries } from "../../../rules/engine/schema";
import { itemFields, type Item } from "../../../rules/engine/world";

/** By Arena (Mental, Physical, Social), and within each by Approach (Force, Finesse, Resilience). */
export const ATTRIBUTES = [
  "intellect",
  "cunning",
  "resolve",
  "might",
  "dexterity",
  "stamina",
  "presence",
  "manipulation",
  "composure",
] as const;
export const BANDS = ["engaged", "close", "far", "distant"] as const;

const effect = <const K extends string, E extends Entries>(kind: K, entries: E) =>
  v.object({ kind: v.literal(kind), ...entries });
const amount = { amount: whole(1, 1, 20) };
const family = { family: line() };

const effectSchema = v.variant("kind", [
  effect("enhancement", amount),
  effect("dice", amount),
  effect("complication", amount),
  effect("stunt", { text: line() }),
  effect("damage", amount),
  effect("scale", amount),
  effect("mighty", {}),
  effect("endure", amount),
  effect("reach", { band: oneOf(BANDS, "far") }),
  effect("defense", amount),
  effect("boxes", amount),
  effect("channel", family),
  effect("waive", family),
  effect("lend", { ...family, skill: line() }),
]);
export type Effect = v.InferOutput<typeof effectSchema>;

const item = <E extends Entries>(own: E, momentum = 0, uses = 0) =>
  v.object({
    ...itemFields,
    description: html(),
    ...own,
    /** Blank for any. */
    skill: line(),
    attribute: oneOf(["any", ...ATTRIBUTES]),
    /** A circumstance that the roller ticks. */
    when: line(),
    momentum: whole(momentum, 0, 12),
    inspiration: whole(0, 0, 10),
    /** In a session; 0 for no limit. */
    uses: whole(uses, 0, 20),
    effects: lenientListOf(effectSchema),
  });

const carried = { carried: flag(true) };
const asset = { skill: line(), specialty: line() };

export const itemSchemas = {
  storypathPath: item({ assets: lenientListOf(v.object(asset)), contacts: line(), equipment: line(), access: line() }),
  storypathEdge: item({}),
  storypathTrick: item({}, 1),
  storypathBond: item({ partner: line() }, 0, 2),
  storypathChallenge: item({}),
  /** A Boon works only beside a Purview or a channelling Relic of its `family`. */
  storypathPower: item({ sort: oneOf(["gift", "aptitude", "knack", "boon", "purview"]), ...family }),
  storypathRelic: item({ motif: line(), ...carried }),
  storypathGear: item(carried),
};

export type ItemType = keyof typeof itemSchemas;
export type Owned = { [T in ItemType]: Item<v.InferOutput<(typeof itemSchemas)[T]>, T> }[ItemType];
export type Attribute = (typeof ATTRIBUTES)[number];
export type Band = (typeof BANDS)[number];
