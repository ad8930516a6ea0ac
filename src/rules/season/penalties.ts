/** What the Audience holds against a contestant once an episode: before its first ceremony, or at its end. */
import { undecidedSince } from "../archetypes/levels";
import { addEntry } from "../audience/entries";
import { loadOf } from "../conflicts/held";
import type { Turn } from "../engine/command";
import { plain } from "../engine/drafts";
import { text, type Text } from "../engine/text";
import type { Contestant, State } from "../state";
import { castOf } from "./cast";
import { episodeOf, isThisEpisode } from "./clock";

/** The penalties that someone has yet to take this episode. */
function penaltiesFor(state: State, actor: Contestant): { amount: number; reason: Text }[] {
  const episode = episodeOf(state);
  if (actor.system.away || state.board.system.penalised === episode) return [];
  const { hoardingLoad, hoardingPenalty, blandEpisodes, blandPenalty } = state.settings;
  const hasMended = Object.values(actor.system.mended).some((row) => isThisEpisode(state, row));
  const since = undecidedSince(actor);
  return [
    { amount: loadOf(actor) > hoardingLoad && !hasMended ? -hoardingPenalty : 0, reason: text("EA.Reason.Hoarding") },
    { amount: since !== null && episode - since >= blandEpisodes ? -blandPenalty : 0, reason: text("EA.Reason.Bland") },
  ].filter(({ amount }) => amount);
}

export function applyPenalties(state: State, turn: Turn): void {
  for (const actor of castOf(state))
    for (const penalty of penaltiesFor(state, plain(actor)))
      addEntry(state, actor, turn, { of: "sentiment", ...penalty });
  state.board.system.penalised = episodeOf(state);
}
