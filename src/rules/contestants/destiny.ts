import { addEntry, totalOf } from "../audience/entries";
import type { Turn } from "../engine/command";
import { refuse, type Words } from "../engine/text";
import type { Contestant, State } from "../state";
import type { Entry } from "./schema";

export const DESTINY_REFILL = 3;

export const destinyOf = (state: State, actor: Contestant): number => DESTINY_REFILL + totalOf(state, actor, "destiny");

export function payDestiny(
  state: State,
  actor: Contestant,
  turn: Turn,
  count: number,
  why: Pick<Entry, "reason" | "check">,
): void {
  if (!count) return;
  const held = destinyOf(state, actor);
  if (held < count) refuse("EA.Refusal.Destiny", { name: actor.name, count, held });
  addEntry(state, actor, turn, { of: "destiny", amount: -count, spent: true, ...why });
}

/** A gift or a loss. A loss stops at 0; the amount that really changed hands is returned. */
export function gainDestiny(state: State, actor: Contestant, turn: Turn, wanted: number, reason: Words): number {
  const amount = Math.max(wanted, -destinyOf(state, actor)) || 0;
  if (amount) addEntry(state, actor, turn, { of: "destiny", amount, reason });
  return amount;
}
