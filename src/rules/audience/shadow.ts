import { find } from "../engine/schema";
import { secretsOf } from "../engine/world";
import type { State } from "../state";

/** The Host's secret tally for a contestant. It runs through the season. */
export const shadowOf = (state: State, actorId: string): number => find(secretsOf(state).shadow, actorId) ?? 0;
