/** Who won a challenge. It reads the challenge's row alone, so no deleted Actor can change it. */
import { inOrder, sum } from "../engine/schema";
import type { Challenge, Entrant } from "./schema";

/** Those whose Successes are added up: a team in a race, everyone in a Group Challenge, otherwise one entrant. */
export interface Side {
  id: string;
  name: string;
  entrants: Entrant[];
}

export const isPooled = ({ format }: Pick<Challenge, "format">): boolean => format === "group" || format === "race";

/** Whether it is rolled against a Difficulty, and not against others. */
export const hasDifficulty = ({ format }: Pick<Challenge, "format">): boolean =>
  format === "solo" || format === "group";

export function sidesOf({ format, entrants }: Challenge): Side[] {
  const sides = new Map<string, Side>();
  for (const entrant of inOrder(entrants)) {
    const [id, name] =
      format === "group" ? ["", ""] : format === "race" ? [entrant.team, entrant.teamName] : [entrant.id, entrant.name];
    const side = sides.get(id) ?? { id, name, entrants: [] };
    side.entrants.push(entrant);
    sides.set(id, side);
  }
  return [...sides.values()];
}

/** What features such as Coordinate are worth to a side. */
function easingFor({ easings }: Challenge, { entrants }: Side): number {
  const takingPart = entrants.filter(({ excused }) => !excused).length;
  const theirs = Object.values(easings).filter(({ actor }) => entrants.some(({ id }) => id === actor));
  return sum(theirs.map(({ per }) => Math.floor(takingPart / per)));
}

/** The Successes that a side needs against `difficulty`. It is never less than 1. */
export const targetFor = (challenge: Challenge, side: Side, difficulty: number): number =>
  Math.max(1, difficulty - easingFor(challenge, side));

/** What a side starts a round with. */
export const headStart = (challenge: Challenge, side: Side, round: number): number =>
  challenge.format === "race" && round === 1 ? easingFor(challenge, side) : 0;

/** A side's filed total in a round. */
export const totalIn = (challenge: Challenge, side: Side, round: number): number =>
  headStart(challenge, side, round) + sum(side.entrants.map(({ scores }) => scores[round - 1] ?? 0));

export interface Verdict {
  /** Best first. */
  ranked: Side[];
  won: Side[];
  lost: Side[];
  /** The sides between which the Host has yet to choose. Until then nobody has won or lost. */
  tied: Side[];
}

export function verdictOf(challenge: Challenge): Verdict {
  const { format, picked, difficulty } = challenge;
  const rounds = Array.from({ length: challenge.round }, (_, at) => at + 1);
  const byTotals = (a: Side, b: Side) =>
    rounds.map((round) => totalIn(challenge, b, round) - totalIn(challenge, a, round)).find(Boolean) ?? 0;
  const favour = ({ id }: Side) => (id !== picked ? 0 : format === "race" ? -1 : 1);
  const compare = (a: Side, b: Side) => byTotals(a, b) || favour(b) - favour(a);
  const ranked = sidesOf(challenge)
    .filter(({ entrants }) => entrants.some(({ excused }) => !excused))
    .sort(compare);

  if (hasDifficulty(challenge)) {
    const won = ranked.filter((side) =>
      format === "solo"
        ? side.entrants.some(({ passed }) => passed)
        : totalIn(challenge, side, 1) >= targetFor(challenge, side, difficulty ?? 1),
    );
    return { ranked, won, lost: ranked.filter((side) => !won.includes(side)), tied: [] };
  }
  const levelWith = (other?: Side) => ranked.filter((side) => other && !compare(side, other));
  const [best, worst] = [levelWith(ranked[0]), levelWith(ranked.at(-1))];
  const decisive = format === "race" ? worst : best;
  if (decisive.length > 1) return { ranked, won: [], lost: [], tied: decisive };
  const lost = format === "race" ? worst : ranked;
  return { ranked, won: best, lost: lost.filter((side) => !best.includes(side)), tied: [] };
}

/** The Successes that a side needed in the first round. Against others, that is one more than the total to beat. */
export function neededBy(challenge: Challenge, side: Side, { ranked }: Verdict): number {
  if (hasDifficulty(challenge)) return targetFor(challenge, side, challenge.difficulty ?? 1);
  const others = ranked.filter(({ id }) => id !== side.id).map((other) => totalIn(challenge, other, 1));
  return others.length ? 1 + Math.min(...others) : 1;
}

/** The tier of the Conflict that each in a side takes under the optional failure rule, or 0 for none. */
export function harmFor(challenge: Challenge, side: Side, verdict: Verdict): number {
  if (challenge.open || !challenge.hurts || !isPooled(challenge) || !verdict.lost.some(({ id }) => id === side.id))
    return 0;
  return neededBy(challenge, side, verdict) - totalIn(challenge, side, 1) > 2 ? 2 : 1;
}
