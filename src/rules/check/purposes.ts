/** A check may be made for something, such as a Reckoning, that shapes it and follows its result. */
import { guess } from "../audience/guess";
import { challengePurposes } from "../challenges/purpose";
import { optionFor, pickOf } from "../conflicts/steps";
import type { Turn } from "../engine/command";
import { find } from "../engine/schema";
import { refuse } from "../engine/text";
import { reckoningPurpose } from "../reckoning/check";
import { supportPurpose } from "../reckoning/support";
import type { Contestant, State } from "../state";
import type { Setup } from "./modifiers";
import type { Check, Purpose } from "./schema";

export interface PurposeKind {
  /** Changes the check before its dice, also for the odds in the dialog. Refuses if it cannot be rolled. */
  shape(state: State, actor: Contestant, setup: Setup, id: string): void;
  /** The check is stored, and its dice are about to be rolled. */
  begin?(state: State, actor: Contestant, check: Check, turn: Turn, id: string): void;
  /** After any change to the check, once it is not blind. It must apply only the difference. */
  follow?(state: State, actor: Contestant, check: Check, turn: Turn, id: string): void;
  /** Others build on it, so it is made in the open whatever the roll mode. `begin` sees to that. */
  onAir?: boolean;
  /** The Host has set its Difficulty and some circumstances, so the roll dialog does not offer to change them. */
  isSetByHost?: boolean;
  /** The picks on which its conversions may take no step. */
  bars?(actor: Contestant, id: string): string[];
}

// A function, since the kinds import the check's own modules.
const kinds = (): Record<string, PurposeKind> => ({
  ...challengePurposes,
  guess,
  reckoning: reckoningPurpose(),
  support: supportPurpose(),
});

export const purposeKind = ({ kind }: Purpose): PurposeKind => find(kinds(), kind) ?? refuse("EA.Refusal.Check.Gone");

export const barredPicks = (actor: Contestant, { purpose }: Check): string[] =>
  (purpose && purposeKind(purpose).bars?.(actor, purpose.id)) ?? [];

export function assertNotBarred(state: State, actor: Contestant, check: Check, picks: string[]): void {
  const barred = barredPicks(actor, check);
  const options = picks.map((pick) => optionFor(state, actor, pick));
  if (options.some(({ conflict, slot }) => barred.includes(pickOf(conflict, slot))))
    refuse("EA.Refusal.Reckoning.OwnStep");
}
