/** The control room's Vote tab. */
import { t } from "../../foundry/text";
import { text } from "../../rules/engine/text";
import { castOf, findTeam, lineUp } from "../../rules/season/cast";
import type { State } from "../../rules/state";
import { FINALISTS } from "../../rules/vote/ballots";
import { ceremonyOffers, preVotePick } from "../../rules/vote/offers";
import { DECIDERS } from "../../rules/vote/schema";
import { awaitedVoters, eliminatedOf, liveVote, votesOf } from "../../rules/vote/votes";
import { say } from "../../table/words";
import { score, STAGE, stageView } from "../ceremony/stage";
import { roomTab } from "../control-room/tab";
import { button } from "../shared/buttons";
import type { Context } from "../shared/context";
import { countView, type CountLocal } from "./count";
import { ROLES_PARTIAL, rolesView } from "./roles";

function voteButtons({ table }: Context, team: string, isMain: boolean) {
  const look = { icon: "fa-check-to-slot", ...(isMain && ({ tone: "primary" } as const)) };
  return [
    button(table, { type: "openVote", team }, t("EA.Vote.Call"), look),
    button(table, { type: "openVote", team, skip: true }, t("EA.Vote.CallSkipped")),
  ];
}

function whyDue(state: State, { team, challenge }: ReturnType<typeof ceremonyOffers>[number]): string {
  const name = findTeam(state, team)?.name;
  return t(name ? "EA.Vote.Lost" : "EA.Vote.Decided", { team: name ?? "", challenge: say(challenge) });
}

const offersView = (context: Context) =>
  ceremonyOffers(context.state).map((due) => {
    const { team, sentiment } = due;
    const rival = preVotePick(context.state, team);
    const label = rival && t("EA.Vote.SendHome", { name: rival.name });
    return {
      text: whyDue(context.state, due),
      sum: t("EA.Vote.Sum", { signed: score(sentiment) }),
      top: rival && t("EA.Vote.PreVoteTop", { name: rival.name }),
      buttons: [
        label && button(context.table, { type: "eliminate", actor: rival.id }, label, { tone: "primary" }),
        ...voteButtons(context, team, !rival),
      ],
    };
  });

/** What the Host can start while no vote is under way. */
function callsView(context: Context) {
  const { table, state } = context;
  const cast = castOf(state);
  const groups = lineUp(state).filter(({ members }) => members.length);
  const isCrowned = votesOf(state).some(({ finale }) => finale);
  return {
    offers: offersView(context),
    finale:
      !isCrowned &&
      cast.length >= FINALISTS.min &&
      cast.length <= FINALISTS.max &&
      DECIDERS.map((decidedBy) =>
        button(table, { type: "openFinale", decidedBy }, t(`EA.Vote.DecidedBy.${decidedBy}`), { icon: "fa-crown" }),
      ),
    teams: groups.map(({ team }) => ({
      id: team?.id ?? "",
      name: team?.name ?? t(groups.length > 1 ? "EA.Vote.NoTeam" : "EA.Vote.Everyone"),
    })),
    call: voteButtons(context, groups[0]?.team?.id ?? "", false),
    cast: cast.map(({ id, name }) => ({ id, name })),
    eliminate: { label: t("EA.Vote.Eliminate"), command: JSON.stringify({ type: "eliminate" }), tone: "danger" },
    gone: eliminatedOf(state).map((actor) => ({
      name: actor.name,
      roles: rolesView(context, actor),
      back: button(table, { type: "bringBack", actor: actor.id }, t("EA.Exit.BringBack", { name: actor.name }), {
        tone: "quiet",
        icon: "fa-rotate-left",
      }),
    })),
  };
}

function view(context: Context<CountLocal>) {
  const { table, state } = context;
  const live = liveVote(state);
  const cancel = live && button(table, { type: "cancelVote" }, t("EA.Vote.Cancel"), { tone: "quiet" });
  if (live?.stage === "voting") return { cancel, count: countView(context, live) };
  const shown = live ?? votesOf(state).at(-1);
  return { cancel, stage: shown && stageView(context, shown), calls: !live && callsView(context) };
}

export const voteTab = roomTab<CountLocal>({
  id: "vote",
  label: "EA.Vote.Tab",
  local: () => ({ counting: {} }),
  partials: [
    STAGE,
    ROLES_PARTIAL,
    "systems/elimination-arc/templates/vote/count.hbs",
    "systems/elimination-arc/templates/vote/calls.hbs",
  ],
  parts: { vote: { template: "systems/elimination-arc/templates/vote/tab.hbs", view } },
  due: ({ state }) => (liveVote(state) ? [] : ceremonyOffers(state).map((each) => whyDue(state, each))),
  badge: ({ state }) => (liveVote(state) ? 1 : ceremonyOffers(state).length),
  waitingFor: ({ state }) => awaitedVoters(state).map(({ id }) => ({ actor: id, what: text("EA.Vote.Ballot") })),
});
