import { TableRoll } from "../../dice/table-roll";
import type { Guest } from "../common/guest";
import type { StressCommand } from "./rules/game";
import { stored, type State } from "./rules/schema";

/** One side's d6 in a Stress Check. */
class StressRoll extends TableRoll {}

export const stressProfile: Guest<State, StressCommand> = {
  ...stored,
  id: "stress",
  settingScope: "stress",
  title: "EA.Stress.Title",
  icon: "fa-heart-pulse",
  art: { stressProfile: "systems/elimination-arc/assets/icons/screaming-teal.svg" },
  roll: StressRoll,
  cards: ["checks"],
  cardViews: { checks: async () => (await import("./ui/card")).checkCard },
  packs: ["stress-profile-rules", "stress-profile-cast"],
  journal: "Compendium.elimination-arc.stress-profile-rules.JournalEntry.stressRules00000",
  bar: "notches",
  sheets: {
    Actor: [
      {
        name: "StressProfileSheet",
        types: ["stressProfile"],
        width: 560,
        height: 680,
        load: async () => (await import("./ui/sheet")).sheet,
      },
    ],
  },
  loadRules: async () => (await import("./rules/game")).rules,
  loadPanel: async () => (await import("./ui/panel")).panel,
};
