import { openApplication } from "../../foundry/bases";
import { t } from "../../foundry/text";
import { arc } from "../../table/arc";
import { logView } from "../log/view";
import { button } from "../shared/buttons";
import type { Screen } from "../shared/screen";
import { openWindow } from "../shared/windows";

const screen: Screen<{ logLength?: number }> = {
  game: arc,
  parts: {
    clock: {
      template: "systems/elimination-arc/templates/control-room/clock.hbs",
      view: ({ table, state }) => ({
        ...state.board.system.clock,
        locked: table.mirror.locked.length > 0,
        buttons: [
          button(table, { type: "endScene" }, t("EA.Clock.EndScene"), { tone: "primary", icon: "fa-clapperboard" }),
          button(table, { type: "endEpisode" }, t("EA.Clock.EndEpisode"), { icon: "fa-tv" }),
        ],
      }),
    },
    log: { template: "systems/elimination-arc/templates/control-room/log.hbs", view: logView },
  },
  actions: { recovery: async () => (await import("../recovery/screen")).openRecovery() },
};

export const openControlRoom = () =>
  openApplication("ea-control-room")?.render({ force: true }) ??
  openWindow(screen, { id: "control-room", title: "EA.ControlRoom.Title", icon: "fa-tv", width: 520, height: 560 }, {});
