/** The checks that belong to a challenge. They stay on their rollers' Actors, so rolling needs no Host. */
import type { Check, Modifier, Purpose } from "../check/schema";
import type { Turn } from "../engine/command";
import { find, inOrder } from "../engine/schema";
import { refuse } from "../engine/text";
import { isThisEpisode } from "../season/clock";
import { findContestant, type Contestant, type State } from "../state";
import type { Challenge, Entrant } from "./schema";

export function findChallenge(state: State, id: string): Challenge | undefined {
  const challenge = find(state.board.system.challenges, id);
  return challenge && isThisEpisode(state, challenge) ? challenge : undefined;
}

export const challengeOf = (state: State, id: string): Challenge =>
  findChallenge(state, id) ?? refuse("EA.Refusal.Challenge.Gone");

export function openChallenge(state: State, id: string): Challenge {
  const challenge = challengeOf(state, id);
  return challenge.open ? challenge : refuse("EA.Refusal.Challenge.Closed");
}

/** Undoing the start of a challenge, or of this round, takes the command with it. Other changes to the row do not. */
export function standsOn(turn: Turn, { id }: Challenge): void {
  turn.reliesOn(["board", "system", "challenges", id, "round"]);
}

/** Undoing any earlier change to the challenge takes the command with it, as what follows from a result must go. */
export function followsFrom(turn: Turn, { id }: Challenge): void {
  turn.reliesOn(["board", "system", "challenges", id]);
}

const heatOf = ({ id }: Challenge, round: number) => `${id}/${String(round)}`;

/** The purpose of a check in a challenge's present round. */
export const purposeIn = (challenge: Challenge, hidden = false): Purpose => ({
  kind: hidden ? "hiddenHand" : "challenge",
  id: heatOf(challenge, challenge.round),
});

export const challengeIdIn = (heat: string): string => heat.split("/")[0] ?? "";

export function checkIn(actor: Contestant | undefined, challenge: Challenge, round = challenge.round) {
  const heat = heatOf(challenge, round);
  return Object.values(actor?.system.checks ?? {}).find(({ purpose }) => purpose?.id === heat);
}

/** Its round is over, in a challenge on which a place in the show or a Tier 3 Conflict hangs. */
export function isInDecidedRound(state: State, { purpose }: Check): boolean {
  const challenge = purpose && findChallenge(state, challengeIdIn(purpose.id));
  if (!challenge || (challenge.stakes === "none" && !challenge.mends)) return false;
  return !challenge.open || purpose.id !== heatOf(challenge, challenge.round);
}

export interface Roller {
  entrant: Entrant;
  actor: Contestant;
  check: Check | undefined;
}

/** The entrants of a round whose Actors still exist, each with their check if they have rolled. */
export const rollersIn = (state: State, challenge: Challenge, round = challenge.round): Roller[] =>
  inOrder(challenge.entrants).flatMap((entrant) => {
    const actor = findContestant(state, entrant.id);
    return actor && entrant.round >= round ? [{ entrant, actor, check: checkIn(actor, challenge, round) }] : [];
  });

/** Refuses unless this contestant has a roll still to make in the challenge. */
export function assertMayRoll(actor: Contestant, challenge: Challenge): void {
  const entrant = find(challenge.entrants, actor.id);
  if (!entrant || entrant.excused || entrant.round < challenge.round)
    refuse("EA.Refusal.Challenge.NotIn", { name: actor.name });
  if (checkIn(actor, challenge)) refuse("EA.Refusal.Challenge.Rolled", { name: actor.name });
}

/** A Hidden Hand is a check with modifiers from here: they seal it, and hold its conversions back. */
export const HAND = "hiddenHand";

const byHand = ({ modifiers }: Pick<Check, "modifiers">, kind: Modifier["kind"]) =>
  modifiers.some((modifier) => modifier.from === HAND && modifier.kind === kind);

export const isWithheld = (check: Check): boolean => !!check.withheld;

/** Its owner has yet to add it or withhold it. */
export const isInHand = (check: Check): boolean => !!check.blind && byHand(check, "blind") && !isWithheld(check);

/** Nothing on the sheet or in the challenge makes it blind, but a Hidden Hand does. */
export const isSealedByHand = (setup: Pick<Check, "modifiers">): boolean => byHand(setup, "noConversion");

/** Its owner may look at its sealed dice. */
export const isOwnSecret = (check: Check): boolean => !!check.blind && !check.audience.blind && isSealedByHand(check);
