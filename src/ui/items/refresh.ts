import { t } from "../../foundry/text";
import { missedIn, outdatedIn } from "../../rules/refresh";
import { arc } from "../../table/arc";
import type { Button } from "../shared/buttons";
import type { Screen } from "../shared/screen";
import { openWindow } from "../shared/windows";
import { REFRESH_FRAME } from "./frame";

/** Each row is known to be possible, so none needs a trial run. */
const plain = (command: object, label: string, tone?: Button["tone"]): Button => ({
  label,
  tone,
  command: JSON.stringify(command),
  reason: "",
});

export const refreshScreen: Screen = {
  game: arc,
  help: () => "homebrew",
  parts: {
    refresh: {
      template: "systems/elimination-arc/templates/items/refresh.hbs",
      view({ state }) {
        const outdated = outdatedIn(state);
        const count = outdated.filter(({ edited }) => !edited).length;
        const copies = outdated.map(({ actor, item, edited }) => ({
          name: actor.name,
          item: item.name,
          note: t(edited ? "EA.Refresh.Edited" : "EA.Refresh.Stale"),
          action: plain(
            { type: "refreshItem", actor: actor.id, item: item.id },
            t(edited ? "EA.Refresh.Overwrite" : "EA.Refresh.One"),
            edited ? "danger" : undefined,
          ),
        }));
        const missed = missedIn(state).map(({ actor, feature }) => ({
          name: actor.name,
          item: feature.name,
          note: t("EA.Refresh.Missed"),
          action: plain({ type: "addMissedFeature", actor: actor.id, key: feature.system.key }, t("EA.Refresh.Add")),
        }));
        return {
          rows: [...copies, ...missed],
          all: count > 0 && plain({ type: "refreshItems" }, t("EA.Refresh.All", { count }), "primary"),
        };
      },
    },
  },
};

export const openRefresh = () => openWindow(refreshScreen, REFRESH_FRAME, {});
