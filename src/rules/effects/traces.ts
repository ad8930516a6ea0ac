/** Keeping track of what an action does to someone, so that it can be taken back later. */
import { addEntry } from "../audience/entries";
import { conflictsOf } from "../conflicts/held";
import { returnStep } from "../conflicts/steps";
import { gainDestiny, purseOf } from "../contestants/destiny";
import type { Turn } from "../engine/command";
import { remove } from "../engine/schema";
import type { Words } from "../engine/text";
import type { Contestant, State } from "../state";
import type { Action } from "./actions";
import type { Trace } from "./fields";

const TRACED: Action["kind"][] = ["sentiment", "destiny", "mark", "step", "addDice", "addSuccesses"];

export const isTraced = ({ kind }: Action): boolean => TRACED.includes(kind);

/** Runs `work`, and says what it did to each of these. What goes into a shared purse is put down to the first. */
export function traced(state: State, actors: Contestant[], work: () => void): Trace[] {
  const entries = (actor: Contestant) =>
    Object.values({ ...actor.system.entries, ...purseOf(state, actor).system.entries });
  const known = new Set(
    actors.flatMap((actor) => [...entries(actor).map(({ id }) => id), ...Object.keys(actor.system.marks)]),
  );
  const tiers = actors.map((actor) => new Map(conflictsOf(actor).map(({ id, system }) => [id, system.tier])));
  const isNew = (id: string) => !known.has(id) && !!known.add(id);
  work();
  return actors.map((actor, at) => ({
    entries: entries(actor).flatMap(({ id, of, amount }) => (isNew(id) ? { of, amount } : [])),
    marks: Object.keys(actor.system.marks).filter(isNew),
    steps: conflictsOf(actor).flatMap(({ id, system }) =>
      Array.from({ length: system.tier - (tiers[at]?.get(id) ?? 0) }, () => id),
    ),
  }));
}

/** Puts back what is left: a Destiny Die that was spent, or a die that was rolled, is gone for good. */
export function takeBack(state: State, actor: Contestant, turn: Turn, trace: Trace, reason: Words): void {
  for (const { of, amount } of trace.entries)
    if (of === "destiny") gainDestiny(state, actor, turn, -amount, reason);
    else addEntry(state, actor, turn, { of, amount: -amount, reason });
  for (const mark of trace.marks) remove(actor.system.marks, mark);
  for (const item of trace.steps) returnStep(actor, { item });
}
