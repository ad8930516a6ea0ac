import * as v from "valibot";
import { carryDestiny } from "../archetypes/hoard";
import { grantLevel } from "../archetypes/levels";
import { addEntry, totalOf } from "../audience/entries";
import { giveFavor, giveSpotlight } from "../audience/favor";
import { settleQuirks } from "../audience/quirks";
import { closeOpenChallenges } from "../challenges/close";
import { concludeCheck, isUnconcluded } from "../check/conclude";
import type { Turn } from "../engine/command";
import { flag, id, line, listOf } from "../engine/schema";
import { announce } from "../engine/notes";
import { refuse, text, type Words } from "../engine/text";
import { command, contestantOf, contestantsOf, type Contestant, type State } from "../state";
import { liveVote } from "../vote/votes";
import { castOf } from "./cast";
import { episodeOf, isCompetition } from "./clock";
import { applyPenalties } from "./penalties";
import { fileSummary } from "./summary";

/** One write. Checks left open are concluded afterwards, as commands that have fallen due. */
export const endScene = command({
  by: "host",
  input: {},
  run({ board }, _, turn) {
    const { clock } = board.system;
    turn.barrier();
    turn.log(text("EA.Log.EndScene", { scene: clock.scene }));
    clock.scene++;
    announce(board, turn, { title: text("EA.Clock.NewScene", { scene: clock.scene }) });
  },
});

export const setCompetition = command({
  by: "host",
  input: { on: v.boolean() },
  run(state, { on }, turn) {
    if (on === isCompetition(state)) refuse("EA.Refusal.NoChange");
    state.board.system.breather = on ? 0 : episodeOf(state);
    turn.log(text(on ? "EA.Log.Competition" : "EA.Log.Breather", { episode: episodeOf(state) }));
  },
});

export function concludeChecks(state: State, turn: Turn): void {
  for (const actor of contestantsOf(state))
    for (const check of Object.values(actor.system.checks))
      if (isUnconcluded(state, check)) concludeCheck(state, actor, check, turn);
}

function stillIn(state: State, actorId: string): Contestant {
  const actor = contestantOf(state, actorId);
  return actor.system.status === "playing" ? actor : refuse("EA.Refusal.Exit.NotPlaying", { name: actor.name });
}

function carrySentiment(state: State, turn: Turn): void {
  const next = { period: episodeOf(state) + 1, scene: 1, reason: text("EA.Reason.Carried") };
  for (const actor of castOf(state)) {
    const amount = totalOf(state, actor, "sentiment");
    if (amount) addEntry(state, actor, turn, { of: "sentiment", amount, ...next });
  }
}

/** Destiny Dice and limits are counted by episode, so moving the clock refills and resets them. */
export const endEpisode = command({
  by: "host",
  input: { endArc: flag(), favor: line(), spotlight: line(), levels: listOf(id) },
  run(state, { endArc, favor, spotlight, levels }, turn) {
    if (liveVote(state)) refuse("EA.Refusal.Vote.Live");
    turn.permitted();
    closeOpenChallenges(state, turn);
    concludeChecks(state, turn);
    settleQuirks(state, turn);
    applyPenalties(state, turn);
    const lines: Words[] = [];
    if (favor) lines.push(giveFavor(state, stillIn(state, favor), turn));
    if (spotlight) lines.push(giveSpotlight(state, stillIn(state, spotlight), turn));
    const risen = [...new Set(levels)].map((each) => stillIn(state, each));
    risen.forEach(grantLevel);
    if (risen.length) lines.push(text("EA.EpisodeEnd.Levelled", { names: risen.map(({ name }) => name) }));
    if (state.settings.carrySentiment) carrySentiment(state, turn);
    for (const actor of castOf(state)) carryDestiny(state, actor, turn);
    fileSummary(state, turn.newId());

    const { clock } = state.board.system;
    turn.barrier();
    turn.log(text("EA.Log.EndEpisode", { episode: clock.episode }));
    Object.assign(clock, { arc: clock.arc + Number(endArc), episode: clock.episode + 1, scene: 1 });
    const title = text("EA.Clock.NewEpisode", { episode: clock.episode });
    announce(state.board, turn, { title, lines: [...lines, text("EA.Clock.Refilled")] });
  },
});
