import { readNumber } from "../engine/schema";
import { refuse } from "../engine/text";

export const MAX_POOL = 50;
export const MAX_DIFFICULTY = 99;

export type Outcome = "criticalSuccess" | "success" | "failure" | "criticalFailure";
export type Grade = "failure" | "partial" | "success";

export const gradeOf = (face: number): Grade => (face >= 5 ? "success" : face >= 3 ? "partial" : "failure");

export const succeeded = (outcome: Outcome | null): boolean => outcome === "success" || outcome === "criticalSuccess";

/** What a check's dice are measured against. */
export interface Terms {
  difficulty: number;
  bonus?: number;
  lost?: number;
  /** The setting "Criticals beat any Difficulty". */
  criticalsBeatAny?: boolean;
}

export interface Reading {
  successes: number;
  outcome: Outcome;
}

/** The outcome of `pool` dice of which `hits` are Successes or converted Partials. */
export function judge(
  pool: number,
  hits: number,
  { difficulty, bonus = 0, lost = 0, criticalsBeatAny }: Terms,
): Reading {
  const successes = Math.max(0, hits + bonus - lost);
  const met = successes >= difficulty;
  if (pool > 0 && hits === pool && (met || criticalsBeatAny)) return { successes, outcome: "criticalSuccess" };
  if (pool > 0 && hits === 0 && bonus === 0) return { successes, outcome: "criticalFailure" };
  return { successes, outcome: met ? "success" : "failure" };
}

/** Terms as a macro gave them, or a refusal that names the bad one. */
export const readTerms = ({ difficulty, bonus = 0, lost = 0, criticalsBeatAny }: Terms): Terms => ({
  difficulty: readNumber(difficulty, "EA.Check.Difficulty", 1, MAX_DIFFICULTY),
  bonus: readNumber(bonus, "EA.Check.Bonus", 0, MAX_DIFFICULTY),
  lost: readNumber(lost, "EA.Check.Lost", 0, MAX_DIFFICULTY),
  criticalsBeatAny,
});

/** The Successes and the outcome of a set of faces, with `converted` of its Partials converted. */
export function readCheck({
  faces,
  converted = 0,
  ...terms
}: Terms & { faces: number[]; converted?: number }): Reading {
  if (!Array.isArray(faces)) refuse("EA.Refusal.Check.Faces");
  readNumber(faces.length, "EA.Check.Pool", 0, MAX_POOL);
  const grades = faces.map((face) => gradeOf(readNumber(face, "EA.Check.Face", 1, 6)));
  const count = (grade: Grade) => grades.filter((each) => each === grade).length;
  const hits = count("success") + readNumber(converted, "EA.Check.Converted", 0, count("partial"));
  return judge(faces.length, hits, readTerms(terms));
}
