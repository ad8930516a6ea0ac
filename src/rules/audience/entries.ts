import type { Entry } from "../contestants/schema";
import type { Turn } from "../engine/command";
import { inOrder, remove, sum } from "../engine/schema";
import { copyOf } from "../engine/world";
import { isThisEpisode, now } from "../season/clock";
import type { Contestant, State, Team } from "../state";

/** This episode's entries, oldest first. */
export const entriesOf = (state: State, { system }: Contestant | Team, of: Entry["of"]): Entry[] =>
  inOrder(system.entries).filter((entry) => entry.of === of && isThisEpisode(state, entry));

export const totalOf = (state: State, actor: Contestant | Team, of: Entry["of"]): number =>
  sum(entriesOf(state, actor, of).map(({ amount }) => amount));

export function addEntry(
  state: State,
  { system }: Contestant | Team,
  turn: Turn,
  fields: Pick<Entry, "of" | "amount" | "reason"> & Partial<Entry>,
): Entry {
  const entry = { ...now(state, turn), ...copyOf(fields) };
  return (system.entries[entry.id] = entry);
}

/** Sets or, without an award, removes Sentiment that follows from a check. The Host's correction of it stands. */
export function setAward(
  { system: { entries } }: Contestant,
  turn: Turn,
  { id, period, scene }: Pick<Entry, "id" | "period" | "scene">,
  award?: Pick<Entry, "amount" | "reason" | "check">,
): void {
  if (!award) remove(entries, id);
  else if (!entries[id]?.corrected)
    entries[id] = {
      ...copyOf(award),
      id,
      order: entries[id]?.order ?? turn.stamp().order,
      period,
      scene,
      of: "sentiment",
    };
}
