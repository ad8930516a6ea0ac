/** Counting a vote. It reads the secrets, so it runs on a Host's machine alone. */
import { isUndecided } from "../archetypes/levels";
import { sentimentOf } from "../audience/sentiment";
import { shadowOf } from "../audience/shadow";
import { challengesOf } from "../challenges/results";
import { sidesOf, totalIn, verdictOf } from "../challenges/verdict";
import { loadOf } from "../conflicts/held";
import { activeOfKind } from "../effects/active";
import { find, sum } from "../engine/schema";
import { secretsOf } from "../engine/world";
import type { Contestant, State } from "../state";
import { isImmune } from "./immunity";
import type { Place, TieBreak, Vote } from "./schema";
import { ballotKey, candidatesOf, faceOf, hasVoted, votersOf } from "./votes";

/** The Host's say in the count. */
export interface Counting {
  /** Leaves every ballot out. */
  skip: boolean;
  shadow: boolean;
  /** Of those tied across the cut: who goes, or in a finale who wins. */
  picked: string[];
}

export interface Standings {
  /** Safest, or best, first. */
  places: Place[];
  leaving: number;
  /** How many places the last reveal holds. */
  last: number;
  tie: TieBreak;
  /** Those whom nothing else tells apart, how many of them the Host must pick, and whether that is done. */
  deadlock: { among: Place[]; count: number; isSettled: boolean } | null;
}

/** A place, and what it is sorted by: higher is better, and each key breaks a tie in those before it. */
interface Ranked {
  place: Place;
  keys: [reason: TieBreak, value: number][];
}

const BLANK = { rank: 1, total: 0, sentiment: 0, votes: 0, modifier: 0, shadow: 0, successes: null };

/** Voters whose ballots were sealed under a key that this browser lacks. */
export const lockedBallots = (state: State, vote: Vote): Contestant[] =>
  votersOf(state, vote).filter(
    (voter) => hasVoted(vote, voter) && !find(secretsOf(state).ballots, ballotKey(vote, voter.id)),
  );

function weightOf(state: State, voter: Contestant): number {
  const weights = activeOfKind(state, voter, "voteWeight").map(({ effect }) => effect.times);
  return weights.length ? Math.max(...weights) : 1;
}

/** How many votes were cast for someone (`sign` 1) or against them (-1). A juror has one, whatever their features. */
function tallyOf(state: State, vote: Vote, { skip }: Counting) {
  const ballots = (skip ? [] : votersOf(state, vote)).flatMap((voter) => {
    const ballot = find(secretsOf(state).ballots, ballotKey(vote, voter.id));
    return ballot ? [{ ...ballot, weight: vote.finale ? 1 : weightOf(state, voter) }] : [];
  });
  return ({ id }: Contestant, sign: number) =>
    sum(ballots.filter((ballot) => ballot.target === id && ballot.sign === sign).map(({ weight }) => weight));
}

function atCeremony(state: State, vote: Vote, counting: Counting): Ranked[] {
  const tally = tallyOf(state, vote, counting);
  return candidatesOf(state, vote).map((actor) => {
    const ignored = sum(activeOfKind(state, actor, "votesIgnored").map(({ effect }) => effect.count));
    const parts = {
      sentiment: sentimentOf(state, actor),
      votes: (tally(actor, 1) - Math.max(0, tally(actor, -1) - ignored)) * state.settings.voteValue,
      modifier: sum(activeOfKind(state, actor, "voteModifier").map(({ effect }) => effect.amount)),
      shadow: counting.shadow ? shadowOf(state, actor.id) : 0,
    };
    const total = sum(Object.values(parts));
    const immune = isImmune(state, actor);
    return {
      place: { ...BLANK, ...faceOf(actor), ...parts, total, fate: immune ? "immune" : "safe" },
      keys: [
        ["none", Number(immune)],
        ["none", total],
        ["bland", -Number(isUndecided(actor))],
        ["load", -loadOf(actor)],
      ],
    };
  });
}

/** This episode's last finale challenge, once it is closed. A tied one counts, since the jury breaks the tie. */
export const finaleChallenge = (state: State) =>
  challengesOf(state).findLast((each) => each.stakes === "finale" && !each.open && verdictOf(each).ranked.length);

function inFinale(state: State, vote: Vote, counting: Counting): Ranked[] {
  const tally = tallyOf(state, vote, counting);
  const challenge = finaleChallenge(state);
  const rounds = Array.from({ length: challenge?.round ?? 0 }, (_, at) => at + 1);
  const [jury, trial] = vote.finale === "jury" ? (["none", "challenge"] as const) : (["jury", "none"] as const);
  return candidatesOf(state, vote).map((actor) => {
    const side = challenge && sidesOf(challenge).find(({ entrants }) => entrants.some(({ id }) => id === actor.id));
    const scores = rounds.map((round) => (challenge && side ? totalIn(challenge, side, round) : 0));
    const favoured = Number(!!side && challenge.format === "contest" && challenge.picked === side.id);
    const votes = tally(actor, 1);
    const byJury: Ranked["keys"] = [[jury, votes]];
    const byChallenge: Ranked["keys"] = [...scores, favoured].map((score) => [trial, score]);
    return {
      place: { ...BLANK, ...faceOf(actor), votes, total: votes, successes: scores[0] ?? null, fate: "finalist" },
      keys: vote.finale === "jury" ? [...byJury, ...byChallenge] : [...byChallenge, ...byJury],
    };
  });
}

/** The first key in which two differ, and by how much `b` is ahead. */
const gapBetween = (a: Ranked, b: Ranked) =>
  a.keys.map(([reason, value], at) => ({ reason, by: (b.keys[at]?.[1] ?? 0) - value })).find(({ by }) => by);

const bestFirst = (a: Ranked, b: Ranked) => gapBetween(a, b)?.by ?? 0;

export function standingsOf(state: State, vote: Vote, counting: Counting): Standings {
  const ranked = (vote.finale ? inFinale : atCeremony)(state, vote, counting).sort(bestFirst);
  const exposed = ranked.filter(({ place }) => place.fate !== "immune").length;
  const leaving = Math.min(vote.leaving, exposed);
  // Those before the cut stay, or in a finale win.
  const cut = vote.finale ? 1 : ranked.length - leaving;
  const [above, below] = [ranked[cut - 1], ranked[cut]];
  const tie = above && below ? (gapBetween(above, below)?.reason ?? "host") : "none";

  let deadlock: Standings["deadlock"] = null;
  if (tie === "host" && above) {
    const level = ranked.filter((each) => !gapBetween(each, above));
    const count = vote.finale ? 1 : level.filter((each) => ranked.indexOf(each) >= cut).length;
    const picked = level.filter(({ place }) => counting.picked.includes(place.id));
    deadlock = { among: level.map(({ place }) => place), count, isSettled: picked.length === count };
    for (const each of ranked) each.keys.push(["host", picked.includes(each) ? (vote.finale ? 1 : -1) : 0]);
    ranked.sort(bestFirst);
  }

  const last = Math.min(exposed, vote.finale ? 2 : leaving + 1);
  const places = ranked.map((each, at): Place => {
    const rank = 1 + ranked.filter((other) => bestFirst(other, each) < 0).length;
    const atCeremony = at >= cut ? "out" : at >= ranked.length - last ? "risk" : each.place.fate;
    return { ...each.place, rank, fate: vote.finale ? (at < cut ? "winner" : "finalist") : atCeremony };
  });
  return { places, leaving, last, tie, deadlock };
}
