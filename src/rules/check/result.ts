import { sum } from "../engine/schema";
import { text, type Words } from "../engine/text";
import { bonusOf, forcedRerollsOf, has, inForce, lostOf, poolSize, type Setup } from "./modifiers";
import { oddsOf, type Odds } from "./odds";
import { gradeOf, judge, succeeded, type Outcome } from "./read";
import type { Check, Die } from "./schema";

export interface Result {
  successes: number;
  /** Null until there is a Difficulty. */
  outcome: Outcome | null;
}

export const isHit = ({ face, step }: Die): boolean => !!step || gradeOf(face) === "success";

/** The Partials that are not converted. */
export const partialsOf = (dice: Die[]): Die[] => dice.filter((die) => !die.step && gradeOf(die.face) === "partial");

type Judged = Setup & { vetoed?: boolean; withheld?: boolean };

/** Support lifts a failure that the sheet forces, and not one that the Host or the roller chose. */
export const mayBeSupported = (check: Judged): boolean =>
  !check.vetoed && !check.withheld && has(check, "forcedFailure") && !has(check, "supported");

export const isForcedFailure = (check: Judged): boolean => !!check.vetoed || !!check.withheld || mayBeSupported(check);

export const allowsConversion = (check: Judged): boolean =>
  !isForcedFailure(check) && !has(check, "noConversion") && !has(check, "allSuccesses");

/** The result if `hits` of `pool` dice were Successes or converted Partials. */
export function resultWith(check: Judged, pool: number, hits: number): Result {
  if (isForcedFailure(check)) return { successes: 0, outcome: "failure" };
  const { difficulty, criticalsBeatAny } = check;
  const terms = { difficulty: difficulty ?? 1, bonus: bonusOf(check), lost: lostOf(check) };
  const isSure = has(check, "allSuccesses");
  const { successes, outcome } = judge(pool, isSure ? pool : hits, {
    ...terms,
    criticalsBeatAny: criticalsBeatAny || (isSure && !check.contested),
  });
  if (difficulty === null) return { successes, outcome: null };
  if (outcome === "success" && pool > 0 && has(check, "successIsCritical"))
    return { successes, outcome: "criticalSuccess" };
  return { successes, outcome: outcome === "criticalFailure" && has(check, "noCriticalFailure") ? "failure" : outcome };
}

/** The result as it stands, or after `more` further conversions. */
export const resultOf = (check: Check, more = 0): Result =>
  resultWith(check, check.dice.length, check.dice.filter(isHit).length + more);

/** The fewest further conversions that give an outcome passing `test`, or null if none do. */
export function conversionsFor(check: Check, test: (outcome: Outcome | null) => boolean): number | null {
  const most = allowsConversion(check) ? partialsOf(check.dice).length : 0;
  for (let more = 0; more <= most; more++) if (test(resultOf(check, more).outcome)) return more;
  return null;
}

/** Exact odds for a roller who converts up to `conversions` Partials. */
export function oddsFor(setup: Setup, conversions: number): Odds {
  const pool = poolSize(setup);
  const dice = { pool, forcedRerolls: forcedRerollsOf(setup), conversions: allowsConversion(setup) ? conversions : 0 };
  return oddsOf(dice, (hits) => resultWith(setup, pool, hits).outcome);
}

/** Sentiment that a check earns. `tag` is letters only, and tells its awards apart. */
export interface Award {
  tag: string;
  amount: number;
  reason: Words;
}

export const HARD_TASK = 3;

/** What the Audience makes of a check. While it is open, only its steps count. */
export function awardsFor(check: Check): Award[] {
  if (check.struck || check.blind) return [];
  const outcome = check.open ? null : resultOf(check).outcome;
  const steps = check.dice.filter(({ step }) => step).length;
  const hard = succeeded(outcome) && (check.difficulty ?? 0) >= HARD_TASK;
  const consolations = outcome && !succeeded(outcome) ? inForce(check, "sentimentOnFailure") : [];
  const awards = [
    { tag: "steps", amount: steps, reason: text("EA.Reason.Steps", { count: steps }) },
    { tag: "hard", amount: Number(hard), reason: text("EA.Reason.Hard") },
    { tag: "triumph", amount: outcome === "criticalSuccess" ? 2 : 0, reason: text("EA.Outcome.criticalSuccess") },
    { tag: "disaster", amount: outcome === "criticalFailure" ? -2 : 0, reason: text("EA.Outcome.criticalFailure") },
    ...consolations.map(({ amount, source }, at) => ({ tag: `pity${"x".repeat(at)}`, amount, reason: source })),
  ];
  const earned = Math.max(0, sum(awards.map(({ amount }) => amount)));
  const doubled = inForce(check, "doubleSentiment").map(({ source }) => ({
    tag: "double",
    amount: earned,
    reason: source,
  }));
  return [...awards, ...doubled].filter(({ amount }) => amount);
}
