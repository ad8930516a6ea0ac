/** Exact chances. */
import { sum } from "../../../rules/engine/schema";
import { range } from "../../common/rules/lists";
import { advantageOf, diceOf, forcedVerdict, totalsOf, totalWith, type Format } from "./dice";
import type { Throw } from "./state";

/** Each total of one try with its chance. A total may be listed more than once. */
function spreadOf(side: Throw): { total: number; chance: number }[] {
  if (side.fixed !== null) return [{ total: side.fixed, chance: 1 }];
  const count = diceOf(side);
  const extras = side.legendary ? range(1, 4) : [0];
  return range(1, 12).flatMap((face) => {
    const place = advantageOf(side) < 0 ? 13 - face : face;
    const chance = (place ** count - (place - 1) ** count) / 12 ** count / extras.length;
    return extras.map((extra) => ({ total: totalWith(side, face, extra), chance }));
  });
}

export function chanceAgainst(side: Throw, dc: number, format: Format): number {
  if (side.forced !== "none") return Number(side.forced === "success");
  const p = sum(spreadOf(side).map(({ total, chance }) => (total >= dc ? chance : 0)));
  const q = 1 - p;
  return { single: p, bestOfThree: p ** 2 * (1 + 2 * q), firstToThree: p ** 3 * (1 + 3 * q + 6 * q ** 2) }[format];
}

export function chancesBetween(own: Throw, other: Throw, format: Format): { success: number; tie: number } {
  const forced = forcedVerdict(own, other);
  if (forced) return { success: Number(forced === "success"), tie: Number(forced === "tie") };
  const theirs = spreadOf(other);
  const chanceOf = (sign: number) =>
    sum(
      spreadOf(own).flatMap((a) =>
        theirs.map((b) => (Math.sign(a.total - b.total) === sign ? a.chance * b.chance : 0)),
      ),
    );
  const [w, t, l] = [chanceOf(1), chanceOf(0), chanceOf(-1)];
  if (format === "single") return { success: w, tie: t };
  return { success: w ** 3 + 3 * w ** 2 * (t + l) + 3 * w * t ** 2, tie: t ** 3 + 6 * w * t * l };
}

/** The chances of someone who answers a side that has already been rolled. */
export function chancesInAnswer(own: Throw, rolled: Throw): { success: number; tie: number } {
  const forced = forcedVerdict(own, rolled);
  if (forced) return { success: Number(forced === "success"), tie: Number(forced === "tie") };
  const spread = spreadOf(own);
  const leads = totalsOf(rolled).reduce(
    (before, theirs) =>
      before.flatMap(({ lead, chance }) =>
        [-1, 0, 1].map((sign) => ({
          lead: lead + sign,
          chance: chance * sum(spread.map((each) => (Math.sign(each.total - theirs) === sign ? each.chance : 0))),
        })),
      ),
    [{ lead: 0, chance: 1 }],
  );
  const chanceOf = (sign: number) => sum(leads.map(({ lead, chance }) => (Math.sign(lead) === sign ? chance : 0)));
  return { success: chanceOf(1), tie: chanceOf(0) };
}
