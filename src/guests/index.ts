/** The guest games. Each is one line here. */
import type { Guest } from "./common/guest";
import { registerAll } from "./common/register";
import { deathmatch } from "./deathmatch";
import { roles } from "./roles";
import { storypath } from "./storypath";
import { stressProfile } from "./stress-profile";

const GUESTS: Guest[] = [
  // One for each line, so that adding a game touches no other's.
  stressProfile,
  deathmatch,
  roles,
  storypath,
];

export const registerGuests = (): void => registerAll(GUESTS);
