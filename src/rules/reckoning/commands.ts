import { conflictOf } from "../conflicts/held";
import { nameOf } from "../conflicts/name";
import { ask } from "../engine/questions";
import { id } from "../engine/schema";
import { refuse, text } from "../engine/text";
import { copyOf } from "../engine/world";
import { now } from "../season/clock";
import { command, contestantOf } from "../state";
import { askToEnd, endConflict } from "./ending";
import { assertFaceable, currentReckoning } from "./readiness";
import type { Reckoning } from "./schema";

/** The Host's own call needs no approval, and waives the wait. */
const askReckoning = command({
  by: "owner",
  input: { actor: id, item: id },
  run(state, input, turn) {
    const actor = contestantOf(state, input.actor);
    const conflict = conflictOf(actor, input.item);
    assertFaceable(state, actor, conflict);
    const reckoning: Reckoning = {
      ...now(state, turn),
      audience: copyOf(turn.everyone),
      item: conflict.id,
      name: nameOf(conflict),
      img: conflict.img,
      attribute: conflict.system.attribute,
      difficulty: conflict.system.tier2.resolve,
      status: turn.user.isHost ? "approved" : "asked",
      question: "",
      check: "",
    };
    const request = { kind: "reckoning", data: { reckoning: reckoning.id }, on: reckoning.id };
    if (!turn.user.isHost) reckoning.question = ask(actor.system, turn, request).id;
    actor.system.reckonings[reckoning.id] = reckoning;
    turn.reliesOn(["actors", actor.id, "items", conflict.id]);
    turn.log(text("EA.Log.AskReckoning", { name: actor.name, conflict: reckoning.name }));
  },
});

/** Frees the episode's Reckoning for another Conflict. What allies spent on Support stays spent. */
const callOffReckoning = command({
  by: "owner",
  input: { actor: id },
  run(state, input, turn) {
    const actor = contestantOf(state, input.actor);
    const reckoning = currentReckoning(state, actor);
    if (reckoning?.status !== "approved") refuse("EA.Refusal.Reckoning.NotApproved");
    reckoning.status = "off";
    turn.log(text("EA.Log.CallOffReckoning", { name: actor.name, conflict: reckoning.name }));
  },
});

/** The story condition of a Tier 3 Conflict is met. A player's word goes to the Host first. */
const confirmEnding = command({
  by: "owner",
  input: { actor: id, item: id },
  run(state, input, turn) {
    const actor = contestantOf(state, input.actor);
    const conflict = conflictOf(actor, input.item);
    if (turn.user.isHost) turn.log(endConflict(state, actor, turn, conflict));
    else askToEnd(actor, turn, conflict);
  },
});

export const reckoningCommands = { askReckoning, callOffReckoning, confirmEnding };
