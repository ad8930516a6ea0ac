import { t } from "../../foundry/text";
import { isCompetition } from "../../rules/season/clock";
import { episodeEndTab } from "../episode-end/tab";
import type { Context } from "../shared/context";

export const clockView = ({ state }: Context) => ({
  ...state.board.system.clock,
  competition: isCompetition(state),
  setCompetition: JSON.stringify({ type: "setCompetition" }),
  endScene: JSON.stringify({ type: "endScene" }),
  sceneResets: t("EA.ControlRoom.Resets.scene"),
  endEpisode: JSON.stringify({ tab: episodeEndTab.id }),
  episodeResets: t("EA.ControlRoom.Resets.episode"),
});
