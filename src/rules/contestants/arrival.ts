/** A contestant who was exported in one episode and imported in another, perhaps in another world. */
import { conflictsOf } from "../conflicts/held";
import { stillCounts } from "../effects/limits";
import { find, id, removeWhere } from "../engine/schema";
import { text } from "../engine/text";
import { command, contestantOf, contestantsOf, type State } from "../state";

/**
 * Moves every date on the sheet by the difference, so that balances, limits, waits and history read as they did. What
 * was under way at the old table (checks, questions, Reckonings) stays there; what it earned and cost comes along.
 */
export const welcome = command({
  by: "table",
  input: { actor: id },
  run(state, input, turn) {
    const actor = contestantOf(state, input.actor);
    const { system } = actor;
    const { episode, scene, arc } = state.board.system.clock;
    const shift = episode - system.exportedIn;
    const moved = (when: number, least: number) => Math.max(least, when + shift);

    removeWhere(system.entries, ({ period }) => period !== system.exportedIn);
    removeWhere(system.marks, ({ until }) => until === "scene");
    removeWhere(system.uses, ({ per }) => per === "check" || per === "scene");
    Object.assign(system, { checks: {}, questions: {}, notes: {}, reckonings: {}, fired: {}, exportedIn: 0 });
    for (const rows of [system.entries, system.marks, system.uses, system.stored, system.burdens, system.mended])
      for (const row of Object.values<{ period: number; scene?: number }>(rows)) {
        row.period += shift;
        if (row.scene) row.scene = Math.min(row.scene, scene);
      }
    for (const entry of Object.values(system.entries)) delete entry.check;
    for (const use of Object.values(system.uses)) use.arc += arc - system.exportedArc;
    removeWhere(system.uses, (use) => !stillCounts(state, use));
    for (const { system: held } of conflictsOf(actor)) {
      held.since = moved(held.since, 0);
      held.lowered &&= moved(held.lowered, 0);
    }
    system.lastDrop &&= moved(system.lastDrop, 0);
    system.joined = moved(system.joined, 1);
    system.undecidedSince = moved(system.undecidedSince, 1);
    if (!find(state.actors, system.team)) system.team = "";
    turn.log(text("EA.Log.Welcome", { name: actor.name }));
  },
});

export const arrivals = (state: State) =>
  contestantsOf(state)
    .filter(({ system }) => system.exportedIn)
    .map(({ id: actor }) => ({ type: "welcome", actor }));
