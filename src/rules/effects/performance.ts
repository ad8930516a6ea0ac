import type { Check } from "../check/schema";
import type { Turn } from "../engine/command";
import type { Words } from "../engine/text";
import type { User } from "../engine/world";
import type { Contestant, State } from "../state";

/** What a user may have to choose. `payment` is the step that an ability costs, and `step` one that it deals. */
export const PICKS = ["target", "die", "stored", "face", "conflict", "theirs", "step", "payment", "archetype"] as const;
export type PickName = (typeof PICKS)[number];
export type Picks = Partial<Record<PickName, string>>;

/** One choice, and all that it may be. */
export interface Need {
  pick: PickName;
  options: { value: string; label: Words }[];
}

/** Who does an action to whom. */
export interface Situation {
  state: State;
  /** Whom it is done to. */
  target: Contestant;
  /** Who does it. A Viewer Twist has nobody, and what would come from or go to them is then the target's. */
  user?: Contestant;
  /** The check that it is used on. */
  on?: { roller: Contestant; check: Check };
  /** What this user was left out of is not among the options. */
  viewer?: User;
}

export interface Performance extends Situation {
  turn: Turn;
  /** The name of what does it. */
  source: Words;
  /** The id of the user's item that does it. */
  item?: string;
  /** What is not given is picked at random. */
  picks?: Picks;
  /** The id of the row whose card shows its dice and questions. */
  card?: string;
  hostile?: boolean;
}

/** A performance with every blank filled in. */
export type Act = Performance & { user: Contestant; picks: Picks };
