import type { Entry } from "../contestants/schema";
import { activeOfKind } from "../effects/active";
import type { Turn } from "../engine/command";
import { refuse } from "../engine/text";
import type { Contestant, State } from "../state";
import { addEntry, totalOf } from "./entries";

/** Sentiment as the Audience reads it. A fickle Audience changes the total, not the entries, and halves round down. */
export function readerFor(state: State, actor: Contestant): (sum: number) => number {
  const moods = activeOfKind(state, actor, "fickleAudience");
  return (sum) =>
    moods.reduce(
      (total, { effect }) => Math.floor((total * (total > 0 ? effect.gainPercent : effect.lossPercent)) / 100),
      sum,
    );
}

export const sentimentOf = (state: State, actor: Contestant): number =>
  readerFor(state, actor)(totalOf(state, actor, "sentiment"));

/** Sentiment can be spent only down to 0. */
export function paySentiment(
  state: State,
  actor: Contestant,
  turn: Turn,
  count: number,
  why: Pick<Entry, "reason" | "check">,
): void {
  if (!count) return;
  const held = Math.min(sentimentOf(state, actor), totalOf(state, actor, "sentiment"));
  if (held < count) refuse("EA.Refusal.Sentiment", { name: actor.name, count, held });
  addEntry(state, actor, turn, { of: "sentiment", amount: -count, spent: true, ...why });
}
