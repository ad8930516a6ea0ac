/** Which of a character's Items work, and what they cost. */
import type { Turn } from "../../../rules/engine/command";
import { find, sum } from "../../../rules/engine/schema";
import { refuse, text, type Words } from "../../../rules/engine/text";
import { alike, isHero, setUp, type Skill } from "./characters";
import type { Attribute, Effect, ItemType, Owned } from "./item-schema";
import { spendMomentum } from "./momentum";
import type { Character, State } from "./schema";

const PATH_ADVANTAGE = 2;

export const itemOf = ({ items, name }: Character, item: string): Owned =>
  find(items, item) ?? refuse("EA.Storypath.Refusal.NoItem", { name });

export const effectsOf = <K extends Effect["kind"]>(items: Owned[], kind: K) =>
  items.flatMap(({ system }) => system.effects.filter((each): each is Effect & { kind: K } => each.kind === kind));

const atHand = ({ items }: Character) =>
  Object.values(items).filter(({ system }) => !("carried" in system) || system.carried);

/** The effects of this kind, such as a Relic's, that name a power's family. */
const forFamily = <K extends "channel" | "waive" | "lend">(character: Character, item: Owned, kind: K) =>
  effectsOf(atHand(character), kind).filter(
    (each) => item.type === "storypathPower" && "family" in each && alike(each.family, item.system.family),
  );

function isChannelled(character: Character, item: Owned): boolean {
  if (item.type !== "storypathPower" || item.system.sort !== "boon" || !item.system.family) return true;
  const isItsPurview = ({ system }: Owned) =>
    "sort" in system && system.sort === "purview" && alike(system.family, item.system.family);
  return atHand(character).some(isItsPurview) || forFamily(character, item, "channel").length > 0;
}

export const workingItems = (character: Character): Owned[] =>
  atHand(character).filter((item) => isChannelled(character, item));

export const passiveBonus = (character: Character, kind: "defense" | "boxes"): number =>
  sum(effectsOf(workingItems(character), kind).map(({ amount }) => amount));

/** Momentum is the players', so the Storyguide's characters pay none. */
export function costOf(character: Character, item: Owned) {
  const { momentum, inspiration } = item.system;
  const isFree = forFamily(character, item, "waive").length > 0;
  return { momentum: isFree || !isHero(character) ? 0 : momentum, inspiration: isFree ? 0 : inspiration };
}

/** It has no cost, limit or circumstance, so nobody has to choose it. */
export const isAutomatic = ({ system: { when, momentum, inspiration, uses } }: Owned): boolean =>
  !when && !momentum && !inspiration && !uses;

const STANDING: Effect["kind"][] = ["defense", "boxes", "channel", "waive", "lend"];

/** The working Items that bear on a roll of this Skill and Attribute. */
export const itemsFor = (character: Character, { ref }: Skill, attribute: Attribute): Owned[] =>
  workingItems(character).filter((item) => {
    const { skill, attribute: wanted, effects } = item.system;
    const skills = [skill, ...forFamily(character, item, "lend").map((each) => each.skill)];
    return (
      effects.some(({ kind }) => !STANDING.includes(kind)) &&
      skills.some((each) => !each || alike(each, ref)) &&
      (wanted === "any" || wanted === attribute)
    );
  });

const usedNow = ({ board }: State, { system }: Character) =>
  Object.values(system.uses).filter(({ period }) => period === board.system.session);

export const timesUsed = (state: State, character: Character, of: string): number =>
  usedNow(state, character).filter((use) => use.of === of).length;

export const inspirationOf = (state: State, character: Character): number =>
  Math.max(0, character.system.inspiration - sum(usedNow(state, character).map(({ inspiration }) => inspiration)));

export function assertInspired(state: State, character: Character, cost: number): void {
  const held = inspirationOf(state, character);
  if (cost > held) refuse("EA.Storypath.Refusal.Inspiration", { name: character.name, cost, held });
}

/** Notes a use of `of`, which may be made `limit` times a session (0 for any number). */
export function recordUse(
  state: State,
  character: Character,
  turn: Turn,
  { of, name, limit = 0, inspiration = 0 }: { of: string; name: Words; limit?: number; inspiration?: number },
): void {
  if (limit && timesUsed(state, character, of) >= limit) refuse("EA.Storypath.Refusal.UsedUp", { what: name });
  assertInspired(state, character, inspiration);
  if (!limit && !inspiration) return;
  const use = { ...turn.stamp(), of, inspiration };
  character.system.uses[use.id] = use;
}

export const priceWords = (cost: { momentum: number; inspiration: number }): Words[] =>
  Object.entries(cost).flatMap(([of, count]) => (count ? text(`EA.Storypath.Price.${of}`, { count }) : []));

/** Returns a line that says what was paid, if anything was. */
export function payFor(state: State, character: Character, item: Owned, turn: Turn): Words[] {
  const { momentum, inspiration } = costOf(character, item);
  recordUse(state, character, turn, { of: item.id, name: item.name, limit: item.system.uses, inspiration });
  spendMomentum(state, momentum, turn);
  const price = priceWords({ momentum, inspiration });
  return price.length ? [text("EA.Storypath.Paid", { item: item.name, price })] : [];
}

export function itemOfType(character: Character, item: string, type: ItemType): Owned {
  const found = itemOf(character, item);
  return found.type === type ? found : refuse("EA.Storypath.Refusal.NoItem", { name: character.name });
}

export function pathAdvantage(character: Character, path: Owned, turn: Turn): Words {
  setUp(character, { source: path.name, kind: "enhancement", amount: PATH_ADVANTAGE }, turn);
  return text("EA.Storypath.SetUp.enhancement", { name: character.name, count: PATH_ADVANTAGE });
}
