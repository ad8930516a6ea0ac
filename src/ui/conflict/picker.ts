import { stepOptions } from "../../rules/conflicts/steps";
import { asSeenBy } from "../../rules/contestants/view";
import { contestantOf } from "../../rules/state";
import { arc } from "../../table/arc";
import { give } from "../shared/give";
import type { Screen } from "../shared/screen";
import { openWindow } from "../shared/windows";
import { stepOptionView } from "./views";

const screen: Screen<{ actor: string }> = {
  game: arc,
  help: () => "conflicts",
  parts: {
    picker: {
      template: "systems/elimination-arc/templates/conflict/picker.hbs",
      view: ({ state, user, local }) => ({
        options: stepOptions(state, asSeenBy(state, user, contestantOf(state, local.actor))).map(stepOptionView),
      }),
    },
  },
  actions: {
    pick: async ({ app, table, local: { actor } }, { dataset: { pick = "" } }) =>
      (await give(table, { type: "takeConflict", actor, pick })).ok && app.close(),
  },
};

export const openConflictPicker = (actor: string) =>
  openWindow(screen, { id: "conflicts", title: "EA.Conflict.Take", icon: "fa-heart-crack", width: 520 }, { actor });
