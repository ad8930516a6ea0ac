/** How an open challenge stands, for one user. Nothing here varies with dice that are hidden from the table. */
import { allowsConversion, partialsOf, resultOf } from "../check/result";
import type { Check } from "../check/schema";
import { asSeenBy } from "../contestants/view";
import { sum } from "../engine/schema";
import { knownSecrets, type User } from "../engine/world";
import { findContestant, type Contestant, type State } from "../state";
import { bestSetup, CONVERSIONS, temperOf } from "./bulk";
import { added, atLeast, beating, certain, escaping, successChances, type Chances } from "./chances";
import { harmsOwed } from "./harm";
import { challengesOf } from "./results";
import { checkIn, HAND, isInHand, isWithheld } from "./rolls";
import type { Challenge, Entrant } from "./schema";
import { hasDifficulty, headStart, sidesOf, targetFor, type Side } from "./verdict";

export type Stage =
  "waiting" | "away" | "converting" | "inHand" | "withheld" | "sealed" | "rolled" | "excused" | "gone";

export interface Seat {
  entrant: Entrant;
  actor: Contestant | undefined;
  /** A private check that this user was left out of reads as not yet rolled. */
  check: Check | undefined;
  stage: Stage;
}

function stageOf({ entrant, actor, check }: Omit<Seat, "stage">): Stage {
  if (entrant.excused) return "excused";
  if (!actor) return "gone";
  if (!check) return actor.system.away ? "away" : "waiting";
  if (isWithheld(check)) return "withheld";
  if (check.blind) return isInHand(check) ? "inHand" : "sealed";
  return check.open ? "converting" : "rolled";
}

export function seatOf(state: State, user: User, challenge: Challenge, entrant: Entrant): Seat {
  const stored = findContestant(state, entrant.id);
  const actor = stored && asSeenBy(state, user, stored);
  const seat = { entrant, actor, check: checkIn(actor, challenge, entrant.round) };
  return { ...seat, stage: stageOf(seat) };
}

const isOut = ({ stage }: Seat) => stage === "excused" || stage === "gone" || stage === "away";

function chancesOf(state: State, challenge: Challenge, seat: Seat): (conversions: number) => Chances {
  const { actor, check, stage } = seat;
  if (!actor || isOut(seat)) return () => certain(0);
  if (!check) {
    const setup = bestSetup(state, actor, challenge);
    return (conversions) => successChances(setup, conversions);
  }
  // A hand that is added can be converted as usual.
  const setup =
    stage === "inHand" ? { ...check, modifiers: check.modifiers.filter(({ from }) => from !== HAND) } : check;
  const { blind } = check;
  if (blind) return (conversions) => successChances(setup, Math.max(conversions, blind.named.length));
  const most = check.open && allowsConversion(check) ? partialsOf(check.dice).length : 0;
  return (conversions) => certain(resultOf(check, Math.min(most, conversions)).successes);
}

export interface Standing {
  side: Side;
  seats: Seat[];
  /** The Successes on the table. */
  total: number;
  /** How many rolls are sealed, and so not in the total. */
  sealed: number;
  /** Null against others, and while the Difficulty is kept from this user. */
  target: number | null;
  /** The chance of winning, or in a race of not coming last, if each player converts no Partial, one, or all. */
  odds: number[] | null;
}

/** The sides of the present round. Whoever has yet to roll is expected to use their best attribute, and buy no dice. */
export function standingsOf(state: State, user: User, challenge: Challenge): Standing[] {
  const difficulty = challenge.difficulty ?? knownSecrets(state).difficulties?.[challenge.id] ?? null;
  const sides = sidesOf(challenge)
    .filter(({ entrants }) => entrants.some(({ round }) => round === challenge.round))
    .map((side) => {
      const seats = side.entrants.map((entrant) => seatOf(state, user, challenge, entrant));
      const present = { ...side, entrants: seats.filter((seat) => !isOut(seat)).map(({ entrant }) => entrant) };
      const start = headStart(challenge, present, challenge.round);
      const rollers = seats.map((seat) => ({ ...seat, chances: chancesOf(state, challenge, seat) }));
      // A rival converts by temper for either side's odds, so that the two agree.
      const totalWith = (conversions: number) =>
        rollers.reduce(
          (total, { actor, chances }) =>
            added(total, chances(actor?.type === "rival" ? CONVERSIONS[temperOf(state, actor)] : conversions)),
          certain(start),
        );
      return { side, seats, present, start, totalWith, usual: totalWith(0) };
    });

  const against = challenge.format === "race" ? escaping : beating;
  return sides.map(({ side, seats, present, start, totalWith }) => {
    const target = difficulty === null ? null : targetFor(challenge, present, difficulty);
    const others = sides
      .filter((other) => other.side !== side && other.present.entrants.length)
      .map(({ usual }) => usual);
    const chance = (own: Chances) => (target === null ? against(own, others) : atLeast(own, target));
    const counted = seats.flatMap((seat) => (isOut(seat) ? [] : (seat.check ?? [])));
    const isKnown = present.entrants.length > 0 && (target !== null || !hasDifficulty(challenge));
    return {
      side,
      seats,
      target,
      total: start + sum(counted.map((check) => (check.blind ? 0 : resultOf(check).successes))),
      sealed: counted.filter((check) => check.blind && !isWithheld(check)).length,
      odds: isKnown ? Object.values(CONVERSIONS).map((conversions) => chance(totalWith(conversions))) : null,
    };
  });
}

export interface Wait {
  actor: Contestant;
  challenge: Challenge;
  for: "roll" | "conversion" | "hand" | "harm";
}

const AWAITED: Partial<Record<Stage, Wait["for"]>> = { waiting: "roll", converting: "conversion", inHand: "hand" };

/** Whom this episode's challenges are waiting for, as far as this user may know. Nobody waits for someone away. */
export const awaitedInChallenges = (state: State, user: User): Wait[] =>
  challengesOf(state)
    .flatMap((challenge): Wait[] =>
      challenge.open
        ? Object.values(challenge.entrants).flatMap((entrant) => {
            const { actor, stage } = seatOf(state, user, challenge, entrant);
            const what = entrant.round === challenge.round && AWAITED[stage];
            return actor && what ? [{ actor, challenge, for: what }] : [];
          })
        : harmsOwed(state, challenge).map(({ actor }) => ({ actor, challenge, for: "harm" })),
    )
    .filter(({ actor }) => !actor.system.away);
