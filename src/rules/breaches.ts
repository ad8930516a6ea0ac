import { entriesOf } from "./audience/entries";
import { conflictsOf } from "./conflicts/held";
import { pickOf } from "./conflicts/steps";
import { destinyOf } from "./contestants/destiny";
import { sum } from "./engine/schema";
import { type Contestant, type State } from "./state";

function isInBreach(state: State, actor: Contestant): boolean {
  const picks = conflictsOf(actor).map((conflict) => pickOf(conflict, conflict.system.slot));
  const earnedOrSpent = entriesOf(state, actor, "sentiment").filter(({ amount, spent }) => spent ?? amount > 0);
  return (
    destinyOf(state, actor) < 0 ||
    sum(earnedOrSpent.map(({ amount }) => amount)) < 0 ||
    new Set(picks).size < picks.length
  );
}

/** Those who have spent what they never had, or hold one Conflict twice. */
export const breaches = (state: State): string[] =>
  Object.values(state.actors)
    .filter((actor) => (actor.type === "team" ? destinyOf(state, actor) < 0 : isInBreach(state, actor)))
    .map(({ id }) => id);
