import { whole } from "../engine/schema";

/** What a contestant stores about their levels, besides the Items. */
export const levelFields = {
  /** Granted, and not yet put into an Archetype. */
  levelsWaiting: whole(0),
  /** The episode in which they joined the show. */
  joined: whole(1, 1),
  /** The episode in which they last became Bland. */
  undecidedSince: whole(1, 1),
};
