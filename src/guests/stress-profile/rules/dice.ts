import { sum } from "../../../rules/engine/schema";
import { range } from "../../common/rules/lists";

const FACES = range(1, 6);

export const resultOf = (faces: number[], keepHighest: boolean): number =>
  keepHighest ? Math.max(...faces) : sum(faces);

/** In how many ways these dice come to each result. */
function ways(dice: number, keepHighest: boolean): Map<number, number> {
  if (!dice) return new Map([[0, 1]]);
  const counts = new Map<number, number>();
  for (const [soFar, count] of ways(dice - 1, keepHighest))
    for (const face of FACES) {
      const result = resultOf([soFar, face], keepHighest);
      counts.set(result, (counts.get(result) ?? 0) + count);
    }
  return counts;
}

/** The exact chance that `own` dice beat `other` dice. Ties are rolled again, so they count for neither. */
export function chanceToWin(own: number, other: number, keepHighest: boolean): number {
  let [wins, losses] = [0, 0];
  for (const [mine, mineWays] of ways(own, keepHighest))
    for (const [theirs, theirWays] of ways(other, keepHighest))
      if (mine > theirs) wins += mineWays * theirWays;
      else if (mine < theirs) losses += mineWays * theirWays;
  return wins / (wins + losses);
}
