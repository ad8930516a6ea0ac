/** The features that come into play when someone leaves, and when the season ends. Each is offered as a question. */
import { grantLevel } from "../archetypes/levels";
import { addEntry } from "../audience/entries";
import { giveSpotlight } from "../audience/favor";
import { activeOfKind } from "../effects/active";
import { countUse, usesLeft } from "../effects/limits";
import type { Turn } from "../engine/command";
import { announce } from "../engine/notes";
import { ask, yesOrNo } from "../engine/questions";
import { find, id, remove } from "../engine/schema";
import { refusalOf, refuse, text } from "../engine/text";
import { isToken } from "../engine/world";
import { castOf, membersOf } from "../season/cast";
import { episodeOf, isThisEpisode } from "../season/clock";
import { contestantOf, contestantsOf, question, type Contestant, type State } from "../state";
import { MAX_TIER } from "../effects/passives";
import { sendHome } from "./exits";
import { exitOf } from "./roles";
import type { Exit } from "./schema";
import { votesOf } from "./votes";

const ONCE = { per: "season", times: 1 } as const;

function lapse(): never {
  refuse("EA.Refusal.Question.Gone");
}

/** A once-a-season effect that is still unused, and the way to use it up. */
function unused<K extends "substitute" | "partingShot">(state: State, actor: Contestant, kind: K) {
  const active = activeOfKind(state, actor, kind)[0];
  if (!active || !usesLeft(state, actor, kind, ONCE)) lapse();
  const use = (turn: Turn) => countUse(state, actor, turn, { what: kind, name: active.source, limit: ONCE });
  return { ...active, use };
}

/** An exit that has not been taken back, and whose it is. */
function standing(state: State, exitId: string) {
  const exit = find(state.board.system.exits, exitId) ?? lapse();
  const leaver = contestantOf(state, exit.actor);
  if (exitOf(state, leaver)?.id !== exit.id) lapse();
  return { exit, leaver };
}

function substitution(state: State, exitId: string, standIn: string) {
  const { exit, leaver } = standing(state, exitId);
  const actor = membersOf(state, exit.team).find((member) => member.id === standIn);
  if (!actor || !isThisEpisode(state, exit)) lapse();
  const effect = unused(state, actor, "substitute");
  return { exit, leaver, actor, effect, words: { name: actor.name, leaver: leaver.name, source: effect.source } };
}

const substitute = question({
  data: { exit: id },
  prompt(state, { exit }, holder) {
    const { words } = substitution(state, exit, holder.id);
    return { to: holder.id, text: text("EA.Exit.Substitute.Offer", words), choices: yesOrNo() };
  },
  answer(_state, data, { choice }, turn, holder) {
    if (choice === "yes") ask(holder.system, turn, { kind: "substituteConsent", data });
  },
});

const substituteConsent = question({
  data: { exit: id },
  prompt(state, { exit }, holder) {
    const { leaver, words } = substitution(state, exit, holder.id);
    return { to: leaver.id, text: text("EA.Exit.Substitute.Consent", words), choices: yesOrNo() };
  },
  answer(state, data, { choice }, turn, holder) {
    if (choice !== "yes") return;
    const { exit, leaver, actor, effect, words } = substitution(state, data.exit, holder.id);
    effect.use(turn);
    remove(state.board.system.exits, exit.id);
    leaver.system.status = "playing";
    grantLevel(leaver);
    const places = votesOf(state).findLast(({ order }) => order < exit.order)?.places ?? [];
    if (places.some((place) => place.id === leaver.id && place.fate === "out"))
      for (const place of places)
        place.fate = place.id === leaver.id ? "risk" : place.id === actor.id ? "out" : place.fate;
    announce(actor, turn, { title: effect.source, img: effect.img, lines: [text("EA.Exit.Substitute.Done", words)] });
    sendHome(state, actor, turn);
  },
});

/** The choice waits through the next episode, so that the Host need not hold the show for it. */
function parting(state: State, exitId: string, holder: string) {
  const { exit, leaver } = standing(state, exitId);
  if (leaver.id !== holder || episodeOf(state) > exit.period + 1) lapse();
  return { leaver, episode: exit.period + 1, ...unused(state, leaver, "partingShot") };
}

const partingShot = question({
  data: { exit: id },
  prompt(state, { exit }, holder) {
    const { effect, source } = parting(state, exit, holder.id);
    const targets = castOf(state).map((actor) => ({ id: actor.id, label: actor.name }));
    return {
      to: holder.id,
      text: text("EA.Exit.PartingShot.Offer", { source, name: holder.name, signed: effect.amount }),
      choices: [...targets, { id: "", label: text("EA.Exit.PartingShot.Nobody") }],
    };
  },
  answer(state, { exit }, { choice }, turn, holder) {
    if (!choice) return;
    const { effect, source, episode, use } = parting(state, exit, holder.id);
    const target = contestantOf(state, choice);
    use(turn);
    const when = episode > episodeOf(state) && { period: episode, scene: 1 };
    addEntry(state, target, turn, { of: "sentiment", amount: effect.amount, reason: source, ...when });
    giveSpotlight(state, target, turn, episode);
  },
});

/** Asks about whatever someone's leaving lets anyone do. */
export function offerFarewells(state: State, leaver: Contestant, exit: Exit, turn: Turn): void {
  const data = { exit: exit.id };
  for (const member of membersOf(state, exit.team))
    if (!refusalOf(() => substitution(state, exit.id, member.id)))
      ask(member.system, turn, { kind: "substitute", data });
  if (!refusalOf(() => parting(state, exit.id, leaver.id))) ask(leaver.system, turn, { kind: "partingShot", data });
}

const endingOf = (state: State, actor: Contestant) =>
  Object.values(actor.system.mended).some(({ tier }) => tier === MAX_TIER)
    ? activeOfKind(state, actor, "ownEnding")[0]
    : undefined;

const ownEnding = question({
  data: {},
  prompt(state, _, { id: to, name }) {
    const { source } = endingOf(state, contestantOf(state, to)) ?? lapse();
    const choices = yesOrNo("EA.Exit.Ending.Tell", "EA.Exit.Ending.Pass");
    return { to, text: text("EA.Exit.Ending.Offer", { source, name }), choices, reply: true };
  },
  // The answer is all there is to it: its card shows what the player wrote.
  answer: () => undefined,
});

export function offerEndings(state: State, turn: Turn): void {
  for (const actor of contestantsOf(state))
    if (!isToken(actor) && endingOf(state, actor)) ask(actor.system, turn, { kind: "ownEnding", data: {} });
}

export const farewellQuestions = { substitute, substituteConsent, partingShot, ownEnding };
