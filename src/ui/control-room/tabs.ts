import { challengesTab } from "../challenges/tab";
import { episodeEndTab } from "../episode-end/tab";
import { teamsTab } from "../team/tab";
import { voteTab } from "../vote/tab";
import { castTab } from "./cast";
import { secretsTab } from "./secrets";
import type { RoomTab } from "./tab";
import { twistsTab } from "./twists";

/** The control room's tabs, in order. */
export const TABS: RoomTab[] = [castTab, teamsTab, challengesTab, voteTab, twistsTab, secretsTab, episodeEndTab];
