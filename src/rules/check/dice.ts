/** Changes to a check's dice. They work alike on a blind check, whose dice are in the secrets. */
import { returnStep } from "../conflicts/steps";
import type { Turn } from "../engine/command";
import { refuse } from "../engine/text";
import { secretsOf } from "../engine/world";
import { isThisScene } from "../season/clock";
import type { Contestant, State } from "../state";
import { forcedRerollsOf } from "./modifiers";
import { rerollsDue } from "./odds";
import { gradeOf } from "./read";
import type { Check, Die, Step } from "./schema";

export const diceOf = (state: State, check: Check): Die[] =>
  check.blind ? (secretsOf(state).dice[check.id] ?? refuse("EA.Refusal.Locked")) : check.dice;

export const stepsOf = ({ dice, wasted }: Check): Step[] => [...dice.flatMap(({ step }) => step ?? []), ...wasted];

export const rollFor = (check: Check, turn: Turn, count: number): number[] =>
  turn.roll(count, { sealed: !!check.blind, card: check.id });

export function unconvert(actor: Contestant, die: Die): void {
  if (die.step) returnStep(actor, die.step);
  delete die.step;
}

/** A new Partial lets the roller convert again, while the scene lasts. */
export function reopen(state: State, check: Check): void {
  check.open ||= isThisScene(state, check);
}

/** Gives a die a new face. A conversion whose die is replaced returns its step. */
export function setFace(state: State, actor: Contestant, check: Check, die: Die, face: number): void {
  unconvert(actor, die);
  die.was = [...(die.was ?? []), die.face];
  die.face = face;
  if (gradeOf(face) === "partial") reopen(state, check);
}

/** Rolls more dice into a check, or takes its last ones away. */
export function resize(state: State, actor: Contestant, check: Check, turn: Turn, size: number): void {
  const dice = diceOf(state, check);
  for (const die of dice.splice(size)) unconvert(actor, die);
  const faces = rollFor(check, turn, size - dice.length);
  dice.push(...faces.map((face) => ({ face })));
  if (faces.some((face) => gradeOf(face) === "partial")) reopen(state, check);
}

/** Rerolls Success dice, each once, for the forced rerolls beyond the `done` that were already made. */
export function forceRerolls(state: State, actor: Contestant, check: Check, turn: Turn, done = 0): void {
  const dice = diceOf(state, check);
  const successes = dice.filter(({ face }) => gradeOf(face) === "success");
  const due = rerollsDue(dice.length, successes.length, Math.max(0, forcedRerollsOf(check) - done));
  const chosen = successes.filter(({ was }) => !was).slice(0, due);
  rollFor(check, turn, chosen.length).forEach((face, at) => {
    if (chosen[at]) setFace(state, actor, check, chosen[at], face);
  });
}
