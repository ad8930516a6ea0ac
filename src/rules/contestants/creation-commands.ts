/** Guided creation ends in one of these. */
import * as v from "valibot";
import { archetypesOf } from "../archetypes/held";
import { keySchema, levelOf, setLevel } from "../archetypes/levels";
import { POINT_BUDGET } from "../attributes";
import type { Turn } from "../engine/command";
import { announce } from "../engine/notes";
import { flag, id, sum, typedNumber, typedText, type Shape } from "../engine/schema";
import { refuse, text } from "../engine/text";
import { isToken, owns, type User } from "../engine/world";
import { castOf } from "../season/cast";
import { episodeOf } from "../season/clock";
import { command, contestantOf, contestantsOf, type Contestant, type State } from "../state";
import { newContestant } from "./creation";
import { PORTRAITS } from "./creation-portraits";
import { MAX_POINTS } from "./schema";

export const MAX_NAME = 60;

const points = typedNumber("EA.Sheet.Points", 0, MAX_POINTS);

const buildInput = {
  name: typedText(MAX_NAME),
  goal: v.optional(typedText(), ""),
  /** One of `PORTRAITS`. Without it the picture stays as it is. */
  portrait: v.optional(v.picklist(PORTRAITS)),
  points: v.object({ physical: points, mental: points, social: points }),
  archetype: v.optional(keySchema, ""),
  /** Takes the levels that a late joiner is offered. */
  catchUp: flag(),
};
type Build = Shape<typeof buildInput>;

/** The lowest level among the players still in the game, counting the levels that wait. */
export function joiningLevel(state: State): number {
  const levels = castOf(state)
    .filter((actor) => actor.type === "contestant" && levelOf(actor))
    .map((actor) => levelOf(actor) + actor.system.levelsWaiting);
  return levels.length ? Math.min(...levels) : 1;
}

const hasContestant = (state: State, user: User): boolean =>
  contestantsOf(state).some((actor) => actor.type === "contestant" && !isToken(actor) && owns(user, actor));

/** Returns what to tell the table. */
function build(state: State, actor: Contestant, turn: Turn, { name, goal, portrait, points, ...chosen }: Build) {
  if (!name) refuse("EA.Refusal.Blank", { field: text("EA.Sheet.Name") });
  const over = sum(Object.values(points)) - POINT_BUDGET;
  if (over > 0 && !turn.user.isHost) refuse("EA.Sheet.OverBudget", { count: over, budget: POINT_BUDGET });
  if (!chosen.archetype) refuse("EA.Refusal.Creation.NoArchetype");

  // They wait, so that a late joiner can multiclass as the others could.
  const offered = chosen.catchUp ? joiningLevel(state) - 1 : 0;
  const levelsWaiting = Math.max(actor.system.levelsWaiting, offered);
  Object.assign(actor, { name, img: portrait ?? actor.img });
  Object.assign(actor.system, { goal, points, levelsWaiting, joined: episodeOf(state) });
  setLevel(state, actor, turn, chosen.archetype, 1);

  const title = text("EA.Log.Join", { name });
  const lines = [text("EA.Creation.Summary", { archetype: archetypesOf(actor).map((each) => each.name) })];
  turn.log(title);
  return { title, img: actor.img, lines };
}

/** For a player with no contestant. It runs on the Host's client, so they need no right to create Actors. */
const createContestant = command({
  by: "anyone",
  input: buildInput,
  run(state, input, turn) {
    const { user } = turn;
    if (!user.isHost && hasContestant(state, user)) refuse("EA.Refusal.Creation.HasOne");
    const actor = newContestant(state, turn, { name: input.name, owner: user.isHost ? "" : user.id });
    // A note that came into being with its Actor would get no card.
    announce(state.board, turn, build(state, actor, turn, input));
  },
});

/** For an Actor that exists and has no Archetype yet. */
const buildContestant = command({
  by: "owner",
  input: { actor: id, ...buildInput },
  run(state, input, turn) {
    const actor = contestantOf(state, input.actor);
    if (levelOf(actor)) refuse("EA.Refusal.Creation.Done", { name: actor.name });
    announce(actor, turn, build(state, actor, turn, input));
  },
});

export const creationCommands = { createContestant, buildContestant };
