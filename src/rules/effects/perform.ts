import { addEntry } from "../audience/entries";
import type { Turn } from "../engine/command";
import { text, type Words } from "../engine/text";
import { gainDestiny } from "../contestants/destiny";
import type { Contestant, State } from "../state";
import type { Action } from "./actions";
import { addMark } from "./marks";

export interface Performance {
  state: State;
  turn: Turn;
  /** Whom it is done to. */
  target: Contestant;
  /** The name of what does it. */
  source: Words;
}

/** Carries out one action, and says what happened. */
export function perform(action: Action, { state, turn, target, source }: Performance): Words {
  const { name } = target;
  switch (action.kind) {
    case "sentiment":
      addEntry(state, target, turn, { of: "sentiment", amount: action.amount, reason: source });
      return text("EA.Done.sentiment", { name, signed: action.amount });
    case "destiny":
      return text("EA.Done.destiny", { name, signed: gainDestiny(state, target, turn, action.amount, source) });
    case "mark":
      addMark(state, target, turn, { source, until: action.until, effects: action.effects });
      return text(`EA.Done.mark.${action.until}`, { name, source });
  }
}
