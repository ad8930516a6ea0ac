/** When a Conflict can be faced, and where a Reckoning stands. */
import { findConflict } from "../conflicts/held";
import { nameOf } from "../conflicts/name";
import { find, inOrder, removeWhere } from "../engine/schema";
import { refuse } from "../engine/text";
import { episodeOf, isThisEpisode } from "../season/clock";
import { contestantsOf, type Conflict, type Contestant, type State } from "../state";
import type { Reckoning } from "./schema";

export const RECKONING_TIER = 2;
const EPISODES_OF_STRUGGLE = 2;

/** The first episode in which the Host need not waive the wait. */
export const readyIn = ({ system }: Conflict): number => system.since + EPISODES_OF_STRUGGLE;

export const isEarly = (state: State, conflict: Conflict): boolean => episodeOf(state) < readyIn(conflict);

export const isPending = (status: Reckoning["status"]): boolean => status === "asked" || status === "approved";

/** One that was never rolled is off once its request is withdrawn, its episode ends or its Conflict changes tier. */
export function statusOf(state: State, actor: Contestant, reckoning: Reckoning): Reckoning["status"] {
  const { status, item, question } = reckoning;
  if (!isPending(status)) return status;
  const withdrawn = status === "asked" && find(actor.system.questions, question)?.answer !== null;
  const stands = isThisEpisode(state, reckoning) && findConflict(actor, item)?.system.tier === RECKONING_TIER;
  return stands && !withdrawn ? status : "off";
}

/** This episode's one Reckoning: under way, or already rolled. */
export const currentReckoning = (state: State, actor: Contestant): Reckoning | undefined =>
  inOrder(actor.system.reckonings).findLast(
    (each) => isThisEpisode(state, each) && (!!each.check || isPending(statusOf(state, actor, each))),
  );

/** Refuses unless this Conflict could be faced now. The wait is left to the Host. */
export function assertFaceable(state: State, actor: Contestant, conflict: Conflict): void {
  const names = { name: actor.name, conflict: nameOf(conflict) };
  if (conflict.system.tier !== RECKONING_TIER) refuse("EA.Refusal.Reckoning.Tier");
  if (!conflict.system.tier2.resolve) refuse("EA.Refusal.Reckoning.NoResolve", names);
  const current = currentReckoning(state, actor);
  if (current) refuse(current.check ? "EA.Refusal.Reckoning.Used" : "EA.Refusal.Reckoning.UnderWay", names);
}

export function pruneReckonings(state: State): void {
  for (const actor of contestantsOf(state)) {
    const { reckonings, banked, checks } = actor.system;
    removeWhere(reckonings, (each) => !isThisEpisode(state, each) && !find(checks, each.check));
    removeWhere(banked, ({ item }) => !findConflict(actor, item));
  }
}
