import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkOdds, readCheck } from "../../src/rules";

const seeded = { seed: 2027, numRuns: 200 };

describe("readCheck", () => {
  test.each([
    [[6, 5, 3, 1], 2, 0, 0, 0, 2, "success"],
    [[6, 4, 3, 1], 3, 1, 0, 0, 2, "failure"],
    [[6, 4, 3, 1], 3, 2, 0, 0, 3, "success"],
    [[6, 4, 3], 2, 2, 0, 0, 3, "criticalSuccess"],
    [[4, 3, 2], 1, 0, 0, 0, 0, "criticalFailure"],
    [[4, 3, 2], 1, 1, 0, 0, 1, "success"],
    [[5, 6], 2, 0, 0, 0, 2, "criticalSuccess"],
    [[5, 6], 3, 0, 0, 0, 2, "failure"],
    [[5, 2, 2], 1, 0, 0, 2, 0, "failure"],
    [[1, 2], 1, 0, 1, 0, 1, "success"],
    [[], 1, 0, 0, 0, 0, "failure"],
  ])("%j at %i, converting %i, +%i −%i: %i, %s", (faces, difficulty, converted, bonus, lost, successes, outcome) => {
    expect(readCheck({ faces, difficulty, converted, bonus, lost })).toEqual({ successes, outcome });
  });

  test("criticals beat any Difficulty only with that setting", () => {
    expect(readCheck({ faces: [5, 6], difficulty: 3, criticalsBeatAny: true }).outcome).toBe("criticalSuccess");
  });

  test.each([
    { faces: [7] },
    { faces: [3], converted: 2 },
    { difficulty: 0 },
    { difficulty: "" },
    { lost: -1 },
    { faces: Array(51).fill(1) },
  ])("refuses %j", (bad) => expect(() => readCheck({ faces: [], difficulty: 1, ...bad })).toThrow("EA.Refusal.Number"));
});

const everyRoll = (count) =>
  count ? everyRoll(count - 1).flatMap((rest) => [1, 2, 3, 4, 5, 6].map((face) => [face, ...rest])) : [[]];

/** Plays out every roll and every reroll, face by face. */
function enumerate({ pool, forcedRerolls, conversions, ...terms }) {
  const odds = { success: 0, criticalSuccess: 0, criticalFailure: 0 };
  for (const first of everyRoll(pool)) {
    const high = first.filter((face) => face >= 5);
    const again = high.length === pool ? 0 : Math.min(high.length, forcedRerolls);
    for (const second of everyRoll(again)) {
      const faces = [...first.filter((face) => face < 5), ...high.slice(again), ...second];
      const converted = Math.min(conversions, faces.filter((face) => face === 3 || face === 4).length);
      const { outcome } = readCheck({ faces, converted, ...terms });
      const chance = 6 ** -(pool + again);
      if (outcome === "criticalSuccess") odds.success += chance;
      if (outcome !== "failure") odds[outcome] += chance;
    }
  }
  return odds;
}

describe("checkOdds", () => {
  const upTo = (max, min = 0) => fc.integer({ min, max });
  const terms = { difficulty: upTo(5, 1), bonus: upTo(2), lost: upTo(2), conversions: upTo(4) };

  test("equals enumeration", () => {
    const check = fc.record({ ...terms, pool: upTo(4), forcedRerolls: upTo(3) });
    const property = fc.property(check, (given) => {
      const expected = enumerate(given);
      for (const [outcome, chance] of Object.entries(checkOdds(given)))
        expect(chance).toBeCloseTo(expected[outcome], 10);
    });
    fc.assert(property, { ...seeded, numRuns: 80 });
  });

  test.each(["pool", "conversions"])(
    "without forced rerolls, one more of %s never lowers the chance of success",
    (more) => {
      const property = fc.property(fc.record({ ...terms, pool: upTo(49) }), (given) => {
        expect(checkOdds({ ...given, [more]: given[more] + 1 }).success).toBeGreaterThan(
          checkOdds(given).success - 1e-12,
        );
      });
      fc.assert(property, seeded);
    },
  );

  test.each([51, -2, 1.5, "", null])("refuses a pool of %j", (pool) => {
    expect(() => checkOdds({ pool, difficulty: 1 })).toThrow("EA.Refusal.Number");
  });
});
