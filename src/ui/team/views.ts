/** A team as its sheet and the control room both show it. */
import { signed, t } from "../../foundry/text";
import { archetypesOf } from "../../rules/archetypes/held";
import { ATTRIBUTES, poolOf } from "../../rules/attributes";
import { sentimentOf } from "../../rules/audience/sentiment";
import { MAX_DIFFICULTY } from "../../rules/check/read";
import { asSeenBy, destinySeenBy } from "../../rules/contestants/view";
import { sum } from "../../rules/engine/schema";
import { owns } from "../../rules/engine/world";
import { isMerged, teamsOf } from "../../rules/season/cast";
import type { Contestant, Team } from "../../rules/state";
import { USUAL_DIFFICULTY } from "../check/roll-dialog";
import { button } from "../shared/buttons";
import type { Context } from "../shared/context";

export const MEMBERS_PARTIAL = "systems/elimination-arc/templates/team/members.hbs";

export const rivalWords = (list: "teamNames" | "names" | "goals" | "roles"): string[] =>
  t(`EA.Rival.Words.${list}`)
    .split("|")
    .map((each) => each.trim());

const levelsText = (actor: Contestant): string =>
  archetypesOf(actor)
    .map(({ name, system }) => `${name} ${String(system.level)}`)
    .join(" / ");

function memberView({ state, user }: Context, actor: Contestant, team?: Team) {
  const teams = user.isHost ? teamsOf(state) : [];
  // A rival's numbers are the Host's business.
  const isKnown = actor.type === "contestant" || owns(user, actor);
  return {
    id: actor.id,
    name: actor.name,
    img: actor.img,
    isKnown,
    about: [actor.system.role, isKnown && levelsText(actor), actor.system.away && t("EA.Challenge.Stage.away")]
      .filter(Boolean)
      .join(" · "),
    pools: (isKnown ? ATTRIBUTES : []).map((attribute) => {
      const count = poolOf(actor.system.points[attribute]);
      const name = t(`EA.Attribute.${attribute}`);
      return { attribute, count, initial: name.charAt(0), label: `${name}: ${t("EA.Check.Dice", { count })}` };
    }),
    move: teams.length > 0 && {
      label: t("EA.Team.MoveTo", { name: actor.name }),
      command: JSON.stringify({ type: "moveToTeam", actor: actor.id }),
      hasValue: true,
      options: [...teams, undefined].map((each) => ({
        value: each?.id ?? "",
        label: each?.name ?? t("EA.Team.None"),
        selected: each?.id === team?.id,
      })),
    },
  };
}

export function teamView(context: Context, team: Team | undefined, members: Contestant[]) {
  const { table, state, user } = context;
  const rivals = members.filter(({ type }) => type === "rival");
  const sentiment = sum(members.map((actor) => sentimentOf(state, asSeenBy(state, user, actor))));
  const inPlay = team && user.isHost && !isMerged(state) ? team : undefined;
  return {
    members: members.map((actor) => memberView(context, actor, team)),
    sentiment: sentiment ? signed(sentiment) : "0",
    destiny: team && rivals.some((rival) => owns(user, rival)) && { count: destinySeenBy(state, user, team) },
    roll: inPlay &&
      members.length > 0 && {
        label: t("EA.Team.RollAll", { team: inPlay.name }),
        difficulty: USUAL_DIFFICULTY,
        maxDifficulty: MAX_DIFFICULTY,
        buttons: ATTRIBUTES.map((attribute) =>
          button(
            table,
            { type: "rollTeam", team: inPlay.id, attribute, difficulty: USUAL_DIFFICULTY },
            t(`EA.Attribute.${attribute}`),
          ),
        ),
      },
    temper: team &&
      user.isHost &&
      rivals.length > 0 && {
        label: t("EA.Team.TemperLabel"),
        command: JSON.stringify({ type: "setTemper", team: team.id }),
        hasValue: true,
        options: (["never", "one", "all"] as const).map((value) => ({
          value,
          label: t(`EA.Team.Temper.${value}`),
          selected: value === team.system.temper,
        })),
      },
  };
}
