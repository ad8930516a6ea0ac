import * as v from "valibot";
import { conflictOf } from "../conflicts/held";
import { nameOf } from "../conflicts/name";
import { yesOrNo } from "../engine/questions";
import { find, id } from "../engine/schema";
import { refuse, text } from "../engine/text";
import type { Holder } from "../engine/world";
import { isThisEpisode } from "../season/clock";
import { contestantOf, question, type State } from "../state";
import { assertEndable, endConflict } from "./ending";
import { chainable } from "./outcome";
import { isEarly, readyIn, RECKONING_TIER } from "./readiness";
import type { Reckoning } from "./schema";

/** The Reckoning that a question is about. The question lapses once that has moved on from `status`. */
function about(state: State, holder: Holder, reckoningId: string, status: Reckoning["status"]) {
  const actor = contestantOf(state, holder.id);
  const reckoning = find(actor.system.reckonings, reckoningId);
  if (reckoning?.status !== status || !isThisEpisode(state, reckoning)) refuse("EA.Refusal.Question.Gone");
  return { actor, reckoning, names: { name: actor.name, conflict: reckoning.name } };
}

const reckoning = question({
  data: { reckoning: id },
  prompt(state, data, holder) {
    const { actor, reckoning, names } = about(state, holder, data.reckoning, "asked");
    const conflict = conflictOf(actor, reckoning.item);
    if (conflict.system.tier !== RECKONING_TIER) refuse("EA.Refusal.Question.Gone");
    const early = isEarly(state, conflict);
    return {
      to: null,
      text: text(early ? "EA.Reckoning.Ask.Early" : "EA.Reckoning.Ask.Ready", { ...names, episode: readyIn(conflict) }),
      choices: yesOrNo(early ? "EA.Reckoning.Ask.Waive" : "EA.Reckoning.Ask.Approve", "EA.Reckoning.Ask.NotYet"),
    };
  },
  answer(state, data, { choice }, _turn, holder) {
    about(state, holder, data.reckoning, "asked").reckoning.status = choice === "yes" ? "approved" : "declined";
  },
});

const resolveChain = question({
  imposed: true,
  data: { reckoning: id, helper: id, bank: v.string() },
  prompt(state, data, holder) {
    const { actor, reckoning } = about(state, holder, data.reckoning, "won");
    const { item, source } = find(actor.system.banked, data.bank) ?? refuse("EA.Refusal.Question.Gone");
    return {
      to: data.helper,
      text: text("EA.Reckoning.Chain", { source, name: actor.name, conflict: nameOf(conflictOf(actor, item)) }),
      choices: chainable(actor, reckoning.item).map((conflict) => ({ id: conflict.id, label: nameOf(conflict) })),
    };
  },
  answer(state, { bank }, { choice }, _turn, holder) {
    const banked = find(contestantOf(state, holder.id).system.banked, bank);
    if (banked) banked.item = choice;
  },
});

const ending = question({
  data: { item: id },
  prompt(state, { item }, holder) {
    const conflict = conflictOf(contestantOf(state, holder.id), item);
    assertEndable(conflict);
    const condition = conflict.system.ending || text("EA.Ending.Unwritten");
    return {
      to: null,
      text: text("EA.Ending.Prompt", { name: holder.name, conflict: nameOf(conflict), condition }),
      choices: yesOrNo("EA.Ending.Confirm", "EA.Reckoning.Ask.NotYet"),
    };
  },
  answer(state, { item }, { choice }, turn, holder) {
    const actor = contestantOf(state, holder.id);
    if (choice === "yes") turn.log(endConflict(state, actor, turn, conflictOf(actor, item)));
  },
});

export const reckoningQuestions = { reckoning, resolveChain, ending };
