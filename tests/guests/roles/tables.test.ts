import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cast, verdictAgainst, verdictBetween } from "../../../src/guests/roles/rules/dice";
import { gapsIn } from "../../../src/guests/roles/rules/nature";
import { chanceAgainst, chancesBetween, chancesInAnswer } from "../../../src/guests/roles/rules/odds";
import { PACES, SOURCES } from "../../../src/guests/roles/rules/schema";
import * as tables from "../../../src/guests/roles/rules/tables";
import { readPackSources } from "../../../tools/packs/sources.js";
import { library } from "./saga";

const range = (from, to) => Array.from({ length: to - from + 1 }, (_, at) => from + at);

describe("the text's numbers", () => {
  test("levels give an ability, a generic ability and a stat boost in each of seven tiers", () => {
    expect(range(1, 21).map(tables.tierOf)).toEqual(range(1, 7).flatMap((tier) => [tier, tier, tier]));
    expect(range(1, 21).map(tables.gainAt)).toEqual(range(1, 7).flatMap(() => ["ability", "generic", "boost"]));
  });

  test("the four XP tracks", () => {
    const rising = [5, 15, 30, 50, 75, 105, 140, 180, 225, 275, 330, 390, 455, 525, 600, 680, 765, 855, 950, 1050];
    const even = range(1, 20).map((step) => step * 10);
    for (const [track, totals] of Object.entries({ easy: even, hard: even, medium: rising, extreme: rising }))
      expect(range(2, 21).map((level) => tables.xpFor(track, level))).toEqual(totals);
  });

  test("task tiers, with the nearest tier past either end", () => {
    expect(range(-2, 21).map(tables.taskTier)).toEqual(range(0, 7).flatMap((tier) => [tier, tier, tier]));
    expect([tables.taskTier(-9), tables.taskTier(30)]).toEqual([0, 7]);
  });

  test("health and its states", () => {
    expect([3, 0, -3, -5].map(tables.healthPerLevel)).toEqual([8, 5, 2, 1]);
    const states = [40, 21, 20, 5, 4, 1, 0].map((left) => tables.healthState(left, 40));
    expect(states).toEqual(["good", "good", "half", "half", "critical", "critical", "downed"]);
  });

  test("damage levels and falls", () => {
    expect(["light", "medium", "heavy", "extreme", "ultimate"].map(tables.damageOf)).toEqual([2, 4, 6, 8, 10]);
    expect([5, 10, 19, 20, 110].map(tables.fallDamage)).toEqual([0, 0, 0, 10, 100]);
  });

  test("guards and weaknesses", () => {
    const guards = { normal: "resist", paradoxical: "hardy", magical: "immune", divine: "weak", ascended: "none" };
    const body = { source: "magical", guards, guardAll: "none", bane: "Silver, fire" };
    const taken = (given, blow = {}) =>
      SOURCES.map((type) => tables.damageTaken({ amount: 8, type, with: "", ...blow }, given));
    expect(taken(body)).toEqual([4, 2, 0, 16, 8]);
    expect(taken(body, { amount: 2 })).toEqual([1, 1, 0, 4, 2]);
    expect(taken(body, { with: "a silver knife" })).toEqual([16, 16, 16, 16, 16]);
    const bare = Object.fromEntries(SOURCES.map((type) => [type, "none"]));
    expect(taken({ ...body, guards: bare, guardAll: "hardy", bane: "" })).toEqual([2, 2, 2, 8, 8]);
  });

  test("the movement and jumping track", () => {
    const track = PACES.map((pace) => tables.movementOf(pace)).map((it) => [
      ...it.reach.slice(0, 2),
      it.highJump,
      it.longJump,
    ]);
    expect(track).toEqual([
      [5, 15, 1, 3],
      [20, 25, 4, 5],
      [30, 50, 6, 10],
      [55, 100, 11, 20],
      [105, 200, 21, 40],
      [205, 500, 41, 100],
      [505, 1000, 101, 200],
    ]);
    expect(tables.movementOf("enhanced").reach).toEqual([30, 50, 100, 200]);
    expect(tables.movementOf("enhanced", 1, true).reach).toEqual([10, 12, 25, 50]);
    expect(tables.movementOf("normal", 6)).toEqual(tables.movementOf("slow"));
  });

  test("the seven levels of terrain", () => {
    expect(range(1, 7).map((level) => Object.values(tables.terrainEffects(level)))).toEqual([
      [1, 0, true, 0],
      [2, 1, true, 0],
      [3, 2, true, 0],
      [4, 3, true, 0],
      [5, 4, false, 0],
      [5, 5, false, 1],
      [5, 6, false, 2],
    ]);
  });

  test("both luck tables", () => {
    const table = (name) =>
      range(1, 12)
        .map((face) => tables.luckResult(name, face))
        .join(" ");
    expect(table("normal")).toBe(
      "failMajor failMinor failMinor fail fail fail succeed succeed succeed succeedMinor succeedMinor succeedMajor",
    );
    expect(table("combat")).toBe(
      "breaks misfires misfires hitsAlly hitsAlly hitsAlly hitsFoe hitsFoe hitsFoe hits hits negates",
    );
  });

  test("four of the fifteen generic abilities wait for tier 6", () => {
    expect(tables.GENERICS).toHaveLength(15);
    expect(tables.GENERICS.filter((each) => tables.genericTier(each) === 6)).toEqual([
      "gloom",
      "sacrifice",
      "legendaryFactor",
      "additionalAttack",
    ]);
  });
});

test("the four roles fill the template, and the ready travellers name none of them", async () => {
  expect(Object.values(library.role).map(gapsIn)).toEqual([[], [], [], []]);
  const travellers = (await readPackSources())["roles-cast"].filter(({ type }) => type === "traveller");
  expect(travellers.map(({ system }) => tables.isStartingSpread(system.spread))).toEqual([true, true, true, true]);
  for (const key of Object.keys(library.role)) expect(JSON.stringify(travellers)).not.toContain(key);
});

describe("odds equal enumeration", () => {
  const side = (advantage, bonus, more = {}) => ({
    ...{ stat: "lore", legendary: false, fixed: null, floor: null, forced: "none", tries: [], ...more },
    modifiers: [{ source: "", advantage, bonus }],
  });

  /** The chance of each result of `play`, over every way that its dice can fall. */
  function enumerate(play) {
    const chances = { success: 0, tie: 0, failure: 0 };
    const dice = [];
    do {
      let at = 0;
      const roll = (count, { sides }) => range(1, count).map(() => (dice[at++] ??= { face: 1, sides }).face);
      chances[play({ roll })] += dice.reduce((chance, { sides }) => chance / sides, 1);
      while (dice.length && dice.at(-1).face === dice.at(-1).sides) dice.pop();
      if (dice.length) dice.at(-1).face++;
    } while (dice.length);
    return chances;
  }

  const rolled = (given, turn, format, dc = null) => cast({ ...given, tries: [] }, turn, format, dc);
  const check = (given, dc, format) =>
    expect(chanceAgainst(given, dc, format)).toBeCloseTo(
      enumerate((turn) => verdictAgainst(rolled(given, turn, format, dc), dc)).success,
      9,
    );

  test("against a DC", () => {
    const int = (min, max) => fc.integer({ min, max });
    fc.assert(
      fc.property(
        int(-2, 2),
        int(-5, 8),
        int(-2, 20),
        fc.boolean(),
        fc.option(int(1, 9)),
        (edge, bonus, dc, legendary, floor) => void check(side(edge, bonus, { legendary, floor }), dc, "single"),
      ),
      { seed: 8, numRuns: 25 },
    );
    check(side(-3, 1), 5, "single");
    check(side(0, 2), 9, "bestOfThree");
    check(side(0, 0), 3, "firstToThree");
    expect(chanceAgainst(side(5, 0), 12, "single")).toBeCloseTo(1 - (11 / 12) ** 6, 12);
    expect(chanceAgainst(side(-5, 0), 2, "single")).toBeCloseTo((11 / 12) ** 6, 12);
  });

  test.each([
    [side(1, 2), side(-1, 3), "single"],
    [side(0, 0, { legendary: true }), side(0, 1), "single"],
    [side(0, 1), side(0, 0, { fixed: 7 }), "bestOfThree"],
  ])("in a contest %#", (own, other, format) => {
    const { success, tie } = enumerate((turn) =>
      verdictBetween(rolled(own, turn, format), rolled(other, turn, format)),
    );
    expect(chancesBetween(own, other, format)).toEqual({
      success: expect.closeTo(success, 9),
      tie: expect.closeTo(tie, 9),
    });
  });

  test("in answer to dice that are already on the table", () => {
    const theirs = side(0, 1, { tries: [3, 11, 6].map((face) => ({ faces: [face], extra: 0 })) });
    const { success, tie } = enumerate((turn) => verdictBetween(rolled(side(0, 2), turn, "bestOfThree"), theirs));
    expect(chancesInAnswer(side(0, 2), theirs)).toEqual({
      success: expect.closeTo(success, 9),
      tie: expect.closeTo(tie, 9),
    });
  });
});
