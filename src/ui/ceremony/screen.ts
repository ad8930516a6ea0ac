/** The players' window on a vote: the ballot, the ceremony, then what is left to settle. */
import { openApplication } from "../../foundry/bases";
import { openQuestions } from "../../rules/engine/questions";
import { farewellQuestions } from "../../rules/vote/farewells";
import { votesFor } from "../../rules/vote/ballots";
import { awaitedVoters, liveVote, votesOf } from "../../rules/vote/votes";
import { arc } from "../../table/arc";
import { tableFor } from "../../table/game";
import type { Context } from "../shared/context";
import { questionView } from "../shared/questions";
import type { Screen } from "../shared/screen";
import { openWindow } from "../shared/windows";
import { ballotView } from "../vote/ballot";
import { ownRoles, ROLES_PARTIAL } from "../vote/roles";
import { STAGE, stageView } from "./stage";

interface Local {
  vote: string;
}

const shown = ({ state, local }: Context<Local>) => votesOf(state).find(({ id }) => id === local.vote);

function view(context: Context<Local>) {
  const vote = shown(context);
  if (!vote) return {};
  if (vote.stage === "voting") return { ballot: ballotView(context, vote) };
  const stage = stageView(context, vote);
  if (vote.stage !== "done") return { stage };
  const asked = openQuestions(farewellQuestions as never, context.state, context.user);
  return { stage, roles: ownRoles(context), questions: asked.map((each) => questionView(context as never, each)) };
}

const screen: Screen<Local> = {
  game: arc,
  help: () => "ceremony",
  partials: [STAGE, ROLES_PARTIAL, "systems/elimination-arc/templates/vote/ballot.hbs"],
  parts: { ceremony: { template: "systems/elimination-arc/templates/ceremony/screen.hbs", view } },
  isOver: (context) => !shown(context),
};

const FRAME = { id: "ceremony", title: "EA.Ceremony.Window", icon: "fa-envelope-open", width: 600, height: 680 };

let openOn = "";

export function openCeremony(vote: string) {
  const open = openOn === vote && openApplication("ea-ceremony");
  openOn = vote;
  return open ? open.render({ force: true }) : openWindow(screen, FRAME, { vote });
}

/** Opens it for those with a ballot to cast, and then for everyone. A Host in the control room has it there. */
export async function callToCeremony(): Promise<unknown> {
  const { state, user } = await tableFor(arc);
  const vote = liveVote(state);
  if (!vote) return undefined;
  const isCalled =
    vote.stage === "voting"
      ? !user.isHost && awaitedVoters(state).some((voter) => votesFor(user, voter))
      : !openApplication("ea-control-room");
  return isCalled && openCeremony(vote.id);
}
