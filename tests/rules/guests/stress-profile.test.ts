import { describe, expect, it } from "vitest";
import { chanceToWin } from "../../../src/guests/stress-profile/rules/dice";
import { rules } from "../../../src/guests/stress-profile/rules/game";
import { stored } from "../../../src/guests/stress-profile/rules/schema";
import { notchesOf, stageOf, traitsOf } from "../../../src/guests/stress-profile/rules/stress";
import { inOrder } from "../../../src/rules/engine/schema";
import { MemoryTable } from "../support/memory-table";

class Night extends MemoryTable {
  constructor(settings = {}) {
    super(stored, rules, { settings });
    for (const id of ["ann", "bo"]) this.add(id, "stressProfile", { traits: { first: "Tinkerer", second: "Lucky" } });
  }

  actor = (id) => this.state.actors[id];
  latest = (id) => inOrder(this.actor(id).system.checks).at(-1);
  critical = () => this.run("host", { type: "setScene", scene: "critical" });
  check = (faces, more = {}) => this.rig(...faces).run("ann", { type: "stressCheck", actor: "ann", ...more });
  lose = () => this.check([1, 6]);
}

const throwsOf = (dice) =>
  dice ? throwsOf(dice - 1).flatMap((rest) => [1, 2, 3, 4, 5, 6].map((face) => [face, ...rest])) : [[]];

describe("a Stress Check", () => {
  it.each([false, true])("has odds that equal enumeration (keep the highest: %s)", (highest) => {
    const results = (dice) =>
      throwsOf(dice).map((faces) => (highest ? Math.max(...faces) : faces.reduce((a, b) => a + b)));
    for (const own of [1, 2, 3, 4])
      for (const other of [1, 2, 3, 4]) {
        const count = { "-1": 0, 0: 0, 1: 0 };
        const theirs = results(other);
        for (const a of results(own)) for (const b of theirs) count[Math.sign(a - b)]++;
        expect(chanceToWin(own, other, highest)).toBeCloseTo(count[1] / (count[1] + count[-1]), 12);
      }
  });

  it("has the odds that the journal prints", () => {
    expect([1, 2, 3].map((dice) => Math.round(100 * chanceToWin(dice, 1, false)))).toEqual([50, 90, 99]);
  });

  it("adds a die for each Trait and for the Archetype, and rolls a tie again", async () => {
    const night = new Night();
    await night.critical();
    await night.check([1, 1, 1, 2, 5, 2, 2, 1, 1, 5], { traits: ["first", "second", "first"], inCharacter: true });
    expect(night.latest("ann").throws).toEqual([
      { own: [1, 1, 1, 2], other: [5] },
      { own: [2, 2, 1, 1], other: [5] },
    ]);
    expect(night.actor("ann").system.losses).toBe(0);
  });

  it("counts only the highest die with that setting", async () => {
    const night = new Night({ keepHighest: true });
    await night.critical();
    await night.check([4, 4, 5], { inCharacter: true });
    expect(night.actor("ann").system.losses).toBe(1);
  });

  it("costs nothing in a Normal Scene", async () => {
    const night = new Night();
    await night.lose();
    expect(night.actor("ann").system.losses).toBe(0);
    expect(night.latest("ann").consequences).toEqual([
      { key: "EA.Stress.Narrates", data: { name: { key: "EA.Host" } } },
    ]);
  });

  it("waits for another profile's dice, once, and costs the loser the Notch", async () => {
    const night = new Night();
    await night.critical();
    await night.check([], { against: "bo" });
    const meet = {
      type: "meetCheck",
      actor: "bo",
      challenger: "ann",
      check: night.latest("ann").id,
      traits: ["first"],
    };
    expect(await night.refusal("ann", meet)).toBe("NotOwner");
    expect(await night.refusal("cy", { ...meet, type: "callOff" })).toBe("Question.NotYours");
    await night.rig(6, 2, 3).run("bo", meet);
    expect([night.actor("ann"), night.actor("bo")].map(notchesOf)).toEqual([3, 2]);
    expect(await night.refusal("bo", meet)).toBe("EA.Stress.Refusal.Settled");
  });

  it("refuses what cannot be, and changes nothing", async () => {
    const night = new Night();
    const before = night.played;
    const check = { type: "stressCheck", actor: "ann" };
    expect(await night.refusal("ann", { ...check, against: "ann" })).toBe("EA.Stress.Refusal.Self");
    expect(await night.refusal("ann", { ...check, traits: ["third"] })).toBe("Malformed");
    expect(await night.refusal("ann", { type: "setStress", actor: "ann", losses: 1 })).toBe("HostOnly");
    for (const losses of [-1, 10, ""])
      expect(await night.refusal("host", { type: "setStress", actor: "ann", losses })).toBe("Number");
    expect(night.played).toEqual(before);
  });
});

describe("Notches", () => {
  it("run 3, 3, 2, 1, and the ninth loss is the Host's", async () => {
    const night = new Night();
    await night.critical();
    const seen = [];
    for (let loss = 1; loss <= 9; loss++) {
      await night.lose();
      if (loss === 3) await night.answer("ann", "first");
      if (loss === 7) expect(rules.barOf(night.state, night.actor("ann"))).toEqual({ value: 1, max: 2 });
      const ann = night.actor("ann");
      seen.push(`${notchesOf(ann)} ${stageOf(ann).archetype} ${traitsOf(ann).join("+")}`.trim());
    }
    expect(seen).toEqual([
      ...["2 inControl first+second", "1 inControl first+second"],
      ...["3 losingIt second", "2 losingIt second", "1 losingIt second"],
      ...["2 losingIt", "1 losingIt", "1 lostIt", "0 lostIt"],
    ]);
    expect(rules.isOut(night.state, night.actor("ann"))).toBe(true);
    expect(await night.refusal("ann", { type: "stressCheck", actor: "ann" })).toBe("EA.Stress.Refusal.Spent");
    await night.answer("host", "decide", "Walks into the fog.");
    expect(night.actor("ann").system.fate).toBe("Walks into the fog.");
  });

  it("leave one Trait at the first refresh, before the pick and after it", async () => {
    const night = new Night();
    await night.run("host", { type: "setStress", actor: "ann", losses: 3 });
    const using = (...traits) => night.refusal("ann", { type: "stressCheck", actor: "ann", traits });
    expect(await using("first", "second")).toBe("EA.Stress.Refusal.OneTrait");
    await night.answer("ann", "second");
    expect(await using("second")).toBe("EA.Stress.Refusal.TraitGone");
  });

  it("come back with an undo, and so does the Trait", async () => {
    const night = new Night();
    await night.critical();
    await night.lose();
    await night.lose();
    const before = night.played;
    const third = await night.lose();
    await night.answer("ann", "first");
    await night.undo(third);
    expect(night.played).toEqual(before);
  });

  it("outlast the session, whose checks are pruned", async () => {
    const night = new Night();
    await night.critical();
    await night.lose();
    await night.run("host", { type: "endSession" });
    await night.lose();
    const { checks, log, losses } = night.actor("ann").system;
    expect([Object.keys(checks).length, Object.keys(log).length, losses]).toEqual([1, 1, 1]);
  });
});
