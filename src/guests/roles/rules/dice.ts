/** Rolling and reading one side of a roll, and setting two against each other. */
import type { RollOptions, Turn } from "../../../rules/engine/command";
import { sum } from "../../../rules/engine/schema";
import type { Roll, Throw } from "./state";
import { clamp, MAX_ADVANTAGE } from "./tables";

export type Format = Roll["format"];
export type Verdict = "success" | "failure" | "tie";

export const advantageOf = ({ modifiers }: Pick<Throw, "modifiers">): number =>
  clamp(sum(modifiers.map(({ advantage }) => advantage)), -MAX_ADVANTAGE, MAX_ADVANTAGE);

export const bonusOf = ({ modifiers }: Pick<Throw, "modifiers">): number => sum(modifiers.map(({ bonus }) => bonus));

export const diceOf = (side: Throw): number => (side.fixed === null ? Math.abs(advantageOf(side)) + 1 : 0);

export const keptFace = (side: Throw, faces: number[]): number =>
  advantageOf(side) < 0 ? Math.min(...faces) : Math.max(...faces);

/** What a kept face and a d4 come to. */
export const totalWith = (side: Throw, face: number, extra: number): number =>
  side.fixed ?? Math.max(face + extra + bonusOf(side), side.floor ?? -Infinity);

export const totalsOf = (side: Throw): number[] =>
  side.tries.map(({ faces, extra }) => totalWith(side, keptFace(side, faces), extra));

const tally = (results: number[]) => ({
  won: results.filter((each) => each > 0).length,
  lost: results.filter((each) => each < 0).length,
});

/** How many tries met a DC and how many did not. */
const scoreAgainst = (side: Throw, dc: number) => tally(totalsOf(side).map((total) => (total >= dc ? 1 : -1)));

/** How many rounds of a contest each side took. */
function scoreBetween(own: Throw, other: Throw) {
  const theirs = totalsOf(other);
  return tally(totalsOf(own).map((total, at) => total - (theirs[at] ?? total)));
}

/** Rolls a side's dice into it. */
export function cast(
  side: Throw,
  turn: Pick<Turn, "roll">,
  format: Format,
  dc: number | null,
  options: RollOptions = {},
): Throw {
  const isOver = () => {
    if (format !== "firstToThree" || dc === null) return side.tries.length === (format === "single" ? 1 : 3);
    return Math.max(...Object.values(scoreAgainst(side, dc))) === 3;
  };
  while (side.forced === "none" && !isOver()) {
    const faces = side.fixed === null ? turn.roll(diceOf(side), { ...options, sides: 12 }) : [];
    const [extra = 0] = side.legendary && faces.length ? turn.roll(1, { ...options, sides: 4 }) : [];
    side.tries.push({ faces, extra });
  }
  return side;
}

const verdictOf = ({ won, lost }: { won: number; lost: number }): Verdict =>
  won === lost ? "tie" : won > lost ? "success" : "failure";

/** Null for a roll with no DC, which the Narrator reads by its task tier. */
export function verdictAgainst(side: Throw, dc: number | null): Verdict | null {
  if (side.forced !== "none") return side.forced;
  return dc === null ? null : verdictOf(scoreAgainst(side, dc));
}

const FORCE = { success: 1, none: 0, failure: -1 };

/** The verdict when Fate, Doom or a surrender has settled a contest without dice. */
export function forcedVerdict(own: Throw, other: Throw): Verdict | null {
  if (own.forced === "none" && other.forced === "none") return null;
  return verdictOf({ won: FORCE[own.forced], lost: FORCE[other.forced] });
}

/** For the first side. */
export const verdictBetween = (own: Throw, other: Throw): Verdict =>
  forcedVerdict(own, other) ?? verdictOf(scoreBetween(own, other));
