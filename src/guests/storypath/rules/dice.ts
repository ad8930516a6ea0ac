/** Reading a pool of d10s, and its exact odds. */
import { sum } from "../../../rules/engine/schema";
import type { Modifier, Roll } from "./schema";

export const SIDES = 10;
export const MAX_POOL = 50;
export const MAX_DIFFICULTY = 20;

export const targetNumberFor = (isMighty: boolean): number => (isMighty ? 7 : 8);

export const totalOf = (modifiers: Modifier[], kind: Modifier["kind"]): number =>
  sum(modifiers.filter((each) => each.kind === kind).map(({ amount }) => amount));

type Terms = Pick<Roll, "targetNumber" | "modifiers" | "difficulty">;

export interface Reading {
  /** With Enhancements. */
  successes: number;
  /** Less those that buy off Complications. */
  net: number;
  /** With Complications. */
  needed: number;
  outcome: "success" | "failure" | "botch" | "open";
  /** Left for Stunts. */
  spare: number;
}

export function readRoll(roll: Terms & Pick<Roll, "faces"> & Partial<Pick<Roll, "stunts">>): Reading {
  const { faces, targetNumber, modifiers, difficulty, stunts = [] } = roll;
  const rolled = faces.filter((face) => face >= targetNumber).length;
  const successes = rolled && rolled + totalOf(modifiers, "enhancement");
  const complications = totalOf(modifiers, "complication");
  const needed = (difficulty ?? 0) + complications;
  const tally = { successes, net: Math.max(0, successes - complications), needed, spare: 0 };
  if (!rolled) return { ...tally, outcome: faces.includes(1) ? "botch" : "failure" };
  if (difficulty === null) return { ...tally, outcome: "open" };
  if (successes < needed) return { ...tally, outcome: "failure" };
  return { ...tally, outcome: "success", spare: successes - needed - sum(stunts.map(({ cost }) => cost)) };
}

/** Exact chances from 0 to 1. `stunt` is a success with at least one to spare. */
export function rollOdds(pool: number, { targetNumber, modifiers, difficulty }: Terms) {
  const hit = (SIDES + 1 - targetNumber) / SIDES;
  const none = (1 - hit) ** pool;
  const needed = (difficulty ?? 0) + totalOf(modifiers, "complication") - totalOf(modifiers, "enhancement");
  const odds = { success: 0, stunt: 0, botch: none - (1 - hit - 1 / SIDES) ** pool };
  for (let hits = 1, chance = none; hits <= pool; hits++) {
    chance *= ((pool - hits + 1) / hits) * (hit / (1 - hit));
    if (hits >= needed) odds.success += chance;
    if (hits > needed) odds.stunt += chance;
  }
  return odds;
}
