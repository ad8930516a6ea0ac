import { addEntry, totalOf } from "../audience/entries";
import type { Turn } from "../engine/command";
import { refuse, type Words } from "../engine/text";
import { teamOf } from "../season/cast";
import type { Contestant, State, Team } from "../state";
import type { Entry } from "./schema";

export const DESTINY_REFILL = 3;

/** Where someone's Destiny Dice are kept. Until the merge, the rivals on a team share theirs. */
export const purseOf = (state: State, actor: Contestant | Team): Contestant | Team =>
  (actor.type === "rival" ? teamOf(state, actor) : undefined) ?? actor;

export const destinyOf = (state: State, actor: Contestant | Team): number =>
  DESTINY_REFILL + totalOf(state, purseOf(state, actor), "destiny");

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
  addEntry(state, purseOf(state, actor), turn, { of: "destiny", amount: -count, spent: true, ...why });
}

/** A gift or a loss. A loss stops at 0; the amount that really changed hands is returned. */
export function gainDestiny(state: State, actor: Contestant, turn: Turn, wanted: number, reason: Words): number {
  const amount = Math.max(wanted, -destinyOf(state, actor)) || 0;
  if (amount) addEntry(state, purseOf(state, actor), turn, { of: "destiny", amount, reason });
  return amount;
}

/** A gift or a loss for each of several reaches a shared purse once, through the first who shares it. */
export const isPursePaid = (
  state: State,
  action: { kind: string; to?: string },
  target: Contestant,
  all: Contestant[],
) =>
  action.kind === "destiny" &&
  action.to !== "user" &&
  all.find((each) => purseOf(state, each).id === purseOf(state, target).id)?.id !== target.id;
