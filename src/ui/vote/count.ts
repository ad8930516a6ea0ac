/** The Host's side of an open vote. */
import { t } from "../../foundry/text";
import type { Vote } from "../../rules/vote/schema";
import { standingsOf } from "../../rules/vote/standings";
import { placeView, titleOf } from "../ceremony/stage";
import { button } from "../shared/buttons";
import type { Context } from "../shared/context";
import { votersView, waitingText } from "./ballot";

export interface CountLocal {
  /** By vote, so that one vote's choices never carry into the next. */
  counting: Partial<Record<string, { skip?: boolean; shadow?: boolean; picked?: Record<string, boolean> }>>;
}

export function countView(context: Context<CountLocal>, vote: Vote) {
  const { table, state, local } = context;
  const { skip = false, shadow = false, picked: ticks = {} } = local.counting[vote.id] ?? {};
  const counting = { skip, shadow, picked: Object.keys(ticks).filter((id) => ticks[id]) };
  const { places, deadlock } = standingsOf(state, vote, counting);
  const voters = votersView(context, vote);
  const start = t(vote.finale ? "EA.Vote.StartFinale" : "EA.Vote.Start");
  return {
    ...counting,
    at: `counting.${vote.id}`,
    title: titleOf(vote),
    finale: vote.finale && t(`EA.Vote.Decides.${vote.finale}`),
    waiting: voters.length > 0 && waitingText(state),
    voters,
    places: places.map((place) => placeView(vote, place)),
    tie: deadlock && {
      question: t(vote.finale ? "EA.Vote.TieFinale" : "EA.Vote.Tie", { count: deadlock.count }),
      among: deadlock.among.map(({ id, name }) => ({ id, name, on: counting.picked.includes(id) })),
    },
    start: button(table, { type: "closeVote", vote: vote.id, ...counting }, start, { tone: "primary" }),
  };
}
