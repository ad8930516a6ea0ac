import { TableRoll } from "../../dice/table-roll";
import { hooks, inBackground, world } from "../../foundry/system";
import type { Guest } from "../common/guest";
import type { StorypathCommand } from "./rules/game";
import { stored, type State } from "./rules/schema";

/** A pool of d10. The card counts the successes, since the target number differs from roller to roller. */
class StorypathRoll extends TableRoll {}

export const storypath: Guest<State, StorypathCommand> = {
  ...stored,
  id: "storypath",
  settingScope: "storypath",
  title: "EA.Storypath.Title",
  icon: "fa-route",
  art: {
    storypathCharacter: "systems/elimination-arc/assets/icons/person-blue.svg",
    storypathPath: "systems/elimination-arc/assets/icons/trail-green.svg",
    storypathEdge: "systems/elimination-arc/assets/icons/polar-star-blue.svg",
    storypathTrick: "systems/elimination-arc/assets/icons/juggler-pink.svg",
    storypathBond: "systems/elimination-arc/assets/icons/linked-rings-teal.svg",
    storypathChallenge: "systems/elimination-arc/assets/icons/broken-shield-red.svg",
    storypathPower: "systems/elimination-arc/assets/icons/magic-swirl-violet.svg",
    storypathRelic: "systems/elimination-arc/assets/icons/gem-pendant-amber.svg",
    storypathGear: "systems/elimination-arc/assets/icons/knapsack-slate.svg",
  },
  roll: StorypathRoll,
  cards: ["rolls"],
  cardViews: { rolls: async () => (await import("./ui/card")).rollCard },
  packs: ["storypath-rules", "storypath-cast", "storypath-items"],
  journal: "Compendium.elimination-arc.storypath-rules.JournalEntry.storypathRules00",
  bar: "boxes",
  sheets: {
    Actor: [
      {
        name: "StorypathSheet",
        types: ["storypathCharacter"],
        width: 680,
        height: 760,
        load: async () => (await import("./ui/sheet")).sheet,
      },
    ],
    Item: [
      {
        name: "StorypathItemSheet",
        types: Object.keys(stored.items),
        width: 520,
        height: 560,
        load: async () => (await import("./ui/item-sheet")).sheet,
      },
    ],
  },
  loadRules: async () => (await import("./rules/game")).rules,
  loadPanel: async () => (await import("./ui/panel")).panel,
  loadTracker: async () => (await import("./ui/tracker")).tracker,
  register() {
    const follow = () =>
      inBackground(world().user.isGM ? import("./ui/tracker").then(({ sync }) => sync()) : undefined);
    for (const hook of ["deleteCombat", "deleteCombatant"]) hooks.on(hook, follow);
    for (const hook of ["createActor", "updateActor"])
      hooks.on(hook, ({ type }: { type: string }) => {
        if (type.startsWith("storypath")) follow();
      });
  },
};
