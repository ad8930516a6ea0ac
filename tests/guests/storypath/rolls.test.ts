import { describe, expect, test } from "vitest";
import { skillsOf } from "../../../src/guests/storypath/rules/characters";
import { readRoll, rollOdds } from "../../../src/guests/storypath/rules/dice";
import { hits, ROLL, skills, Story } from "./support";

const terms = (difficulty, enhancement = 0, complication = 0, targetNumber = 8) => ({
  difficulty,
  targetNumber,
  modifiers: [
    { source: "", kind: "enhancement", amount: enhancement },
    { source: "", kind: "complication", amount: complication },
  ],
});
const read = (faces, ...rest) => readRoll({ faces, ...terms(...rest) });

describe("reading dice", () => {
  test.each([
    [0, "failure", 0],
    [1, "failure", 0],
    [2, "failure", 0],
    [3, "success", 0],
    [4, "success", 1],
    [5, "success", 2],
    [6, "success", 3],
  ])("%i successes on six dice against Difficulty 3 is a %s with %i to spare", (count, outcome, spare) => {
    expect(read(hits(count, 6), 3)).toMatchObject({ outcome, spare });
  });

  test("8 succeeds, 7 does for the mighty, and a 10 counts once", () => {
    expect(read([7, 8, 10], 1).successes).toBe(2);
    expect(read([6, 7, 8, 10], 1, 0, 0, 7).successes).toBe(3);
  });

  test("no rolled success fails whatever the Enhancement or the Difficulty, and botches on a 1", () => {
    expect(read([2, 7], 0, 5)).toMatchObject({ outcome: "failure", successes: 0 });
    expect(read([1, 7], 0, 5).outcome).toBe("botch");
    expect(read([1, 8], 3).outcome).toBe("failure");
    expect(read([1, 8], 3, 2).outcome).toBe("success");
  });

  test("the odds equal enumeration", () => {
    const cases = [terms(0), terms(1), terms(3), terms(2, 2), terms(2, 1, 2), terms(2, 0, 0, 7), terms(9)];
    for (const pool of [1, 2, 3, 4])
      for (const each of cases) {
        const counts = { success: 0, stunt: 0, botch: 0 };
        for (let throwAt = 0; throwAt < 10 ** pool; throwAt++) {
          const faces = [...String(throwAt).padStart(pool, "0")].map((digit) => Number(digit) + 1);
          const { outcome, spare } = readRoll({ faces, ...each });
          if (outcome in counts) counts[outcome]++;
          if (spare) counts.stunt++;
        }
        for (const [key, chance] of Object.entries(rollOdds(pool, each)))
          expect(chance).toBeCloseTo(counts[key] / 10 ** pool, 12);
      }
  });
});

describe("Momentum", () => {
  const take = (story, as = "momentum") => story.onLast("ann", { type: "takeConsolation", as });

  test("starts empty, and gains 1 for a failure and 2 for a botch, once each", async () => {
    const story = new Story();
    expect(story.momentum).toBe(0);
    await story.roll("ann", [2, 3]);
    await take(story);
    expect(story.momentum).toBe(1);
    await story.roll("ann", [1, 3]);
    await take(story);
    expect(await story.whyOnLast("ann", { type: "takeConsolation", as: "momentum" })).toBe("NoConsolation");
    expect(story.momentum).toBe(3);
    await story.roll("ann", [8, 3]);
    expect(await story.whyOnLast("ann", { type: "takeConsolation", as: "momentum" })).toBe("NoConsolation");
  });

  test("stops at 12, outlasts a session and empties with the arc", async () => {
    const story = new Story();
    await story.fill(11);
    await story.roll("ann", [1, 3]);
    await take(story);
    await story.run("host", { type: "endSession" });
    expect(Object.values(story.state.board.system.momentum)).toEqual([{ amount: 12 }]);
    expect(await story.refusal("host", { type: "setMomentum", momentum: 13 })).toBe("Number");
    await story.run("host", { type: "endArc" });
    expect(story.momentum).toBe(0);
  });

  test("buys a die a point, for player characters who have it", async () => {
    const story = new Story({ ann: {}, foe: { role: "foe" } });
    await story.fill(3);
    await story.roll("ann", hits(1, 4), { momentum: 2 });
    const before = story.played;
    expect(await story.why("ann", { ...ROLL, momentum: 2 })).toBe("Momentum");
    expect(await story.why("ann", { ...ROLL, momentum: -1 })).toBe("Number");
    expect(await story.why("foe", { ...ROLL, momentum: 1 })).toBe("PlayersOnly");
    expect([story.momentum, story.played]).toEqual([1, before]);
  });

  test("undoing a gain that has been spent undoes the spend too", async () => {
    const story = new Story({ ann: {}, bo: {} });
    const failed = await story.roll("ann", [2, 3]);
    await take(story);
    await story.roll("bo", hits(1, 3), { momentum: 1 });
    await story.undo(failed);
    expect([story.momentum, story.last("bo")]).toEqual([0, undefined]);
  });

  test("a Challenge earns 1 for a setback, and 1 more on a failure that it had a hand in", async () => {
    const story = new Story().give("ann", "heights");
    await story.act("ann", { type: "sufferSetback", item: "heights" });
    await story.roll("ann", hits(1, 2), { items: ["heights"] });
    await take(story);
    expect(story.momentum).toBe(3);
  });

  test("the other Consolations are an Enhancement for one roll, and the Storyguide's word", async () => {
    const story = new Story();
    await story.roll("ann", [2, 3]);
    await take(story, "enhancement");
    await story.roll("ann", hits(1, 2));
    expect(story.reading("ann").successes).toBe(2);
    await story.roll("ann", hits(1, 2), { difficulty: 2 });
    await take(story, "story");
    expect([story.momentum, story.questions()[0].prompt.to]).toEqual([0, null]);
  });
});

describe("Stunts and contests", () => {
  test("spare successes set up other characters' next rolls, until they run out", async () => {
    const story = new Story({ ann: { skills: skills({ athletics: 2 }) }, bo: {}, foe: { role: "foe" } });
    const rolled = await story.roll("ann", hits(3, 4));
    await story.onLast("ann", { type: "buyStunt", stunt: "enhance", target: "bo" });
    await story.onLast("ann", { type: "buyStunt", stunt: "complicate", target: "foe" });
    expect(await story.whyOnLast("ann", { type: "buyStunt", stunt: "detail", note: "x" })).toBe("Spare");
    expect(await story.whyOnLast("ann", { type: "buyStunt", stunt: "clue" })).toBe("NoStunt");
    await story.roll("bo", hits(1, 2));
    await story.roll("foe", hits(1, 2));
    expect([story.reading("bo").spare, story.reading("foe").outcome]).toEqual([1, "failure"]);
    await story.undo(rolled);
    expect([story.last("bo"), story.of("bo").system.setups]).toEqual([undefined, {}]);
  });

  test("exactly one side wins a contest in which both have a success, and a tie goes to the first", async () => {
    for (const [first, second] of [
      [1, 1],
      [2, 1],
      [1, 2],
    ]) {
      const story = new Story({ ann: {}, bo: {}, cy: {} });
      await story.roll("ann", hits(first, 2), { opponent: "bo", contested: true });
      const answer = { aim: "answer", opponent: "ann", subject: story.last("ann").id };
      expect(await story.why("cy", { ...ROLL, ...answer })).toBe("Settled");
      await story.roll("bo", hits(second, 2), answer);
      const outcomes = [story.reading("ann").outcome, story.reading("bo").outcome];
      expect(outcomes).toEqual(first >= second ? ["success", "failure"] : ["failure", "success"]);
      expect(await story.why("bo", { ...ROLL, ...answer })).toBe("Settled");
    }
  });

  test("each rank of Scale over the opponent is 2 Enhancement", async () => {
    const story = new Story({ ann: {}, rex: { role: "foe", scale: 3 } });
    await story.roll("rex", hits(1, 2), { opponent: "ann" });
    await story.roll("ann", hits(1, 2), { opponent: "rex" });
    expect([story.reading("rex").successes, story.reading("ann").successes]).toEqual([5, 1]);
  });
});

describe("Skills and Items", () => {
  test("Skills can be added, rated up to 5 and removed", async () => {
    const story = new Story();
    await story.act("ann", { type: "addSkill", name: "Occult" });
    await story.act("ann", { type: "setSkill", skill: "Occult", dots: "3" });
    await story.act("ann", { type: "dropSkill", skill: "pilot" });
    expect(await story.why("ann", { type: "setSkill", skill: "Occult", dots: 6 })).toBe("Number");
    expect(await story.why("ann", { type: "addSkill", name: "close combat" })).toBe("HasSkill");
    expect(await story.why("ann", { ...ROLL, skill: "pilot" })).toBe("NoSkill");
    story.give("ann", "lore", "storypathEdge", { skill: "Occult", effects: [{ kind: "enhancement", amount: 2 }] });
    await story.roll("ann", hits(1, 5), { skill: "Occult" });
    expect(story.reading("ann").successes).toBe(3);
  });

  test("a Path gives two Specialties, and an advantage or a disadvantage once a session", async () => {
    const story = new Story().give("ann", "rescue");
    expect(skillsOf(story.of("ann")).flatMap((skill) => skill.specialties)).toEqual(["Climbing", "Field Dressings"]);
    const invoke = (as) => ({ type: "invokePath", item: "rescue", as });
    await story.act("ann", invoke("advantage"));
    await story.roll("ann", hits(1, 2), { specialty: "Climbing" });
    expect(story.reading("ann").successes).toBe(4);
    expect(await story.why("ann", invoke("disadvantage"))).toBe("UsedUp");
    await story.run("host", { type: "endSession" });
    await story.act("ann", invoke("disadvantage"));
    expect(story.momentum).toBe(1);
  });

  test("a Skill Trick costs Momentum and gives a free Stunt, in its own Skill only", async () => {
    const story = new Story().give("ann", "wall");
    expect(await story.why("ann", { ...ROLL, items: ["wall"] })).toBe("Momentum");
    await story.fill(1);
    expect(await story.why("ann", { ...ROLL, skill: "aim", items: ["wall"] })).toBe("Misfit");
    await story.roll("ann", hits(2, 2), { items: ["wall", "wall"] });
    expect([story.momentum, story.last("ann").stunts.length, story.reading("ann").spare]).toEqual([0, 1, 1]);
  });

  test("a carried Relic channels a Boon, waives its cost and lends it another Skill", async () => {
    const story = new Story().give("ann", "glare").give("ann", "lantern");
    await story.roll("ann", hits(1, 2), { skill: "survival", items: ["glare"] });
    expect(story.reading("ann").successes).toBe(2);
    await story.act("ann", { type: "carryItem", item: "lantern", carried: false });
    expect(await story.why("ann", { type: "useItem", item: "glare" })).toBe("Idle");
    story.give("ann", "sun", "storypathPower", { sort: "purview", family: "light" });
    expect(await story.why("ann", { type: "useItem", item: "glare" })).toBe("Momentum");
  });

  test("a Dramatic Edit costs Inspiration only once the Storyguide approves", async () => {
    const story = new Story({ ann: { inspiration: 3 } }).give("ann", "luck");
    const propose = { type: "proposeEdit", twist: "There is a vent.", cost: 2 };
    await story.act("ann", propose);
    await expect(story.answer("ann")).rejects.toThrow("NotYours");
    await story.answer("host", "no");
    await story.act("ann", propose);
    await story.answer("host");
    expect(await story.why("ann", propose)).toBe("Inspiration");
    await story.roll("ann", hits(1, 5), { items: ["luck"] });
    expect(await story.why("ann", { ...ROLL, items: ["luck"] })).toBe("Inspiration");
    await story.run("host", { type: "endSession" });
    expect(await story.why("ann", propose)).toBe("accepted");
  });
});

test("each of up to three allies who help is 1 Enhancement", async () => {
  const story = new Story({ ann: {}, bo: {}, cy: {}, di: {}, ed: {}, foe: { role: "foe" } });
  await story.roll("ann", hits(1, 2), { helpers: ["bo", "cy", "bo"], difficulty: 3 });
  expect(story.reading("ann")).toMatchObject({ successes: 3, outcome: "success" });
  const why = (...helpers) => story.why("ann", { ...ROLL, helpers });
  expect([await why("ann"), await why("foe"), await why("bo", "cy", "di", "ed")]).toEqual([
    "Self",
    "NoAlly",
    "TooManyHelpers",
  ]);
});
