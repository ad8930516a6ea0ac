/** The text's tables and formulas. */
import { range } from "../../common/rules/lists";
import { DAMAGE_LEVELS, PACES, SOURCES, STATS, type Source } from "./schema";
import type { Blow, Role, State, Stats } from "./state";

export const MAX_STAT = 5;
export const MAX_LEVEL = 21;
export const MAX_ADVANTAGE = 5;
export const MAX_TERRAIN = 7;
export const SLIPS_TO_DISCOVER = 3;
/** From this tier a character is a legend: the last generic abilities open, and minimums double. */
export const LEGEND_TIER = 6;

export const clamp = (value: number, min: number, max: number): number => Math.min(max, Math.max(min, value));

export const tierOf = (level: number): number => Math.ceil(level / 3);

/** Normal 1 to Ascended 5. */
export const rankOf = (source: Source): number => SOURCES.indexOf(source) + 1;

export const gainAt = (level: number) => (["boost", "ability", "generic"] as const)[level % 3] ?? "boost";

/** The XP in all that it takes to reach a level. */
export const xpFor = (track: State["settings"]["xpTrack"], level: number): number =>
  track === "easy" || track === "hard" ? 10 * (level - 1) : (5 * level * (level - 1)) / 2;

export const healthPerLevel = (willpower: number): number => Math.max(1, 5 + willpower);

export function healthState(left: number, full: number) {
  if (left <= 0) return "downed";
  if (left * 10 <= full) return "critical";
  return left * 2 <= full ? "half" : "good";
}

export const taskTier = (total: number): number => clamp(Math.ceil(total / 3), 0, 7);

export const passiveResult = (tier: number, stat: number): number => Math.max(1, tier + stat);

export const isStartingSpread = (stats: Stats): boolean =>
  new Set(STATS.map((stat) => stats[stat]).filter((value) => Math.abs(value) <= 3)).size === STATS.length;

/** Open rolls show their bonus, so stats that nobody has arranged must owe nothing to the role. `roll` rolls one die. */
export function firstSpread(written: Stats, roll: (sides: number) => number[]): Stats {
  if (isStartingSpread(written)) return { ...written };
  const left = range(-3, 3);
  const draw = () => left.splice(left.length > 1 ? (roll(left.length)[0] ?? 1) - 1 : 0, 1)[0];
  return Object.fromEntries(STATS.map((stat) => [stat, draw()])) as Stats;
}

export const damageOf = (level: (typeof DAMAGE_LEVELS)[number]): number => 2 * (DAMAGE_LEVELS.indexOf(level) + 1);

export const fallDamage = (feet: number): number => Math.max(0, Math.floor(feet / 10) - 1) * damageOf("ultimate");

const SHARES = { none: 1, weak: 1, resist: 1 / 2, hardy: 1 / 4, immune: 0 };

export type Guarded = Pick<Role["system"], "source" | "guards" | "guardAll" | "bane">;

/** Of two guards the better one counts. Fractions round up, so only immunity stops a hit altogether. */
export function damageTaken(blow: Pick<Blow, "amount" | "with"> & { type: Source }, body: Guarded): number {
  const banes = body.bane.split(",").flatMap((bane) => bane.trim().toLowerCase() || []);
  if (banes.some((bane) => blow.with.toLowerCase().includes(bane))) return blow.amount * 2;
  const guard = body.guards[blow.type];
  const share = Math.min(SHARES[guard], rankOf(blow.type) <= rankOf(body.source) ? SHARES[body.guardAll] : 1);
  return Math.ceil(blow.amount * share * (guard === "weak" ? 2 : 1));
}

export function terrainEffects(level: number) {
  return {
    disadvantage: Math.min(level, MAX_ADVANTAGE),
    slows: Math.max(0, level - 1),
    reactions: level < 5,
    actionsLost: Math.max(0, level - 5),
  };
}

const FEET = [
  [5, 15],
  [20, 25],
  [30, 50],
  [55, 100],
  [105, 200],
  [205, 500],
  [505, 1000],
] as const;

/** `reach` is in feet, by the number of actions spent on moving. It is an area attack's radius too. */
export function movementOf(pace: (typeof PACES)[number], slows = 0, sneaking = false) {
  const [first, second] = FEET[Math.max(0, PACES.indexOf(pace) - slows)] ?? FEET[0];
  const reach = [first, second, second * 2, second * 4].map((feet) => (sneaking ? Math.floor(feet / 2) : feet));
  return { reach, highJump: first / 5, longJump: second / 5 };
}

/** Each table's results, by the highest face that gives them. */
const LUCK = {
  normal: { failMajor: 1, failMinor: 3, fail: 6, succeed: 9, succeedMinor: 11, succeedMajor: 12 },
  combat: { breaks: 1, misfires: 3, hitsAlly: 6, hitsFoe: 9, hits: 11, negates: 12 },
};

export const luckResult = (table: keyof typeof LUCK, face: number): string =>
  Object.entries(LUCK[table]).find(([, highest]) => face <= highest)?.[0] ?? "";

export const GENERICS = [
  "extraAttack",
  "intimidationFactor",
  "trainedCombatant",
  "hiddenNature",
  "knowYourLore",
  "helpfulAllies",
  "mundaneHobbies",
  "logicalDeduction",
  "rumourMill",
  "iKnowAGuy",
  "fateful",
  "gloom",
  "sacrifice",
  "legendaryFactor",
  "additionalAttack",
] as const;
export type Generic = (typeof GENERICS)[number];

export const genericTier = (generic: Generic): number =>
  GENERICS.indexOf(generic) >= GENERICS.indexOf("gloom") ? LEGEND_TIER : 1;

/** The sixth and seventh abilities of a role wait for those tiers. `place` counts from 0. */
export const abilityTier = (place: number): number => (place + 1 >= LEGEND_TIER ? place + 1 : 1);
