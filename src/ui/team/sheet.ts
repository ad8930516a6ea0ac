import { holderId, isActor } from "../../foundry/documents";
import { t } from "../../foundry/text";
import { refuse } from "../../rules/engine/text";
import { castOf, findTeam, isMerged } from "../../rules/season/cast";
import type { Team } from "../../rules/state";
import { arc } from "../../table/arc";
import { give } from "../shared/give";
import type { Screen, ScreenContext } from "../shared/screen";
import { MEMBERS_PARTIAL, teamView } from "./views";

function teamOn({ app, state }: ScreenContext): Team {
  const document = app.document as Actor.Implementation;
  return (
    findTeam(state, holderId(document)) ??
    refuse(document.pack ? "EA.Sheet.InCompendium" : "EA.Refusal.Damaged", { name: document.name })
  );
}

function view(context: ScreenContext) {
  const { state, user } = context;
  const team = teamOn(context);
  const cast = castOf(state);
  const members = cast.filter(({ system }) => system.team === team.id);
  const others = user.isHost && !isMerged(state) ? cast.filter((actor) => !members.includes(actor)) : [];
  return {
    ...teamView(context, team, members),
    name: team.name,
    img: team.img,
    motto: team.system.motto,
    merged: isMerged(state),
    add: others.length > 0 && {
      label: t("EA.Team.AddMember"),
      command: JSON.stringify({ type: "moveToTeam", team: team.id }),
      options: others.map(({ id, name }) => ({ value: id, label: name })),
    },
  };
}

export const teamSheet: Screen = {
  game: arc,
  help: () => "teams",
  partials: [MEMBERS_PARTIAL],
  parts: { team: { template: "systems/elimination-arc/templates/team/sheet.hbs", view } },
  drop: (context, dropped) =>
    isActor(dropped) && give(context.table, { type: "moveToTeam", actor: holderId(dropped), team: teamOn(context).id }),
};
