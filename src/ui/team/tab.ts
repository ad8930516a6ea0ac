import { t } from "../../foundry/text";
import { isMerged, isRivalTeam, lineUp, membersOf, teamsOf } from "../../rules/season/cast";
import type { State } from "../../rules/state";
import { MAX_RIVALS } from "../../rules/teams/rivals";
import { roomTab } from "../control-room/tab";
import { button, offer } from "../shared/buttons";
import { give } from "../shared/give";
import type { ScreenContext } from "../shared/screen";
import { RIVAL_FACES } from "./faces";
import { MEMBERS_PARTIAL, rivalWords, teamView } from "./views";

interface Local {
  /** As typed, or empty for as many as there are players. */
  rivalCount: string;
}

const USUAL_SIZE = 5;

const LOOKS = [
  {
    team: "systems/elimination-arc/assets/icons/flying-flag-red.svg",
    rival: "systems/elimination-arc/assets/icons/person-red.svg",
  },
  {
    team: "systems/elimination-arc/assets/icons/flying-flag-green.svg",
    rival: "systems/elimination-arc/assets/icons/person-green.svg",
  },
  {
    team: "systems/elimination-arc/assets/icons/flying-flag-amber.svg",
    rival: "systems/elimination-arc/assets/icons/person-amber.svg",
  },
];

/** As large as the players' team, so that they can race. */
function usualSize(state: State): number {
  const players = lineUp(state).map(({ members }) => members.filter(({ type }) => type === "contestant").length);
  return Math.min(MAX_RIVALS, Math.max(0, ...players) || USUAL_SIZE);
}

function shuffles({ table, state }: ScreenContext<Local>) {
  const teams = teamsOf(state).map(({ id }) => id);
  const rivals = teams.filter((id) => isRivalTeam(state, id));
  const kinds = { all: [], rivals, players: teams.filter((id) => !rivals.includes(id)) };
  return Object.entries(kinds).map(
    ([kind, among]) =>
      (kind === "all" || (among.length > 1 && among.length < teams.length)) &&
      offer(table, { type: "reshuffle", teams: among }, t(`EA.Team.Reshuffle.${kind}`), { icon: "fa-shuffle" }),
  );
}

function view(context: ScreenContext<Local>) {
  const { table, state, local } = context;
  const merged = isMerged(state);
  // The first team takes in every player, which is how a season starts.
  const loose = membersOf(state, "").filter(({ type }) => type === "contestant");
  const hasPlayerTeam = teamsOf(state).some(({ id }) => !isRivalTeam(state, id));
  const members = hasPlayerTeam ? [] : loose.map(({ id }) => id);
  const create = t(members.length ? "EA.Team.CreateForPlayers" : "EA.Team.Create");
  const groups = lineUp(state);
  return {
    merged,
    create: button(table, { type: "createTeam", name: create, members }, create, { icon: "fa-flag" }),
    suggested: members.length ? t("EA.Team.Suggested") : "",
    size: local.rivalCount,
    usualSize: usualSize(state),
    maxRivals: MAX_RIVALS,
    moves: [
      ...shuffles(context),
      (merged || teamsOf(state).length > 0) &&
        button(table, { type: "merge", merged: !merged }, t(merged ? "EA.Team.Split" : "EA.Team.Merge"), {
          icon: merged ? "fa-code-branch" : "fa-code-merge",
        }),
    ].filter(Boolean),
    teams: groups.map(({ team, members: people }) => ({
      ...teamView(context, team, people),
      id: team?.id,
      name: team?.name ?? t(groups.length > 1 ? "EA.Team.None" : "EA.Team.Cast"),
      img: team?.img,
      disband:
        team &&
        button(table, { type: "disbandTeam", team: team.id }, t("EA.Team.Disband", { team: team.name }), {
          icon: "fa-trash",
          iconOnly: true,
          tone: "quiet",
        }),
    })),
  };
}

export const teamsTab = roomTab<Local>({
  id: "teams",
  label: "EA.Team.Title",
  local: () => ({ rivalCount: "" }),
  partials: [MEMBERS_PARTIAL],
  parts: { all: { template: "systems/elimination-arc/templates/team/tab.hbs", view } },
  actions: {
    generate: ({ table, state, local }) =>
      give(table, {
        type: "generateRivals",
        size: local.rivalCount || usualSize(state),
        teamNames: rivalWords("teamNames"),
        names: rivalWords("names"),
        goals: rivalWords("goals"),
        roles: rivalWords("roles"),
        faces: RIVAL_FACES,
        looks: LOOKS,
      }),
  },
});
