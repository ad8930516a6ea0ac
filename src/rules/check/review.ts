import { setAward } from "../audience/entries";
import { returnStep } from "../conflicts/steps";
import { askForCost } from "../effects/costly-criticals";
import { settleUnseen } from "../effects/on-check";
import type { Turn } from "../engine/command";
import { find, removeWhere } from "../engine/schema";
import { refuse, type Words } from "../engine/text";
import { canSee, pathOf } from "../engine/world";
import { isThisEpisode } from "../season/clock";
import { contestantOf, type Contestant, type State } from "../state";
import { unconvert } from "./dice";
import { purposeKind } from "./purposes";
import { allowsConversion, awardsFor, partialsOf } from "./result";
import type { Check } from "./schema";

/** The check that a command names. One that the user was left out of is refused as if it did not exist. */
export function checkOf(state: State, turn: Turn, ids: { actor: string; check: string }) {
  const actor = contestantOf(state, ids.actor);
  const check = find(actor.system.checks, ids.check);
  if (!check || !canSee(turn.user, check.audience) || !isThisEpisode(state, check)) refuse("EA.Refusal.Check.Gone");
  return { actor, check };
}

/**
 * Brings everything that follows from a check in line with it. Call it after any change to one: it applies only the
 * difference, and for a blind check nothing at all, since that would betray the result.
 */
export function review(state: State, actor: Contestant, check: Check, turn: Turn): void {
  if (check.blind) return;
  settleUnseen(check);
  if (!allowsConversion(check)) {
    for (const die of check.dice) unconvert(actor, die);
    for (const step of check.wasted.splice(0)) returnStep(actor, step);
  }
  check.open &&= allowsConversion(check) && partialsOf(check.dice).length > 0;

  const { entries } = actor.system;
  const prefix = `${check.id}-`;
  const awards = awardsFor(check).map(({ tag, ...award }) => ({ id: prefix + tag, ...award }));
  removeWhere(entries, ({ id }) => id.startsWith(prefix) && !awards.some((award) => award.id === id));
  for (const { id, ...award } of awards) setAward(actor, turn, { ...check, id }, { ...award, check: check.id });
  askForCost(actor, check, turn);
  if (check.purpose) purposeKind(check.purpose).follow?.(state, actor, check, turn, check.purpose.id);
}

/** Tells on the card of a later change, and reviews it. What it earns hangs on all that was done to the check before. */
export function amend(state: State, actor: Contestant, check: Check, turn: Turn, line: Words): void {
  turn.reliesOn([...pathOf(state, actor.id), "system", "checks", check.id]);
  check.history.push(line);
  review(state, actor, check, turn);
}
