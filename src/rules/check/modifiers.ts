import { poolOf, type Attribute } from "../attributes";
import { activeEffects, amountAt, bearsOn, type Active } from "../effects/active";
import { boostModifiers, chosenBoosts } from "../effects/before-roll";
import { sum } from "../engine/schema";
import { text } from "../engine/text";
import { isThisScene } from "../season/clock";
import type { Contestant, State } from "../state";
import { purposeKind } from "./purposes";
import { MODIFIER_KINDS, type Check, type Modifier, type Purpose } from "./schema";

/** A check before its dice: all that its odds depend on. */
export type Setup = Pick<
  Check,
  "attribute" | "difficulty" | "base" | "modifiers" | "circumstances" | "criticalsBeatAny" | "contested"
>;

/** Circumstances are words that a Host writes, so they match whatever their case or spacing. */
export const circumstanceOf = (words: string): string => words.trim().replace(/\s+/g, " ").toLowerCase();

export const counts = ({ circumstances }: Setup, { circumstance }: Modifier): boolean =>
  !circumstance || circumstances.includes(circumstance);

export const inForce = (setup: Setup, kind: Modifier["kind"]): Modifier[] =>
  setup.modifiers.filter((modifier) => modifier.kind === kind && counts(setup, modifier));

export const has = (setup: Setup, kind: Modifier["kind"]): boolean => inForce(setup, kind).length > 0;

const amounts = (setup: Setup, kind: Modifier["kind"]) => inForce(setup, kind).map(({ amount }) => amount);

export const poolSize = (setup: Setup): number =>
  Math.max(0, setup.base + sum(amounts(setup, "dice")) + sum(amounts(setup, "fatigue")));

export const forcedRerollsOf = (setup: Setup): number => sum(amounts(setup, "forcedRerolls"));

export const bonusOf = (setup: Setup): number => sum(amounts(setup, "successes").filter((amount) => amount > 0));

export const lostOf = (setup: Setup): number => sum(amounts(setup, "successes").map((amount) => Math.max(0, -amount)));

/** The circumstances that would make a difference to this check. */
export const circumstancesOffered = ({ modifiers }: Setup): string[] => [
  ...new Set(modifiers.flatMap(({ circumstance }) => circumstance ?? [])),
];

function modifierFrom(state: State, actor: Contestant, { effect, from, source, tier }: Active): Modifier | undefined {
  const kind = MODIFIER_KINDS.find((each) => each === effect.kind);
  if (!kind) return undefined;
  let amount = "perTier" in effect ? amountAt(effect, tier) : 0;
  if (kind === "fatigue") {
    const tiring = (check: Check) =>
      isThisScene(state, check) && inForce(check, kind).some((each) => each.from === from);
    amount = 0 - amount * Object.values(actor.system.checks).filter(tiring).length;
  }
  const circumstance = "circumstance" in effect ? circumstanceOf(effect.circumstance) : "";
  return { kind, amount, source, from, ...(circumstance && { circumstance }) };
}

/** Everything on a contestant's sheet that bears on a check. Like modifiers from one source are added into one. */
function modifiersFor(state: State, actor: Contestant, attribute: Attribute): Modifier[] {
  const modifiers: Modifier[] = [];
  for (const active of activeEffects(state, actor)) {
    const modifier = bearsOn(active.effect, attribute) && modifierFrom(state, actor, active);
    if (!modifier) continue;
    const twin = modifiers.find(
      ({ kind, from, circumstance }) =>
        kind === modifier.kind && from === modifier.from && circumstance === modifier.circumstance,
    );
    if (twin) twin.amount += modifier.amount;
    else modifiers.push(modifier);
  }
  return modifiers;
}

export interface Intent {
  attribute: Attribute;
  difficulty: number | null;
  /** Dice bought with Destiny Dice. */
  destiny: number;
  circumstances: string[];
  /** The abilities used as part of the roll, each by its `boostId`. */
  features?: string[];
  purpose?: Purpose;
}

export function setUp(state: State, actor: Contestant, { attribute, difficulty, destiny, ...intent }: Intent): Setup {
  const modifiers = modifiersFor(state, actor, attribute);
  if (destiny) modifiers.unshift({ kind: "dice", amount: destiny, source: text("EA.Destiny.Name") });
  for (const boost of chosenBoosts(state, actor, attribute, intent.features))
    modifiers.push(...boostModifiers(actor, boost));
  const circumstances = [...new Set(intent.circumstances.map(circumstanceOf))];
  const { criticalsBeatAny } = state.settings;
  const setup = {
    attribute,
    difficulty,
    base: poolOf(actor.system.points[attribute]),
    modifiers,
    circumstances,
    criticalsBeatAny,
  };
  if (intent.purpose) purposeKind(intent.purpose).shape(state, actor, setup, intent.purpose.id);
  return setup;
}
