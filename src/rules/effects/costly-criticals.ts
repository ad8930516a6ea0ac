import { inForce } from "../check/modifiers";
import { resultOf } from "../check/result";
import type { Check, Modifier } from "../check/schema";
import type { Turn } from "../engine/command";
import { ask } from "../engine/questions";
import type { Contestant } from "../state";

/** What puts a cost on this check, if it stands as a Critical Success. */
export const costOn = (check: Check): Modifier | undefined =>
  inForce(check, "costlyCriticals").find(() => !check.open && resultOf(check).outcome === "criticalSuccess");

/** Asks the Host for the cost, once. The question lapses if the check stops being critical. */
export function askForCost(actor: Contestant, check: Check, turn: Turn): void {
  if (!costOn(check)) return;
  if (Object.values(actor.system.questions).some(({ kind, on }) => kind === "criticalCost" && on === check.id)) return;
  ask(actor.system, turn, { kind: "criticalCost", data: { check: check.id }, on: check.id, audience: check.audience });
}
