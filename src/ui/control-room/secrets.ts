/** The tab for all that is sealed. */
import { t } from "../../foundry/text";
import { biasOf, biasTable, isRevealed, profileOf, spellsOf } from "../../rules/audience/bias";
import { feelingOf, preVoteOf } from "../../rules/audience/pre-vote";
import { FEELINGS } from "../../rules/audience/schema";
import { MAX_SHADOW, shadowOf } from "../../rules/audience/shadow";
import { castOf, isRivalTeam, membersOf, teamOf, teamsOf } from "../../rules/season/cast";
import type { Contestant, State } from "../../rules/state";
import { say } from "../../table/words";
import { button, offer } from "../shared/buttons";
import type { ScreenContext } from "../shared/screen";
import { dragRivals, moveRivals } from "./pre-vote";
import { roomTab } from "./tab";

function biasView({ table, state }: ScreenContext) {
  const spell = spellsOf(state).at(-1);
  const bias = spell && biasOf(state, spell);
  return {
    name: spell?.name,
    img: bias?.img,
    house: bias?.system.house,
    revealed: spell && isRevealed(state, spell.id),
    lines: spell ? profileOf(state, spell).map(say) : [],
    pick: JSON.stringify({ type: "setBias" }),
    options: biasTable(state).map(({ name, system: { key } }) => ({ key, name, chosen: key === spell?.key })),
    buttons: [
      button(table, { type: "setBias" }, t("EA.Bias.Roll"), { icon: "fa-dice", tone: spell ? undefined : "primary" }),
      offer(table, { type: "revealBias" }, t("EA.Bias.Reveal"), { icon: "fa-eye" }),
    ],
  };
}

const tallyView = (state: State, { id, name, img }: Contestant) => ({
  id,
  name,
  img,
  shadow: shadowOf(state, id),
  setShadow: JSON.stringify({ type: "setShadow", actor: id }),
});

function view(context: ScreenContext) {
  const { state } = context;
  const rivals = preVoteOf(state);
  const rivalTeams = teamsOf(state).filter(({ id }) => isRivalTeam(state, id));
  return {
    bias: biasView(context),
    maxShadow: MAX_SHADOW,
    players: castOf(state).flatMap((actor) => (actor.type === "rival" ? [] : tallyView(state, actor))),
    rivals: rivals.map((rival, at) => ({
      ...tallyView(state, rival),
      place: at + 1,
      team: teamOf(state, rival)?.name,
      isFirst: at === 0,
      isLast: at === rivals.length - 1,
      setFeeling: JSON.stringify({ type: "setFeeling", actor: rival.id }),
      feelings: FEELINGS.map((value) => ({
        value,
        label: t(`EA.Feeling.${value}`),
        chosen: value === feelingOf(state, rival.id),
      })),
    })),
    teams: (rivalTeams.length > 1 ? rivalTeams : []).map(({ id, name }) => ({
      name,
      ids: membersOf(state, id)
        .map((member) => member.id)
        .join(" "),
    })),
  };
}

export const secretsTab = roomTab({
  id: "secrets",
  label: "EA.ControlRoom.Tab.Secrets",
  parts: { all: { template: "systems/elimination-arc/templates/control-room/secrets.hbs", view } },
  actions: { moveRivals },
  onOpen: dragRivals,
});
