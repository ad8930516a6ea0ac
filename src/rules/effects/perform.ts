import { addEntry } from "../audience/entries";
import { biasLines, tipOff } from "../audience/guess";
import { conflictOf } from "../conflicts/held";
import { nameOf } from "../conflicts/name";
import { lowerConflict, takeStep } from "../conflicts/steps";
import { pickFrom } from "../contestants/creation";
import { gainDestiny } from "../contestants/destiny";
import type { Turn } from "../engine/command";
import { ask } from "../engine/questions";
import { text, type Words } from "../engine/text";
import { chanceOf } from "../teams/teams";
import type { Action } from "./actions";
import { addMark, plainModifier } from "./marks";
import { needsOf } from "./needs";
import { amountFor, changesCheck, performOnCheck, type CheckAction } from "./on-check";
import { projectConflict, takeOverConflict, takeOverStep } from "./on-conflicts";
import { MAX_TIER } from "./passives";
import type { Act, Need, Performance } from "./performance";
import { giveStoredDie, setStoredDie, storeDice } from "./stored-dice";

export type { Performance } from "./performance";

export const pickAtRandom = ({ options }: Need, turn: Turn): string | undefined =>
  pickFrom(options, chanceOf(turn))?.value;

const nothing = ({ source, target }: Performance) => text("EA.Done.nothing", { source, name: target.name });

/** Carries out one action, and says what happened. */
export function perform(action: Action, performance: Performance): Words {
  const act = { ...performance, user: performance.user ?? performance.target, picks: { ...performance.picks } };
  for (const need of needsOf(action, act)) {
    if (!need.options.length) return nothing(act);
    act.picks[need.pick] ??= pickAtRandom(need, act.turn);
  }
  if (!changesCheck(action)) return performOnContestant(action, act);
  return act.on ? performOnCheck(action, act, act.on.roller, act.on.check) : performOnNextCheck(action, act);
}

function performOnNextCheck(action: CheckAction, act: Act): Words {
  if (action.kind !== "addDice" && action.kind !== "addSuccesses") return nothing(act);
  const effect =
    action.kind === "addDice"
      ? plainModifier("dice", amountFor(action, act.user))
      : plainModifier("successes", action.amount);
  return performOnContestant({ kind: "mark", until: "check", effects: [effect] }, act);
}

function performOnContestant(action: Exclude<Action, CheckAction>, act: Act): Words {
  const { state, turn, target, user, source, picks, on, hostile } = act;
  const { name } = target;
  const shownOn = { on: act.card, audience: on?.check.audience };
  switch (action.kind) {
    case "sentiment": {
      const gainer = action.to === "user" ? user : target;
      const amount = amountFor(action, user);
      if (amount) addEntry(state, gainer, turn, { of: "sentiment", amount, reason: source });
      return text("EA.Done.sentiment", { name: gainer.name, signed: amount });
    }
    case "destiny": {
      const gainer = action.to === "user" ? user : target;
      const signed = gainDestiny(state, gainer, turn, action.amount, source);
      return text("EA.Done.destiny", { name: gainer.name, signed, count: Math.abs(signed) });
    }
    case "mark": {
      const { until, effects } = action;
      addMark(state, target, turn, { source, until, effects, hostile, check: on?.check.id });
      return text(`EA.Done.mark.${until}`, { name, source });
    }
    case "learnBias":
      tipOff(state, target, turn, biasLines(state));
      return text("EA.Bias.Learned", { name });
    case "nameArchetype": {
      const named = needsOf(action, act)[0]?.options.find(({ value }) => value === picks.archetype);
      return text("EA.Done.nameArchetype", { archetype: named?.label ?? "" });
    }
    case "step":
      return text("EA.Log.TakeConflict", { name, conflict: takeStep(state, target, turn, picks.step ?? "").name });
    case "easeConflict": {
      const conflict = conflictOf(target, picks.theirs ?? "");
      const line = text("EA.Done.easeConflict", { name, conflict: nameOf(conflict) });
      lowerConflict(state, target, conflict);
      return line;
    }
    case "closure": {
      const conflict = conflictOf(user, picks.conflict ?? "");
      if (conflict.system.tier < MAX_TIER)
        ask(user.system, turn, { kind: "closure", data: { item: conflict.id }, ...shownOn });
      return text("EA.Done.closure", { conflict: nameOf(conflict) });
    }
    case "projectConflict":
      return projectConflict(act);
    case "takeOverConflict":
      return takeOverConflict(action, act);
    case "takeOverStep":
      return takeOverStep(act);
    case "chooseDulled": {
      const conflict = conflictOf(user, picks.conflict ?? "");
      user.system.dulled = conflict.id;
      return text("EA.Done.chooseDulled", { conflict: nameOf(conflict) });
    }
    case "ultimatum": {
      const data = { target: target.id, pick: picks.step, dice: action.dice, source };
      ask(user.system, turn, { kind: "ultimatum", data, ...shownOn });
      return text("EA.Done.ultimatum", { name });
    }
    case "storeDice":
      return storeDice(action, act);
    case "giveStoredDie":
      return giveStoredDie(act);
    case "setStoredDie":
      return setStoredDie(act);
  }
}
