import { original, produce } from "immer";
import * as v from "valibot";
import type { Turn } from "../engine/command";
import { announce } from "../engine/notes";
import { ask, promptOf } from "../engine/questions";
import { id, typedText } from "../engine/schema";
import { refuse, text } from "../engine/text";
import { owns } from "../engine/world";
import { command, contestantOf, contestantsOf } from "../state";
import {
  abilityName,
  ASKING_LIMIT,
  assertMayUse,
  assertPlaying,
  assertTimely,
  carryOut,
  counterOf,
  latestCheck,
} from "./abilities";
import { isFreeToAsk, payFor, readPicks, type Usage } from "./abilities";
import { countUse, usesLeft } from "./limits";
import type { Picks } from "./performance";
import { featureQuestions } from "./questions";
import { requestFields, usageOf } from "./requests";

export const MAX_TEXT = 1000;
const EACH_CHECK = { per: "check", times: 1 } as const;

/** Nobody is asked for something that could not be paid for, or that they are being asked already. */
function assertWorthAsking(usage: Usage, turn: Turn, picks: Picks): void {
  const { state, actor, ability } = usage;
  const isWaiting = Object.values(actor.system.questions).some(
    (question) =>
      question.kind === "ability" &&
      !question.answer &&
      question.data.item === ability.from &&
      question.data.effect === ability.index &&
      promptOf(featureQuestions, state, { question, holder: actor, sealed: false }),
  );
  if (isWaiting) refuse("EA.Refusal.Feature.Asked", { ability: abilityName(ability) });
  produce(original(state) ?? state, (copy) => {
    const on = usage.on && { ...usage.on, check: { ...usage.on.check } };
    payFor({ ...usage, on, state: copy, actor: contestantOf(copy, actor.id) }, turn, picks);
  });
}

/** What anyone may use, each player uses once between two checks of its holder, and a Ghost not at all. */
function takeTurn({ state, actor, ability }: Usage, turn: Turn): void {
  const own = contestantsOf(state).filter((each) => owns(turn.user, each));
  if (own[0] && own.every(({ system }) => system.status === "eliminated")) assertPlaying(state, own[0]);
  const check = latestCheck(state, actor, turn.user)?.id ?? "";
  const use = {
    what: `by:${turn.user.id}:${counterOf(ability)}:${check}`,
    name: abilityName(ability),
    limit: EACH_CHECK,
    check,
  };
  if (!usesLeft(state, actor, use.what, use.limit, check))
    refuse("EA.Refusal.Feature.YourTurnUsed", { ability: use.name, name: actor.name });
  countUse(state, actor, turn, use);
}

export const useAbility = command({
  by: "anyone",
  input: { actor: id, ...requestFields, text: v.optional(typedText(MAX_TEXT), "") },
  run(state, { text: typed, ...input }, turn) {
    const usage = usageOf(state, input.actor, input, turn.user);
    const { actor, ability, on } = usage;
    const { effect } = ability;
    const name = abilityName(ability);
    assertMayUse(state, turn.user, actor, effect);
    if (effect.usedBy === "anyone" && !turn.user.isHost) takeTurn(usage, turn);
    assertTimely(turn.user, usage);
    const { picks } = readPicks(usage, input.picks);
    const isStory = effect.asks === "yesOrNo" || effect.asks === "reply";
    if (isStory && effect.prompt && !typed) refuse("EA.Refusal.Feature.NoText");

    // The Host need not ask the Host, and on a blind check nobody else could judge.
    const isGranted = turn.user.isHost && (effect.asks === "claim" || !!on?.check.blind);
    const mustAsk = (effect.asks === "claim" || effect.asks === "consent") && !isGranted;
    if (mustAsk && on?.check.blind) refuse("EA.Refusal.Feature.Blind");
    if (mustAsk) assertWorthAsking(usage, turn, picks);
    if (isFreeToAsk(effect))
      countUse(state, actor, turn, { what: `${counterOf(ability)}:asked`, name, limit: ASKING_LIMIT });

    const note = on ? undefined : announce(actor, turn, { title: name, img: ability.img });
    const shownOn = { on: on?.check.id ?? note?.id, audience: on?.check.audience };
    if (mustAsk) {
      const { episode: period, scene } = state.board.system.clock;
      const data = { item: input.item, effect: input.effect, on: input.on, picks, note: note?.id, period, scene };
      ask(actor.system, turn, { kind: "ability", data, ...shownOn });
    } else carryOut(usage, turn, picks, note);
    if (isStory) {
      const data = { ability: name, asked: typed, condition: effect.condition, yesOrNo: effect.asks === "yesOrNo" };
      ask(actor.system, turn, { kind: "story", data, ...shownOn });
    }
    const label = text(mustAsk ? "EA.Log.AskAbility" : "EA.Log.UseAbility", { name: actor.name, ability: name });
    turn.log(label, { audience: on?.check.audience });
  },
});
