import * as v from "valibot";
import { diceOf, setFace } from "../check/dice";
import { gradeOf, MAX_POOL } from "../check/read";
import { amend } from "../check/review";
import { id, remove, typedNumber } from "../engine/schema";
import { refuse, text } from "../engine/text";
import { command, contestantOf } from "../state";
import { assertChangeable, assertInterruptible, assertPlaying } from "./abilities";
import { changedDie } from "./on-check";
import { checkNamed, onInput } from "./requests";
import { CARRIED_OVER, storedDie, supportedDice } from "./stored-dice";

/** Puts a Prepared Die in the place of a check's nth die, counted from 0. */
export const useStoredDie = command({
  by: "owner",
  input: { actor: id, stored: id, on: onInput, die: typedNumber("EA.Check.Face", 0, MAX_POOL) },
  run(state, input, turn) {
    const actor = contestantOf(state, input.actor);
    const on = checkNamed(state, input.on, turn.user);
    const { roller, check } = on;
    assertPlaying(state, actor);
    assertChangeable(turn.user, { state, on, viewer: turn.user }, true);
    const { face, gift } = storedDie(state, actor, input.stored);
    const isOwn = roller.id === actor.id;
    if (gift && !isOwn) refuse("EA.Refusal.Feature.Gift");
    const die = diceOf(state, check)[input.die] ?? refuse("EA.Refusal.Feature.Pick.die");
    const was = die.face;
    if (gradeOf(face) === gradeOf(was)) refuse("EA.Refusal.NoChange");
    if (!isOwn && (face < was || die.step)) assertInterruptible(state, roller);
    remove(actor.system.stored, input.stored);
    setFace(state, roller, check, die, face);
    const line = text("EA.Feature.UsedStored", { name: actor.name, done: changedDie(check, was, face) });
    amend(state, roller, check, turn, line);
    turn.log(line, { audience: check.audience });
  },
});

export const keepStoredDie = command({
  by: "owner",
  input: { actor: id, stored: id, kept: v.optional(v.boolean(), true) },
  run(state, { stored, kept, ...input }, turn) {
    const actor = contestantOf(state, input.actor);
    const dice = supportedDice(state, actor);
    const die = dice.find((each) => each.id === stored) ?? refuse("EA.Refusal.Feature.Pick.stored");
    if (die.kept === kept) refuse("EA.Refusal.NoChange");
    die.kept = kept;
    if (dice.filter((each) => each.kept).length > CARRIED_OVER)
      refuse("EA.Refusal.Feature.Keep", { count: CARRIED_OVER });
    turn.log(text(kept ? "EA.Log.KeepDie" : "EA.Log.ReleaseDie", { name: actor.name, face: die.face }));
  },
});
