/** A Conflict that was taken over pays out once it is gone. That falls due, so it holds however the Conflict goes. */
import { addEntry } from "../audience/entries";
import { announce } from "../engine/notes";
import { find, id, remove } from "../engine/schema";
import { refuse, text } from "../engine/text";
import { command, contestantOf, contestantsOf, findContestant, type State } from "../state";

export const settleBurden = command({
  by: "table",
  input: { actor: id, burden: id },
  run(state, input, turn) {
    const actor = contestantOf(state, input.actor);
    const { item, from, source, reward } = find(actor.system.burdens, input.burden) ?? refuse("EA.Refusal.NoChange");
    turn.reliesOn(["actors", actor.id, "items", item]);
    remove(actor.system.burdens, input.burden);
    const lines = [actor, findContestant(state, from) ?? []].flat().map((each) => {
      addEntry(state, each, turn, { of: "sentiment", amount: reward, reason: source });
      return text("EA.Done.sentiment", { name: each.name, signed: reward });
    });
    const title = text("EA.Feature.RidOf", { name: actor.name, source });
    announce(actor, turn, { title, lines });
    turn.log(title);
  },
});

export const burdensToSettle = (state: State) =>
  contestantsOf(state).flatMap((actor) =>
    Object.values(actor.system.burdens)
      .filter(({ item }) => !find(actor.items, item))
      .map((burden) => ({ type: "settleBurden", actor: actor.id, burden: burden.id })),
  );
