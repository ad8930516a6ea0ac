/** The guest games. Each is one line here. */
import type { Guest } from "./common/guest";
import { registerAll } from "./common/register";

const GUESTS: Guest[] = [
  // One for each line, so that adding a game touches no other's.
];

export const registerGuests = (): void => registerAll(GUESTS);
