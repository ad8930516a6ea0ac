import * as v from "valibot";
import { spareWhatWasBuilt } from "../check/built-on";
import { conflictOf } from "../conflicts/held";
import { nameOf } from "../conflicts/name";
import { assertRoom, lowerConflict, optionFor, pickSchema, takeStep } from "../conflicts/steps";
import { yesOrNo } from "../engine/questions";
import { find, flag, id, line } from "../engine/schema";
import { refusalOf, refuse, text, wordsSchema } from "../engine/text";
import { isThisEpisode, isThisScene } from "../season/clock";
import { contestantOf, question } from "../state";
import { abilityName, assertPlaying, assertTimely, carryOut, priceOf, readPicks, targetsOf } from "./abilities";
import { costOn } from "./costly-criticals";
import { addMark, plainModifier } from "./marks";
import { MAX_TIER } from "./passives";
import { checkNamed, requestFields, usageOf } from "./requests";

const gone = () => refuse("EA.Refusal.Question.Gone");

/** Consent or a claim. Nothing is paid until the answer is yes, and everything is checked again then. */
const ability = question({
  data: { ...requestFields, note: line(), period: v.number(), scene: v.number() },
  prompt(state, data, holder) {
    const usage = usageOf(state, holder.id, data);
    const { effect } = usage.ability;
    const isClaim = effect.asks === "claim";
    if (!(isClaim ? isThisEpisode(state, data) : effect.asks === "consent" && isThisScene(state, data))) gone();
    if (usage.on && (usage.on.check.blind || !isThisScene(state, usage.on.check))) gone();
    const { picks, labels } = readPicks(usage, data.picks);
    const [target] = targetsOf(usage, picks);
    const details = labels.slice(isClaim || !picks.target ? 0 : 1);
    const name = abilityName(usage.ability);
    const what = details.length ? text("EA.Feature.With", { ability: name, details }) : name;
    const wanted = text(isClaim ? "EA.Feature.Ask.Claim" : "EA.Feature.Ask.Consent", {
      name: holder.name,
      target: target?.name ?? "",
      what,
    });
    const price = priceOf(effect);
    const asked = price.length ? text("EA.Feature.Ask.Price", { asked: wanted, name: holder.name, price }) : wanted;
    return {
      to: isClaim ? null : (target?.id ?? null),
      text: effect.condition ? text("EA.Feature.Ask.If", { asked, condition: effect.condition }) : asked,
      choices: isClaim
        ? yesOrNo("EA.Feature.Grant", "EA.Feature.Deny")
        : yesOrNo("EA.Feature.Agree", "EA.Feature.Decline"),
    };
  },
  answer(state, data, { choice }, turn, holder) {
    if (choice !== "yes") return;
    const usage = usageOf(state, holder.id, data);
    const { effect } = usage.ability;
    if (effect.timing !== "eliminated" && effect.usedBy === "owner") assertPlaying(state, usage.actor);
    // The user's own private checks are not the answerer's business, so only a check in question is looked at again.
    if (usage.on) assertTimely(turn.user, { ...usage, viewer: turn.user });
    const { picks } = readPicks(usage, data.picks);
    spareWhatWasBuilt(state, () => carryOut(usage, turn, picks, find(holder.system.notes, data.note)));
  },
});

/** Already paid for. It outlasts its episode, until the Host has answered. */
const story = question({
  data: { ability: wordsSchema, asked: line(), condition: line(), yesOrNo: flag() },
  prompt(_state, { ability, asked, condition, ...data }, { name }) {
    const words = text(asked ? "EA.Feature.Ask.Story" : "EA.Feature.Used", { name, ability, asked });
    return {
      to: null,
      text: condition ? text("EA.Feature.Ask.If", { asked: words, condition }) : words,
      choices: data.yesOrNo ? yesOrNo() : [{ id: "answer", label: text("EA.Feature.Answer") }],
      reply: true,
    };
  },
  answer: (_state, _data, _answer, turn) => turn.reveals(),
});

const closure = question({
  data: { item: id },
  prompt(state, { item }, { id: actor, name }) {
    const conflict = conflictOf(contestantOf(state, actor), item);
    if (conflict.system.tier === MAX_TIER) gone();
    return {
      to: null,
      text: text("EA.Feature.Ask.Closure", { name, conflict: conflict.name }),
      choices: yesOrNo("EA.Feature.Closure", "EA.Feature.NoClosure"),
    };
  },
  answer(state, { item }, { choice }, _turn, holder) {
    const actor = contestantOf(state, holder.id);
    if (choice === "yes") lowerConflict(state, actor, conflictOf(actor, item));
  },
});

const ultimatum = question({
  data: { target: id, pick: pickSchema, dice: v.picklist([1, 2, 3, 4, 5, 6, 7, 8, 9]), source: wordsSchema },
  prompt(state, { pick, dice, source, ...data }, { name }) {
    const target = contestantOf(state, data.target);
    assertPlaying(state, target);
    const choices = [{ id: "dice", label: text("EA.Feature.LoseDice", { count: dice }) }];
    // A Conflict that has filled up in the meantime leaves only the dice.
    refusalOf(() => {
      assertRoom(state, target, [pick]);
      const { conflict, tier } = optionFor(state, target, pick);
      choices.push({ id: "step", label: text("EA.Feature.TakeStep", { conflict: nameOf(conflict, tier + 1) }) });
    });
    return { to: target.id, text: text("EA.Feature.Ask.Ultimatum", { name, target: target.name, source }), choices };
  },
  answer(state, { pick, dice, source, ...data }, { choice }, turn) {
    const target = contestantOf(state, data.target);
    if (choice === "step") takeStep(state, target, turn, pick);
    else
      addMark(state, target, turn, {
        source,
        until: "check",
        hostile: true,
        effects: [plainModifier("dice", -dice)],
      });
  },
});

const criticalCost = question({
  imposed: true,
  data: { check: id },
  prompt(state, data, { id: actor, name }) {
    const { source } = costOn(checkNamed(state, { actor, check: data.check }).check) ?? gone();
    const choices = [{ id: "answer", label: text("EA.Feature.SetCost") }];
    return { to: null, text: text("EA.Feature.Ask.Cost", { name, source }), choices, reply: true };
  },
  answer: () => undefined,
});

export const featureQuestions = { ability, story, closure, ultimatum, criticalCost };
