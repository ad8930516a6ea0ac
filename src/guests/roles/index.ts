import { TableRoll } from "../../dice/table-roll";
import { hooks, inBackground } from "../../foundry/system";
import type { Guest } from "../common/guest";
import type { RolesCommand } from "./rules/game";
import { stored } from "./rules/schema";
import type { State } from "./rules/state";

/** The d12s of one try. Which of them counts is on the card. */
class RolesRoll extends TableRoll {}

export const roles: Guest<State, RolesCommand> = {
  ...stored,
  id: "roles",
  settingScope: "roles",
  title: "EA.Roles.Title",
  icon: "fa-masks-theater",
  art: {
    traveller: "systems/elimination-arc/assets/icons/hood-blue.svg",
    extra: "systems/elimination-arc/assets/icons/shadow-follower-slate.svg",
    role: "systems/elimination-arc/assets/icons/duality-mask-blue.svg",
  },
  roll: RolesRoll,
  cards: ["rolls"],
  cardViews: { rolls: async () => (await import("./ui/card")).rollCard },
  packs: ["roles-rules", "roles-roles", "roles-cast"],
  journal: "Compendium.elimination-arc.roles-rules.JournalEntry.rolesRules000000",
  bar: "hp",
  sheets: {
    Actor: [
      {
        name: "TravellerSheet",
        types: ["traveller", "extra"],
        width: 700,
        height: 680,
        load: async () => (await import("./ui/sheet")).sheet,
      },
    ],
    Item: [
      {
        name: "RoleSheet",
        types: ["role"],
        width: 580,
        height: 660,
        load: async () => (await import("./ui/role")).roleSheet,
      },
    ],
  },
  loadRules: async () => (await import("./rules/game")).rules,
  loadPanel: async () => (await import("./ui/panel")).panel,
  loadTracker: async () => (await import("./ui/tracker")).tracker,
  register: () => void hooks.once("ready", () => inBackground(import("./ui/watch").then(({ watch }) => watch()))),
};
