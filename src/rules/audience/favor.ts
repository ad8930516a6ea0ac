/** The Audience's Favor and Spotlight. Give both before the clock moves on: they are meant for the next episode. */
import * as v from "valibot";
import { conflictOf, conflictsOf } from "../conflicts/held";
import { nameOf } from "../conflicts/name";
import { purseOf } from "../contestants/destiny";
import { MAX_TIER } from "../effects/passives";
import type { Turn } from "../engine/command";
import { ask, type Choice } from "../engine/questions";
import { remove } from "../engine/schema";
import { refuse, text, type Text } from "../engine/text";
import { castOf } from "../season/cast";
import { episodeOf } from "../season/clock";
import { contestantOf, question, type Contestant, type State } from "../state";
import { addEntry } from "./entries";
import { sentimentOf } from "./sentiment";

/** The players still in with the highest and the lowest Sentiment: several on a tie, and nobody if all are level. */
export function favorAndSpotlight(state: State): { favor: Contestant[]; spotlight: Contestant[] } {
  const players = castOf(state).filter(({ type, system }) => type === "contestant" && !system.away);
  const totals = players.map((actor) => sentimentOf(state, actor));
  const at = (total: number) => (new Set(totals).size > 1 ? players.filter((_, each) => totals[each] === total) : []);
  return { favor: at(Math.max(...totals)), spotlight: at(Math.min(...totals)) };
}

/** What the Favor can be taken as: "destiny", or the id of a Conflict below Tier 3. */
const favorChoices = (actor: Contestant): Choice[] => [
  { id: "destiny", label: text("EA.Favor.Destiny") },
  ...conflictsOf(actor)
    .filter(({ system }) => system.tier < MAX_TIER)
    .map((conflict) => ({ id: conflict.id, label: text("EA.Favor.Clear", { conflict: nameOf(conflict) }) })),
];

function takeFavor(state: State, actor: Contestant, turn: Turn, choice: string, episode: number): Text {
  const { name } = actor;
  if (!favorChoices(actor).some(({ id }) => id === choice)) refuse("EA.Refusal.Favor", { name });
  if (choice === "destiny") {
    const when = episode > episodeOf(state) && { period: episode, scene: 1 };
    addEntry(state, purseOf(state, actor), turn, { of: "destiny", amount: 1, reason: text("EA.Favor.Name"), ...when });
    return text("EA.Favor.GaveDestiny", { name });
  }
  const conflict = nameOf(conflictOf(actor, choice));
  remove(actor.items, choice);
  return text("EA.Favor.Cleared", { name, conflict });
}

/** Gives the Favor, and says so. Without one of `favorChoices`, a player who has several is asked, and nobody waits. */
export function giveFavor(state: State, actor: Contestant, turn: Turn, choice?: string): Text {
  const episode = episodeOf(state) + 1;
  if (choice || favorChoices(actor).length === 1) return takeFavor(state, actor, turn, choice || "destiny", episode);
  ask(actor.system, turn, { kind: "favor", data: { episode } });
  return text("EA.Favor.Given", { name: actor.name });
}

/** Has the Host reminded next episode to build a twist around this contestant, and says so. */
export function giveSpotlight(state: State, actor: Contestant, turn: Turn, period = episodeOf(state) + 1): Text {
  const row = { ...turn.stamp(), period, actor: actor.id };
  state.board.system.spotlights[row.id] = row;
  return text("EA.Spotlight.Given", { name: actor.name });
}

export const favor = question({
  data: { episode: v.number() },
  prompt(state, _, { id, name }) {
    return { to: id, text: text("EA.Favor.Ask", { name }), choices: favorChoices(contestantOf(state, id)) };
  },
  answer(state, { episode }, { choice }, turn, { id }) {
    takeFavor(state, contestantOf(state, id), turn, choice, episode);
  },
});
