import { episodeEndTab } from "../episode-end/tab";
import { voteTab } from "../vote/tab";
import { castTab } from "./cast";
import type { RoomTab } from "./tab";

/** The control room's tabs, in order. */
export const TABS: RoomTab[] = [
  castTab,
  // One line for each.
  voteTab,
  episodeEndTab,
];
