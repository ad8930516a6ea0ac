/** The ceremonies that this episode's challenges call for. */
import { preVoteOf } from "../audience/pre-vote";
import { sentimentOf } from "../audience/sentiment";
import { challengesOf, resultOfChallenge } from "../challenges/results";
import { sum } from "../engine/schema";
import type { Words } from "../engine/text";
import { isRivalTeam, membersOf, teamOf, teamsOf } from "../season/cast";
import { isCompetition, isThisEpisode } from "../season/clock";
import { findContestant, type Contestant, type State } from "../state";
import { isImmune } from "./immunity";
import { votesOf } from "./votes";

export interface Offer {
  /** "" stands for those on no team. */
  team: string;
  challenge: Words;
  /** The team's summed Sentiment. */
  sentiment: number;
}

/** One for each team that lost an elimination challenge, and has neither had a ceremony nor lost someone since. */
export function ceremonyOffers(state: State): Offer[] {
  if (!isCompetition(state)) return [];
  const exits = Object.values(state.board.system.exits).filter((exit) => isThisEpisode(state, exit));
  const settled = [...votesOf(state), ...exits];
  const offers = challengesOf(state).flatMap((challenge) => {
    const result = challenge.stakes === "elimination" ? resultOfChallenge(challenge) : null;
    if (!result) return [];
    const teams = result.losingTeams.length
      ? result.losingTeams.map((team) => (teamsOf(state).some(({ id }) => id === team) ? team : ""))
      : result.losers.flatMap((id) => findContestant(state, id) ?? []).map((actor) => teamOf(state, actor)?.id ?? "");
    return teams
      .filter((team) => !settled.some((row) => row.team === team && row.order > challenge.order))
      .map((team) => ({ team, challenge: result.name }));
  });
  return [...new Map(offers.map((offer) => [offer.team, offer])).values()].flatMap((offer) => {
    const members = membersOf(state, offer.team);
    const sentiment = sum(members.map((actor) => sentimentOf(state, actor)));
    return members.length && (sentiment < 0 || !state.settings.ceremonyNeedsNegative) ? [{ ...offer, sentiment }] : [];
  });
}

/** For the Host: the top name on the Pre-Vote list that a losing team of rivals can lose. */
export const preVotePick = (state: State, team: string): Contestant | undefined =>
  isRivalTeam(state, team)
    ? preVoteOf(state).find((rival) => (teamOf(state, rival)?.id ?? "") === team && !isImmune(state, rival))
    : undefined;
