import { find, id, typedNumber } from "../engine/schema";
import { refuse, text } from "../engine/text";
import { secretsOf } from "../engine/world";
import { command, contestantOf, type State } from "../state";

export const MAX_SHADOW = 99;

/** The Host's secret tally for a contestant. It runs through the season. */
export const shadowOf = (state: State, actorId: string): number => find(secretsOf(state).shadow, actorId) ?? 0;

export const setShadow = command({
  by: "host",
  secret: true,
  input: { actor: id, tally: typedNumber("EA.Shadow.Name", -MAX_SHADOW, MAX_SHADOW) },
  run(state, { actor, tally }, turn) {
    const { name } = contestantOf(state, actor);
    if (shadowOf(state, actor) === tally) refuse("EA.Refusal.NoChange");
    secretsOf(state).shadow[actor] = tally;
    turn.reveals();
    turn.log(text("EA.Log.Shadow", { name, signed: tally }), { sealed: true });
  },
});
