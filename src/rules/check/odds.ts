import { readNumber } from "../engine/schema";
import { judge, MAX_POOL, readTerms, succeeded, type Terms } from "./read";

export interface Pool {
  pool: number;
  forcedRerolls?: number;
  /** The roller converts as many Partials as they have, up to this many. */
  conversions?: number;
}

export interface Odds {
  success: number;
  criticalSuccess: number;
  criticalFailure: number;
}

/** Visits each count of Successes and Partials that `dice` dice can show, with its chance. */
function eachSplit(dice: number, visit: (successes: number, partials: number, chance: number) => void): void {
  // Each grade has one chance in three, so a split's chance is its multinomial coefficient over 3^dice.
  let withoutPartials = 3 ** -dice;
  for (let successes = 0; successes <= dice; successes++) {
    let chance = withoutPartials;
    for (let partials = 0; successes + partials <= dice; partials++) {
      visit(successes, partials, chance);
      chance *= (dice - successes - partials) / (partials + 1);
    }
    withoutPartials *= (dice - successes) / (successes + 1);
  }
}

/** How many Success dice must be rerolled. A roll of nothing but Successes is left alone. */
export const rerollsDue = (pool: number, successes: number, forcedRerolls: number): number =>
  successes === pool ? 0 : Math.min(successes, forcedRerolls);

/** The chance of each number of hits (Success dice and converted Partials), from none to the whole pool. */
export function hitChances({ pool, forcedRerolls = 0, conversions = 0 }: Pool): number[] {
  const chances = new Array<number>(pool + 1).fill(0);
  eachSplit(pool, (successes, partials, chance) => {
    const rerolled = rerollsDue(pool, successes, forcedRerolls);
    eachSplit(rerolled, (newSuccesses, newPartials, newChance) => {
      const hits = successes - rerolled + newSuccesses + Math.min(conversions, partials + newPartials);
      chances[hits] = (chances[hits] ?? 0) + chance * newChance;
    });
  });
  return chances;
}

/** Adds up the chances of the outcomes that `outcomeOf` gives for each number of hits. */
export function oddsOf(pool: Pool, outcomeOf: (hits: number) => ReturnType<typeof judge>["outcome"] | null): Odds {
  const odds = { success: 0, criticalSuccess: 0, criticalFailure: 0 };
  hitChances(pool).forEach((chance, hits) => {
    const outcome = outcomeOf(hits);
    if (succeeded(outcome)) odds.success = Math.min(1, odds.success + chance);
    if (outcome === "criticalSuccess" || outcome === "criticalFailure")
      odds[outcome] = Math.min(1, odds[outcome] + chance);
  });
  return odds;
}

/** Exact chances from 0 to 1. `success` includes criticals. */
export function checkOdds({ pool, forcedRerolls = 0, conversions = 0, ...given }: Pool & Terms): Odds {
  const terms = readTerms(given);
  const dice = {
    pool: readNumber(pool, "EA.Check.Pool", 0, MAX_POOL),
    forcedRerolls: readNumber(forcedRerolls, "EA.Check.ForcedRerolls", 0, 999),
    conversions: conversions === Infinity ? MAX_POOL : readNumber(conversions, "EA.Check.Converted", 0, 999),
  };
  return oddsOf(dice, (hits) => judge(dice.pool, hits, terms).outcome);
}
