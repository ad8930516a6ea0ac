import { t } from "../../foundry/text";
import { button } from "../shared/buttons";
import type { Context } from "../shared/context";

export const clockView = ({ table, state }: Context) => ({
  ...state.board.system.clock,
  buttons: [
    button(table, { type: "endScene" }, t("EA.Clock.EndScene"), { tone: "primary", icon: "fa-clapperboard" }),
    button(table, { type: "endEpisode" }, t("EA.Clock.EndEpisode"), { icon: "fa-tv" }),
  ],
});
