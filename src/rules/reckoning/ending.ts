/** Tier 3 never yields to a Reckoning. It ends whole, when the Host confirms its story condition. */
import { addEntry } from "../audience/entries";
import { buildOn } from "../challenges/results";
import { nameOf } from "../conflicts/name";
import { MAX_TIER } from "../effects/passives";
import { fire } from "../effects/triggers";
import type { Turn } from "../engine/command";
import { announce } from "../engine/notes";
import { ask } from "../engine/questions";
import { remove } from "../engine/schema";
import { refuse, text, type Text } from "../engine/text";
import { now } from "../season/clock";
import type { Conflict, Contestant, State } from "../state";
import { recordMended, RESOLVE_SENTIMENT } from "./outcome";

export function assertEndable(conflict: Conflict): void {
  if (conflict.system.tier < MAX_TIER) refuse("EA.Refusal.Ending.Tier");
  if (conflict.system.permanent) refuse("EA.Refusal.Ending.Permanent", { conflict: nameOf(conflict) });
}

export function askToEnd(actor: Contestant, turn: Turn, conflict: Conflict): void {
  assertEndable(conflict);
  const asked = Object.values(actor.system.questions);
  if (asked.some(({ kind, data, answer }) => kind === "ending" && data.item === conflict.id && !answer))
    refuse("EA.Refusal.AlreadyAsked");
  ask(actor.system, turn, { kind: "ending", data: { item: conflict.id } });
  turn.log(text("EA.Log.AskEnding", { name: actor.name, conflict: nameOf(conflict) }));
}

/** Returns the line for the log. */
export function endConflict(state: State, actor: Contestant, turn: Turn, conflict: Conflict): Text {
  assertEndable(conflict);
  const names = { name: actor.name, conflict: nameOf(conflict) };
  const title = text("EA.Log.EndConflict", names);
  const reason = text("EA.Reckoning.Resolved", { conflict: names.conflict });
  recordMended(actor, conflict, now(state, turn));
  addEntry(state, actor, turn, { of: "sentiment", amount: RESOLVE_SENTIMENT, reason });
  const lines = [text("EA.Done.sentiment", { name: actor.name, signed: RESOLVE_SENTIMENT })];
  announce(actor, turn, { title, img: conflict.img, lines });
  buildOn(state, turn, ({ mends }) => mends?.item === conflict.id);
  remove(actor.items, conflict.id);
  fire("conflictResolved", { state, turn, actor });
  return title;
}
