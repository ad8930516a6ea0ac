import { t } from "../../foundry/text";
import { profileOf, spellsOf } from "../../rules/audience/bias";
import { isCompetition } from "../../rules/season/clock";
import { say } from "../../table/words";
import type { Context } from "../shared/context";

export function clockView({ state }: Context) {
  const spell = spellsOf(state).at(-1);
  return {
    ...state.board.system.clock,
    // The Host awards by it all evening, from any tab.
    bias: spell && { name: spell.name, profile: profileOf(state, spell).map(say).join(" ") },
    competition: isCompetition(state),
    setCompetition: JSON.stringify({ type: "setCompetition" }),
    endScene: JSON.stringify({ type: "endScene" }),
    sceneResets: t("EA.ControlRoom.SceneResets"),
  };
}
