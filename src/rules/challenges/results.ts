import type { Turn } from "../engine/command";
import { inOrder } from "../engine/schema";
import type { Words } from "../engine/text";
import { isThisEpisode } from "../season/clock";
import type { State } from "../state";
import { rollersIn } from "./rolls";
import type { Challenge, Entrant, Format, Stakes } from "./schema";
import { isPooled, verdictOf, type Side } from "./verdict";

/** The lists hold Actor ids. An Actor may have been deleted since. */
export interface ChallengeResult {
  id: string;
  name: Words;
  format: Format;
  stakes: Stakes;
  /** Without those whom the Host went on without. */
  participants: string[];
  /** In a race of three teams or more, those in the middle are neither winners nor losers. */
  winners: string[];
  losers: string[];
  /** The teams that raced, or that took part in a Group Challenge. "" stands for those on no team. */
  winningTeams: string[];
  losingTeams: string[];
  /** The participants, best first. */
  ranking: string[];
}

const byScore = (a: Entrant, b: Entrant) => (b.scores[0] ?? 0) - (a.scores[0] ?? 0);

const entrantsIn = (sides: Side[]) =>
  sides.flatMap(({ entrants }) => entrants.filter(({ excused }) => !excused).sort(byScore));

/** Null while it is open or tied, and if nobody took part. */
export function resultOfChallenge(challenge: Challenge): ChallengeResult | null {
  const { ranked, won, lost, tied } = verdictOf(challenge);
  if (challenge.open || tied.length || !ranked.length) return null;
  const ids = (sides: Side[]) => entrantsIn(sides).map(({ id }) => id);
  const teams = (sides: Side[]) => (isPooled(challenge) ? [...new Set(entrantsIn(sides).map(({ team }) => team))] : []);
  const { id, name, format, stakes } = challenge;
  return {
    id,
    name,
    format,
    stakes,
    participants: ids(ranked),
    winners: ids(won),
    losers: ids(lost),
    winningTeams: teams(won),
    losingTeams: teams(lost),
    ranking: ids(ranked),
  };
}

/** This episode's challenges, open or not, oldest first. */
export const challengesOf = (state: State): Challenge[] =>
  inOrder(state.board.system.challenges).filter((challenge) => isThisEpisode(state, challenge));

/** This episode's challenges that are closed and decided, oldest first. */
export const challengeResults = (state: State): ChallengeResult[] =>
  challengesOf(state).flatMap((challenge) => resultOfChallenge(challenge) ?? []);

/** The Host only asked for a check: nothing hangs on it, so there is no challenge to win. */
export const isRequest = ({ format, stakes, prompts, fallout }: Challenge): boolean =>
  format === "solo" && stakes === "none" && !prompts.length && !fallout;

/** Nothing public depends on this entrant's private check, so nothing public may tell how it went. */
export const isKeptPrivate = ({ format, stakes }: Challenge, { audience }: Entrant): boolean =>
  format === "solo" && stakes === "none" && !!audience;

/** Something was built on these challenges' results, so only the Host can still change their checks. */
export function buildOn(state: State, turn: Turn, test: (challenge: Challenge) => boolean): void {
  for (const challenge of challengesOf(state).filter((each) => !each.open && test(each))) {
    turn.reliesOn(["board", "system", "challenges", challenge.id]);
    for (let round = 1; round <= challenge.round; round++)
      for (const { check } of rollersIn(state, challenge, round)) if (check) check.closed = true;
  }
}
