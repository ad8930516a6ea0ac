/** Passive effects that a contestant carries for a while, with no item behind them. */
import * as v from "valibot";
import type { Attribute } from "../attributes";
import type { Turn } from "../engine/command";
import { inOrder, remove } from "../engine/schema";
import { copyOf } from "../engine/world";
import type { Mark } from "../contestants/schema";
import { isThisEpisode, isThisScene, now } from "../season/clock";
import type { Contestant, State } from "../state";
import { bearsOn } from "./active";
import { passiveSchema, type Passive } from "./passives";

export const isActive = (state: State, mark: Mark): boolean =>
  mark.until === "check" || (mark.until === "scene" ? isThisScene(state, mark) : isThisEpisode(state, mark));

export const activeMarks = (state: State, actor: Contestant): Mark[] =>
  inOrder(actor.system.marks).filter((mark) => isActive(state, mark));

/** Dice or Successes on any check. */
export const plainModifier = (kind: "dice" | "successes", amount: number): Passive =>
  v.parse(passiveSchema, { kind, amount: Math.max(-9, Math.min(9, amount)) });

type NewMark = Pick<Mark, "source" | "until" | "effects" | "hostile" | "check">;

export function addMark(state: State, actor: Contestant, turn: Turn, mark: NewMark) {
  const added: Mark = { ...now(state, turn), ...copyOf(mark) };
  return (actor.system.marks[added.id] = added);
}

/** Ends the marks that waited for a check like this one, or just those left `before` it was made. */
export function useUpMarks(actor: Contestant, attribute: Attribute, before = Infinity): void {
  for (const mark of Object.values(actor.system.marks))
    if (mark.until === "check" && mark.order < before && mark.effects.some((effect) => bearsOn(effect, attribute)))
      remove(actor.system.marks, mark.id);
}
