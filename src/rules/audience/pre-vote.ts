/** What the Host keeps secret about rivals. */
import * as v from "valibot";
import { find, id, typedNumber } from "../engine/schema";
import { refuse, text } from "../engine/text";
import { secretsOf } from "../engine/world";
import { castOf } from "../season/cast";
import { command, contestantOf, type Contestant, type State } from "../state";
import { actorsInput, contestantsNamed } from "./chosen";
import { FEELINGS } from "./schema";

/** The rivals still in the game, of one team or of all, likeliest to go first. Those not yet ranked come last. */
export function preVoteOf(state: State, teamId?: string): Contestant[] {
  const { preVote } = secretsOf(state);
  const place = (rival: Contestant) => find(preVote, rival.id) ?? Number.MAX_SAFE_INTEGER;
  return castOf(state)
    .filter(({ type, system }) => type === "rival" && (teamId === undefined || system.team === teamId))
    .sort((a, b) => place(a) - place(b));
}

/** Moves each of these rivals past so many others: down the list, where it is safer, if `by` is positive. */
export const moveOnPreVote = command({
  by: "host",
  secret: true,
  input: { actors: actorsInput, by: typedNumber("EA.PreVote.Places", -999, 999) },
  run(state, { actors, by }, turn) {
    const list = preVoteOf(state).map((rival) => rival.id);
    const names = contestantsNamed(state, actors).map((actor) =>
      list.includes(actor.id) ? actor.name : refuse("EA.Refusal.NotRival", { name: actor.name }),
    );
    let others = 0;
    // Each of the others keeps a whole place, and those who move go half-way between two.
    const places = list.map((each) => ({ id: each, place: actors.includes(each) ? others + by - 0.5 : others++ }));
    const moved = places.sort((a, b) => a.place - b.place).map((each) => each.id);
    if (moved.every((each, at) => each === list[at])) refuse("EA.Refusal.NoChange");
    secretsOf(state).preVote = Object.fromEntries(moved.map((each, at) => [each, at]));
    turn.reveals();
    turn.log(text(by > 0 ? "EA.Log.Safer" : "EA.Log.LessSafe", { names }), { sealed: true });
  },
});

export const feelingOf = (state: State, actorId: string) =>
  find(secretsOf(state).feelings, actorId)?.feeling ?? "neutral";

export const setFeeling = command({
  by: "host",
  secret: true,
  input: { actor: id, feeling: v.picklist(FEELINGS) },
  run(state, { actor, feeling }, turn) {
    const { name, type } = contestantOf(state, actor);
    if (type !== "rival") refuse("EA.Refusal.NotRival", { name });
    if (feelingOf(state, actor) === feeling) refuse("EA.Refusal.NoChange");
    secretsOf(state).feelings[actor] = { feeling, order: turn.stamp().order };
    turn.reveals();
    turn.log(text("EA.Log.Feeling", { name, feeling: text(`EA.Feeling.${feeling}`) }), { sealed: true });
  },
});
