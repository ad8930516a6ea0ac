import { TableRoll } from "../../dice/table-roll";
import { hooks, inBackground } from "../../foundry/system";
import type { Guest } from "../common/guest";
import type { DeathmatchCommand } from "./rules/game";
import { stored, type State } from "./rules/schema";

/** A d20, or the dice of one part of an attack's damage. */
class DeathmatchRoll extends TableRoll {}

const cards = () => import("./ui/cards");

export const deathmatch: Guest<State, DeathmatchCommand> = {
  ...stored,
  id: "deathmatch",
  settingScope: "deathmatch",
  title: "EA.Deathmatch.Title",
  icon: "fa-skull",
  art: {
    deathmatchContestant: "systems/elimination-arc/assets/icons/swordman-red.svg",
    deathmatchCreature: "systems/elimination-arc/assets/icons/wolf-head-slate.svg",
    deathmatchAttack: "systems/elimination-arc/assets/icons/broadsword-red.svg",
    deathmatchBoost: "systems/elimination-arc/assets/icons/hooded-assassin-violet.svg",
    deathmatchGear: "systems/elimination-arc/assets/icons/knapsack-amber.svg",
  },
  roll: DeathmatchRoll,
  cards: ["tests", "attacks", "socials", "deaths"],
  cardViews: {
    tests: async () => (await cards()).testCard,
    attacks: async () => (await cards()).attackCard,
    socials: async () => (await cards()).socialCard,
    deaths: async () => (await cards()).deathCard,
  },
  packs: ["deathmatch-rules", "deathmatch-cast", "deathmatch-gear"],
  journal: "Compendium.elimination-arc.deathmatch-rules.JournalEntry.deathmatchRules0",
  bar: "hp",
  sheets: {
    Actor: [
      {
        name: "DeathmatchSheet",
        types: Object.keys(stored.actors),
        width: 680,
        height: 680,
        load: async () => (await import("./ui/sheet")).sheet,
      },
    ],
  },
  loadRules: async () => (await import("./rules/game")).rules,
  loadPanel: async () => (await import("./ui/panel")).panel,
  loadTracker: async () => (await import("./ui/tracker")).tracker,
  register() {
    hooks.once("ready", () => inBackground(import("./ui/tokens").then(({ markTheDead }) => markTheDead())));
  },
};
