/** Tells a guest's rules whom the players can see, from the tracker and the active scene. */
import { allFights } from "../../foundry/combat";
import { holderId } from "../../foundry/documents";
import { tokensInPlay } from "../../foundry/tokens";
import type { GuestState } from "./rules/schema";

function read(): Pick<GuestState, "inSight"> {
  const inSight: Record<string, boolean> = {};
  // A token may stand behind a wall, and an encounter may be in preparation, so neither shows anyone.
  const present = [
    ...allFights().flatMap(({ active, combatants }) => combatants.contents.filter(({ hidden }) => active || hidden)),
    ...tokensInPlay().filter(({ hidden }) => hidden),
  ];
  for (const { actor, hidden } of present)
    if (actor) inSight[holderId(actor)] = !hidden && inSight[holderId(actor)] !== false;
  return { inSight };
}

export const sight = { documents: ["Combat", "Combatant", "Token"], read };
