/** Exact chances of totals. A list holds the chance of each number of Successes, from 0 up. */
import { forcedRerollsOf, poolSize, type Setup } from "../check/modifiers";
import { hitChances } from "../check/odds";
import { MAX_POOL } from "../check/read";
import { allowsConversion, resultWith } from "../check/result";
import { sum } from "../engine/schema";

export type Chances = number[];

export const certain = (count: number): Chances => [...new Array<number>(count).fill(0), 1];

/** For a check whose dice are not known, by a roller who converts up to `conversions` Partials. */
export function successChances(setup: Setup, conversions: number): Chances {
  const pool = Math.min(MAX_POOL, poolSize(setup));
  const dice = { pool, forcedRerolls: forcedRerollsOf(setup), conversions: allowsConversion(setup) ? conversions : 0 };
  const chances: Chances = [];
  hitChances(dice).forEach((chance, hits) => {
    const { successes } = resultWith(setup, pool, hits);
    chances[successes] = (chances[successes] ?? 0) + chance;
  });
  return Array.from(chances, (chance: number | undefined) => chance ?? 0);
}

export function added(a: Chances, b: Chances): Chances {
  const total = new Array<number>(a.length + b.length - 1).fill(0);
  a.forEach((first, x) => {
    b.forEach((second, y) => (total[x + y] = (total[x + y] ?? 0) + first * second));
  });
  return total;
}

export const atLeast = (chances: Chances, count: number): number => Math.min(1, sum(chances.slice(count)));

/** The chance of a higher total than every one of `others`. */
export const beating = (own: Chances, others: Chances[]): number =>
  Math.min(1, sum(own.map((chance, count) => others.reduce((all, other) => all * sum(other.slice(0, count)), chance))));

/** The chance of a higher total than at least one of `others`, which is all that a race asks. */
export const escaping = (own: Chances, others: Chances[]): number =>
  Math.min(
    1,
    sum(
      own.map(
        (chance, count) => chance * (1 - others.reduce((all, other) => all * (1 - sum(other.slice(0, count))), 1)),
      ),
    ),
  );
