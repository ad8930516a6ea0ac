import { id } from "../engine/schema";
import { announce } from "../engine/notes";
import { refuse, text } from "../engine/text";
import { episodeOf } from "../season/clock";
import { command, contestantOf } from "../state";
import { conflictOf } from "./held";
import { nameOf } from "./name";
import { lowerConflict, pickSchema, takeStep } from "./steps";

/** A step that the story calls for, outside any check. It earns no Sentiment. */
export const takeConflict = command({
  by: "owner",
  input: { actor: id, pick: pickSchema },
  run(state, input, turn) {
    const actor = contestantOf(state, input.actor);
    const step = takeStep(state, actor, turn, input.pick);
    const title = text("EA.Log.TakeConflict", { name: actor.name, conflict: step.name });
    announce(actor, turn, { title, img: conflictOf(actor, step.item).img });
    turn.log(title);
  },
});

/** The Host's correction: one tier less, and gone after Tier 1. */
export const easeConflict = command({
  by: "host",
  input: { actor: id, item: id },
  run(state, input, turn) {
    const actor = contestantOf(state, input.actor);
    const conflict = conflictOf(actor, input.item);
    turn.log(text("EA.Log.EaseConflict", { name: actor.name, conflict: nameOf(conflict) }));
    lowerConflict(state, actor, conflict);
  },
});

/** Each episode's end lets a contestant drop one Tier 1 Conflict. The choice waits for them through the next. */
export const dropConflict = command({
  by: "owner",
  input: { actor: id, item: id },
  run(state, input, turn) {
    const actor = contestantOf(state, input.actor);
    const conflict = conflictOf(actor, input.item);
    const { tier, since, lowered } = conflict.system;
    const episode = episodeOf(state);
    if (tier > 1) refuse("EA.Refusal.Drop.Tier");
    if (Math.max(since, lowered, 1) >= episode) refuse("EA.Refusal.Drop.Early");
    if (actor.system.lastDrop >= episode) refuse("EA.Refusal.Drop.Used", { name: actor.name });
    actor.system.lastDrop = episode;
    const title = text("EA.Log.DropConflict", { name: actor.name, conflict: conflict.name });
    announce(actor, turn, { title, img: conflict.img });
    turn.log(title);
    lowerConflict(state, actor, conflict);
  },
});
