/** The end of an episode as one step. What it shows comes from trying the very command that its button gives. */
import { produce } from "immer";
import { openJournal } from "../../foundry/guides";
import { signed, t } from "../../foundry/text";
import { entriesOf } from "../../rules/audience/entries";
import { favorAndSpotlight } from "../../rules/audience/favor";
import { sentimentOf } from "../../rules/audience/sentiment";
import { challengesOf } from "../../rules/challenges/results";
import { destinyOf } from "../../rules/contestants/destiny";
import { hasBegun } from "../../rules/engine/records";
import { castOf, playersFirst } from "../../rules/season/cast";
import { episodeOf } from "../../rules/season/clock";
import { episodeWinners, filedSummaries } from "../../rules/season/summary";
import { contestantOf, type Contestant, type State } from "../../rules/state";
import { ceremonyOffers } from "../../rules/vote/offers";
import { say } from "../../table/words";
import { score } from "../ceremony/stage";
import { looseEnds } from "../challenges/loose-ends";
import { roomTab } from "../control-room/tab";
import { button } from "../shared/buttons";
import type { Context } from "../shared/context";

interface Choices {
  favor?: string;
  spotlight?: string;
  endArc?: boolean;
  levels?: Partial<Record<string, boolean>>;
}

interface Local {
  /** By episode, so that each starts from what the rules suggest. */
  ending: Partial<Record<string, Choices>>;
}

/** The episode's last moment: its checks concluded and its penalties given, and the clock not yet moved. */
function lastMoment({ table, state }: Context): State {
  const ended = table.imagine({ type: "endEpisode" });
  return ended ? produce(ended, ({ board }) => void (board.system.clock = state.board.system.clock)) : state;
}

function honour(closing: State, kind: "favor" | "spotlight", chosen: string | undefined) {
  const suggested = favorAndSpotlight(closing)[kind];
  const cast = castOf(closing);
  const wanted = chosen ?? (suggested.length === 1 ? suggested[0]?.id : "");
  const value = cast.find(({ id }) => id === wanted)?.id ?? "";
  const options = cast.map((actor) => ({
    id: actor.id,
    selected: actor.id === value,
    name: suggested.includes(actor) ? t(`EA.EpisodeEnd.${kind}.Suggested`, { name: actor.name }) : actor.name,
  }));
  return { kind, value, options, label: t(`EA.EpisodeEnd.${kind}.Name`), hint: t(`EA.EpisodeEnd.${kind}.Hint`) };
}

function view(context: Context<Local>) {
  const { table, state, local } = context;
  const episode = episodeOf(state);
  const choices = local.ending[`e${String(episode)}`] ?? {};
  const closing = lastMoment(context);
  const cast = castOf(state).sort(playersFirst);
  const winners = episodeWinners(closing);
  const rises = ({ id, type }: Contestant) => choices.levels?.[id] ?? (type === "contestant" && winners.includes(id));
  const [favor, spotlight] = [honour(closing, "favor", choices.favor), honour(closing, "spotlight", choices.spotlight)];
  const endArc = !!choices.endArc;
  const levels = cast.filter(rises).map(({ id }) => id);
  const command = { type: "endEpisode", endArc, favor: favor.value, spotlight: spotlight.value, levels } as const;
  const next = table.imagine(command);
  const filed = hasBegun(state, episode) ? undefined : filedSummaries(state).at(-1);
  const look = { icon: "fa-tv", ...(!filed && ({ tone: "primary" } as const)) };
  const end = button(table, command, t("EA.EpisodeEnd.End", { episode }), look);
  const players = cast.filter(({ type }) => type === "contestant");
  const ticks = { ...choices.levels, ...Object.fromEntries(players.map(({ id }) => [id, true])) };

  return {
    at: `ending.e${String(episode)}`,
    filed: filed && { page: filed.id, text: t("EA.EpisodeEnd.Ended", { episode: filed.episode }) },
    everyPlayer:
      players.length > 1 && JSON.stringify({ ending: { [`e${String(episode)}`]: { ...choices, levels: ticks } } }),
    looseEnds: looseEnds(closing),
    endArc,
    arcLabel: t("EA.EpisodeEnd.EndArc", { arc: state.board.system.clock.arc }),
    nextLabel: t("EA.EpisodeEnd.Next", { episode: episode + 1 }),
    blocked: end.reason,
    ceremonyDue: ceremonyOffers(closing).length > 0,
    openChallenge: challengesOf(state).some(({ open }) => open),
    honours: [favor, spotlight],
    cast: cast.map((actor) => {
      const closed = contestantOf(closing, actor.id);
      const after = next && contestantOf(next, actor.id);
      return {
        id: actor.id,
        name: actor.name,
        sentiment: score(sentimentOf(closing, closed)),
        changes: entriesOf(closing, closed, "sentiment")
          .filter(({ id }) => !(id in actor.system.entries))
          .map(({ amount, reason }) => `${signed(amount)} ${say(reason)}`),
        rises: rises(actor),
        riseLabel: t("EA.EpisodeEnd.LevelFor", { name: actor.name }),
        starts:
          after &&
          t("EA.EpisodeEnd.Starts", { count: destinyOf(next, after), signed: score(sentimentOf(next, after)) }),
      };
    }),
    end,
  };
}

export const episodeEndTab = roomTab<Local>({
  id: "ending",
  label: "EA.EpisodeEnd.Tab",
  local: () => ({ ending: {} }),
  parts: { ending: { template: "systems/elimination-arc/templates/episode-end/tab.hbs", view } },
  actions: {
    recap: async (_, { dataset }) =>
      openJournal(`JournalEntry.${(await import("./recap")).RECAPS}`, { pageId: dataset.page }),
  },
});
