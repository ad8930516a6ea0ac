/** The actions that are rolled. */
import type { Stat } from "./schema";
import type { Roll } from "./state";

export interface Action {
  /** The usual stat. The Narrator may allow another. */
  stat: Stat;
  /** What a target answers with. Without it the action takes no target. */
  against?: Stat;
  inflicts?: Roll["inflicts"];
  format?: Roll["format"];
  /** It is only rolled against this condition, whose giver sets the DC. */
  needs?: string;
}

const actions = {
  stat: { stat: "mundane", against: "mundane" },
  attack: { stat: "combat", against: "combat" },
  dodge: { stat: "combat" },
  save: { stat: "combat" },
  grapple: { stat: "combat", against: "combat", inflicts: "trapped" },
  checkDanger: { stat: "danger" },
  insight: { stat: "danger", against: "social" },
  convince: { stat: "danger", against: "danger" },
  combatOrder: { stat: "danger" },
  taunt: { stat: "social", against: "willpower", inflicts: "taunted" },
  intimidate: { stat: "social", against: "willpower", inflicts: "fearful" },
  distract: { stat: "social", against: "willpower" },
  power: { stat: "willpower", against: "willpower" },
  beNormal: { stat: "mundane" },
  practise: { stat: "mundane", format: "bestOfThree" },
  investigate: { stat: "expertise" },
  intellect: { stat: "expertise" },
  stealth: { stat: "expertise" },
  research: { stat: "lore" },
  weakSpot: { stat: "lore" },
  synergy: { stat: "combat" },
  keepFocus: { stat: "willpower", needs: "shaken" },
  shakeFear: { stat: "willpower", needs: "fearful" },
  shakePoison: { stat: "combat", needs: "poisoned" },
} satisfies Record<string, Action>;

export type ActionName = keyof typeof actions;
export const ACTIONS: Record<ActionName, Action> = actions;
export const ACTION_NAMES = Object.keys(actions) as [ActionName, ...ActionName[]];

/** Cards come from players' own Actors, so their action may be anything. */
export const actionOf = ({ action }: Pick<Roll, "action">): ActionName =>
  ACTION_NAMES.find((name) => name === action) ?? "stat";

/** The battle effects that change a roll, by the action that they belong to. Each costs a Fate point. */
export const BATTLE_EFFECTS = {
  shrapnel: "attack",
  meteor: "attack",
  ultimateMeteor: "attack",
  ram: "attack",
  shapes: "attack",
  authority: "intimidate",
} as const;
export type BattleEffect = keyof typeof BATTLE_EFFECTS;
