import { CheckRoll } from "../dice/check-roll";
import type { ArcCommand } from "../rules/game";
import { ACTOR_SCHEMAS, ITEM_SCHEMAS } from "../rules/schemas";
import { seasonSchema, secretsSchema, settingsSchema } from "../rules/season/schema";
import type { State } from "../rules/state";
import type { Game } from "./game";

export type Arc = Game<State, ArcCommand>;

/** Elimination Arc itself. */
export const arc: Arc = {
  id: "arc",
  board: { id: "eliminationArc00", type: "season", schema: seasonSchema },
  actors: ACTOR_SCHEMAS,
  items: ITEM_SCHEMAS,
  art: {
    contestant: "systems/elimination-arc/assets/icons/person-pink.svg",
    rival: "systems/elimination-arc/assets/icons/person-slate.svg",
    team: "systems/elimination-arc/assets/icons/flying-flag-blue.svg",
    archetype: "systems/elimination-arc/assets/icons/drama-masks-violet.svg",
    feature: "systems/elimination-arc/assets/icons/star-formation-amber.svg",
    challenge: "systems/elimination-arc/assets/icons/podium-winner-amber.svg",
    bias: "systems/elimination-arc/assets/icons/theater-curtains-violet.svg",
    twist: "systems/elimination-arc/assets/icons/tv-remote-amber.svg",
    conflict: "systems/elimination-arc/assets/icons/broken-heart-red.svg",
  },
  secrets: secretsSchema,
  settings: settingsSchema,
  boardAt: (episode) => ({ clock: { episode } }),
  forExport(board) {
    const { episode = 1, arc = 1 } = (board.clock ?? {}) as Record<string, number>;
    return { exportedIn: episode, exportedArc: arc };
  },
  roll: CheckRoll,
  cards: ["checks", "reckonings", "pools", "twists", "tipOffs", "challenges", "votes", "exits"],
  loadRules: async () => (await import("../rules/game")).rules,
};
