/** The season at a glance. It shows only what is public, so it is the same for everyone. */
import { openApplication } from "../../foundry/bases";
import { t } from "../../foundry/text";
import { episodeOf } from "../../rules/season/clock";
import { historyOf } from "../../rules/season/history";
import { rolesOf } from "../../rules/vote/roles";
import { liveVote } from "../../rules/vote/votes";
import { findContestant } from "../../rules/state";
import { arc } from "../../table/arc";
import { score } from "../ceremony/stage";
import type { Context } from "../shared/context";
import type { Screen } from "../shared/screen";
import { tabsView } from "../shared/tabs";
import { openWindow } from "../shared/windows";
import { ownRoles, ROLES_PARTIAL } from "../vote/roles";

interface Local {
  tab: string;
  /** The lines that this user has switched on or off. */
  lines: Partial<Record<string, boolean>>;
}

const TABS = [
  { id: "table", label: "EA.Season.Table" },
  { id: "chart", label: "EA.Season.Chart" },
];

function headerView({ state, local }: Context<Local>) {
  const { careers } = historyOf(state);
  const winner = careers.find(({ latest }) => latest.fate === "winner")?.latest.name;
  const left = careers.filter(({ placing }) => placing === null).length;
  return {
    status: winner
      ? t("EA.Ceremony.Crowned", { name: winner })
      : t("EA.Season.Status", { episode: episodeOf(state), count: left }),
    live: !!liveVote(state),
    tabs: tabsView(TABS, local.tab),
  };
}

function tableView(context: Context<Local>) {
  const { state } = context;
  const { episodes, careers } = historyOf(state);
  return {
    roles: ownRoles(context),
    episodes: episodes.map(({ episode }) => episode),
    careers: careers.map(({ latest: { id, name, rival }, placing, episodes: rows }) => {
      const actor = findContestant(state, id);
      return {
        name,
        placing,
        badges: [
          ...(rival ? [t("TYPES.Actor.rival")] : []),
          ...(actor ? rolesOf(state, actor) : []).map((role) => t(`EA.Exit.Role.${role}`)),
        ],
        cells: rows.map((row) => (row ? { fate: row.fate, label: t(`EA.Season.Fate.${row.fate}`) } : {})),
      };
    }),
  };
}

async function sentimentView({ state, local }: Context<Local>) {
  const { chartView, styleOf } = await import("./chart");
  const history = historyOf(state);
  // An episode that has only just begun would pull every line back to 0.
  const isFresh = history.episodes.length > 1 && history.episodes.at(-1)?.cast.every(({ sentiment }) => !sentiment);
  const episodes = history.episodes
    .map(({ episode }) => episode)
    .filter((episode) => !isFresh || episode !== episodeOf(state));
  const hasPlayers = history.careers.some(({ latest }) => !latest.rival);
  // By name and not by placing, so that a line keeps its look through the season.
  const careers = history.careers
    .toSorted(({ latest: a }, { latest: b }) => Number(a.rival) - Number(b.rival) || a.name.localeCompare(b.name))
    .map((career, at) => ({
      career: { ...career, episodes: career.episodes.slice(0, episodes.length) },
      style: styleOf(at),
      on: local.lines[career.latest.id] ?? (!career.latest.rival || !hasPlayers),
    }));
  return {
    episodes,
    chart: chartView(
      episodes,
      careers.filter(({ on }) => on),
    ),
    careers: careers.map(({ career: { latest, episodes: rows }, style, on }) => ({
      ...style,
      on,
      id: latest.id,
      name: latest.name,
      cells: rows.map((row) => (row ? score(row.sentiment) : "")),
    })),
  };
}

const screen: Screen<Local> = {
  game: arc,
  help: () => "time",
  partials: [ROLES_PARTIAL],
  parts: {
    header: { template: "systems/elimination-arc/templates/season/header.hbs", view: headerView },
    table: { tab: "table", template: "systems/elimination-arc/templates/season/table.hbs", view: tableView },
    chart: { tab: "chart", template: "systems/elimination-arc/templates/season/chart.hbs", view: sentimentView },
  },
  actions: {
    download: async ({ state }) => (await import("./csv")).downloadTable(historyOf(state)),
    watch: async ({ state }) => (await import("../ceremony/screen")).openCeremony(liveVote(state)?.id ?? ""),
  },
};

const FRAME = { id: "season", title: "EA.Season.Title", icon: "fa-ranking-star", width: 780, height: 620 };

export const openSeason = () =>
  openApplication("ea-season")?.render({ force: true }) ?? openWindow(screen, FRAME, { tab: "table", lines: {} });
