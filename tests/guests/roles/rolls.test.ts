import { beforeEach, describe, expect, test } from "vitest";
import { advantageOf, totalsOf, verdictAgainst } from "../../../src/guests/roles/rules/dice";
import { Saga } from "./saga";

let saga;
beforeEach(async () => void (saga = await Saga.start()));

const totals = async (...args) => totalsOf((await saga.roll(...args)).own);
const verdict = ({ own, dc }) => verdictAgainst(own, dc);
const attack = (target, more = {}) => ({ action: "attack", targets: [target].flat(), ...more });
const give = (actor, of, amount) => saga.host("givePoints", { actor, of, amount });

describe("rolling", () => {
  test.each([1, 2, 3, 4, 5])("advantage and disadvantage %i roll one die more than that", async (levels) => {
    const faces = [4, 9, 5, 6, 7, 8].slice(0, levels + 1);
    expect(await totals("ann", faces, { stat: "combat", advantage: levels })).toEqual([12]);
    expect(await totals("ann", faces, { stat: "combat", advantage: -levels })).toEqual([7]);
  });

  test("they cancel, and stop at five", async () => {
    await saga.host("setTerrain", { level: 2 });
    expect(advantageOf((await saga.roll("ann", [1], { advantage: 1, ending: "good" })).own)).toBe(0);
    expect(advantageOf((await saga.roll("ann", [1, 1, 1, 1, 1, 1], { advantage: -5 })).own)).toBe(-5);
    expect(await saga.refused("ann", "roll", { advantage: 6 })).toBe("Number");
  });

  test("each standard action has its stat", async () => {
    const stats = {
      combat: "attack dodge save grapple",
      danger: "checkDanger insight convince combatOrder",
      social: "taunt",
      mundane: "beNormal",
      expertise: "investigate intellect stealth",
      lore: "research",
    };
    for (const [stat, actions] of Object.entries(stats))
      for (const action of actions.split(" ")) expect((await saga.roll("ann", [5], { action })).own.stat).toBe(stat);
    expect((await saga.roll("ann", [5], { action: "synergy" })).dc).toBe(2);
  });

  test("best of three rolls three times, and first to three stops at three of a kind", async () => {
    expect(verdict(await saga.roll("ann", [7, 6, 9], { dc: 7, format: "bestOfThree" }))).toBe("success");
    expect(verdict(await saga.roll("ann", [7, 8, 1, 2, 3], { dc: 7, format: "firstToThree" }))).toBe("failure");
    expect(verdict(await saga.roll("ann", [7, 8, 9], { dc: 7, format: "firstToThree" }))).toBe("success");
    expect(await saga.refused("ann", "roll", { format: "firstToThree" })).toBe("NeedsDc");
    await saga.roll("ann", [9, 1, 9, 2, 12, 2], { format: "bestOfThree", targets: ["thug"] });
    expect(saga.verdict("ann", "thug")).toBe("success");
  });

  test("a passive result is tier plus stat, and 1 at least", async () => {
    expect(await totals("ann", [], { stat: "combat", passive: true })).toEqual([4]);
    expect(await totals("ann", [], { stat: "social", passive: true })).toEqual([1]);
  });

  test("the text's diceless example: Danger +5, tier 5 and Magical advantage give 13", async () => {
    saga = (await Saga.start({ diceless: true })).add("seer", "extra", { level: 15, stats: { danger: 5 } });
    expect(await totals("seer", [], { action: "checkDanger", advantage: 3 })).toEqual([13]);
  });

  test("the other variants", async () => {
    saga = await Saga.start({ passiveFloor: true, combatOrder: true });
    await saga.become("ann", 15);
    expect(await totals("ann", [1], { action: "combatOrder" })).toEqual([8]);
  });
});

describe("Fate and Doom", () => {
  beforeEach(() => saga.become("ann", 7));

  const nextAdvantage = async (dice) => advantageOf((await saga.roll("ann", Array(dice).fill(6))).own);

  test.each([
    [1, 1, 6, 0],
    [2, 3, 6, 0],
    [3, 3, 6, 1],
    [4, 3, 9, 1],
  ])("%i points, for a Magical traveller of tier 3", async (points, levels, total, setUps) => {
    const faces = Array(levels + 1).fill(6);
    await give("ann", "fate", points);
    const fated = await saga.roll("ann", faces, { fate: points });
    expect([advantageOf(fated.own), totalsOf(fated.own)]).toEqual([levels, [total]]);
    expect(await nextAdvantage(1 + setUps)).toBe(setUps);
    await give("ann", "doom", points);
    const doomed = await saga.roll("ann", faces, { doom: points });
    expect([advantageOf(doomed.own), totalsOf(doomed.own)]).toEqual([-levels, [12 - total]]);
    expect([await nextAdvantage(1 + setUps), await nextAdvantage(1)]).toEqual([0 - setUps, 0]);
    expect(saga.of("ann")).toMatchObject({ fate: 0, doom: 0 });
  });

  test("five points settle it without dice", async () => {
    await give("ann", "fate", 5);
    expect(verdict(await saga.roll("ann", [], { fate: 5, dc: 99 }))).toBe("success");
    await give("ann", "doom", 5);
    await saga.host("invokeDoom", { actor: "ann", points: 5 });
    expect(verdict(await saga.roll("ann", [], { dc: -5 }))).toBe("failure");
    expect(saga.of("ann")).toMatchObject({ doom: 0, looming: 0 });
  });

  test("Doom blocks Fate, neither passes the level, and a refusal changes nothing", async () => {
    await give("ann", "fate", 7);
    await give("ann", "doom", 1);
    const before = saga.played;
    expect(await saga.refused("ann", "roll", { fate: 1 })).toBe("Doomed");
    expect(await saga.refused("ann", "roll", attack("thug", { effect: "ram" }))).toBe("Doomed");
    expect(await saga.refused("ann", "roll", { doom: 2 })).toBe("TooFew");
    expect(await saga.refusal("host", { type: "givePoints", actor: "ann", of: "fate", amount: 1 })).toMatch("TooMany");
    expect(await saga.refused("ann", "givePoints", { of: "fate", amount: 1 })).toBe("HostOnly");
    expect(saga.played).toEqual(before);
  });
});

describe("fighting", () => {
  test("a fight to Downed, and waking up", async () => {
    for (const health of [4, 0]) {
      await saga.roll("ann", [5, 7], attack("thug"));
      await saga.act("thug", "applyHit", saga.on("ann"));
      expect(saga.health("thug")).toBe(health);
    }
    expect(await saga.refused("thug", "applyHit", saga.on("ann"))).toBe("Applied");
    expect(await saga.refused("thug", "roll", attack("ann"))).toBe("Out");
    await saga.act("bo", "move", { move: "wake", other: "thug" });
    expect([saga.health("thug"), saga.of("thug").health]).toEqual([1, "critical"]);
  });

  test("a player dodges for themselves, the Narrator takes the tie, and undo takes the damage back", async () => {
    const before = saga.played;
    const first = await saga.rig(5).act("thug", "roll", attack("bo"));
    expect(saga.verdict("thug", "bo")).toBe(null);
    expect(await saga.refusal("cy", { type: "oppose", actor: "bo", ...saga.on("thug") })).toBe("NotOwner");
    await saga.rig(6).act("bo", "oppose", saga.on("thug"));
    expect(await saga.refused("bo", "applyHit", saga.on("thug"))).toBe("NoHit");
    await saga.host("settleTie", { actor: "bo", ...saga.on("thug"), verdict: "success" });
    await saga.act("bo", "applyHit", saga.on("thug"));
    expect(saga.of("bo").health).toBe("downed");
    await saga.undo(first);
    expect(saga.played).toEqual(before);
  });

  test.each(["surprised", "stunned", "trapped"])("someone %s has only a passive dodge", async (condition) => {
    await saga.act("ann", "setCondition", { condition });
    const { targets } = await saga.roll("thug", [5], attack("ann"));
    expect([totalsOf(targets.ann.answer), saga.verdict("thug", "ann")]).toEqual([[4], "success"]);
  });

  test("stealth makes one attack meet a passive dodge", async () => {
    await saga.roll("ann", [9], { action: "stealth" });
    expect((await saga.roll("ann", [1], attack("thug"))).targets.thug.answer.fixed).toBe(1);
    expect(saga.of("ann").conditions).toEqual({});
  });

  test("help, defence, a rush and a called shot, until the turns pass", async () => {
    await saga.act("bo", "move", { move: "assist", other: "ann" });
    await saga.act("cy", "move", { move: "defend", other: "thug" });
    await saga.act("thug", "move", { move: "rush" });
    const roll = await saga.roll("ann", [1, 1, 1, 1], attack("thug", { calledShot: true }));
    expect([advantageOf(roll.own), advantageOf(roll.targets.thug.answer)]).toEqual([1, 1]);
    for (const actor of ["thug", "cy"]) await saga.host("passTurn", { actor, moment: "start", step: actor });
    expect([saga.of("ann").conditions, saga.of("thug").conditions]).toEqual([{}, {}]);
  });

  test("there is no opportunity attack on someone fleeing, or in the worst terrain", async () => {
    await saga.act("thug", "move", { move: "flee" });
    expect(await saga.refused("ann", "roll", attack("thug", { opportunity: true }))).toBe("Fleeing");
    await saga.host("setTerrain", { level: 5 });
    expect(await saga.refused("ann", "roll", attack("bo", { opportunity: true }))).toBe("NoReactions");
  });

  test("an area attack hits each in full, and what is left over goes on", async () => {
    saga.add("rat", "extra", { stats: { willpower: -4 } });
    expect(await saga.refused("ann", "roll", attack(["thug", "rat"]))).toBe("OneTarget");
    await saga.roll("ann", [9, 1, 1], attack(["thug", "rat"], { area: true }));
    for (const actor of ["thug", "rat"]) await saga.act(actor, "applyHit", saga.on("ann"));
    await saga.host("spill", { actor: "rat", ...saga.on("ann"), to: "thug" });
    expect([saga.health("thug"), saga.latest("ann").targets.rat.excess]).toEqual([0, 1]);
  });

  test("a Meteor Strike hands the fall over, or else the striker takes it", async () => {
    await saga.become("ann", 3);
    await give("ann", "fate", 3);
    await saga.roll("ann", [1, 12], attack("thug", { effect: "meteor", feet: 30 }));
    expect(saga.latest("ann").blow.amount).toBe(26);
    await saga.run("ann", { type: "crash", ...saga.on("ann") });
    expect(saga.of("ann").wounds).toBe(10);
    await saga.roll("ann", [3], attack("thug", { effect: "ultimateMeteor", feet: 30 }));
    expect([saga.latest("ann").blow.amount, saga.verdict("ann", "thug")]).toEqual([20, "failure"]);
    await saga.act("ann", "move", { move: "commander", other: "bo" });
    expect(saga.of("ann").fate).toBe(0);
  });

  test("fear is the giver's character tier in disadvantage, until three saves", async () => {
    await saga.roll("ann", [12, 1], { action: "intimidate", targets: ["thug"] });
    await saga.act("thug", "applyHit", saga.on("ann"));
    expect(advantageOf((await saga.roll("thug", [1, 1, 1, 1], attack("ann"))).own)).toBe(-3);
    expect(advantageOf((await saga.roll("thug", [1], attack("bo"))).own)).toBe(0);
    for (const count of [1, 2, undefined]) {
      await saga.roll("thug", [5], { action: "shakeFear" });
      expect(saga.of("thug").conditions.fearful?.count).toBe(count);
    }
  });

  test("poison bites once a turn, however many tabs report it, until a save", async () => {
    await saga.roll("ann", [12, 1], attack("thug", { ability: "hedge-warden/0" }));
    await saga.act("thug", "applyHit", saga.on("ann"));
    const turn = { moment: "start", step: "round 1" };
    await saga.act("thug", "passTurn", turn);
    expect([await saga.refused("thug", "passTurn", turn), saga.health("thug")]).toEqual(["NoChange", 4]);
    await saga.roll("thug", [1], { action: "shakePoison" });
    expect(saga.of("thug").conditions).toEqual({});
  });

  test("focus is limited by actions, and a hit's damage is the DC to keep it", async () => {
    const undertow = { action: "power", ability: "tide-borrowed/0", targets: ["thug"], passiveFocus: true };
    expect((await saga.roll("cy", [1], undertow)).own.fixed).toBe(1);
    expect(await saga.refused("cy", "roll", undertow)).toBe("Focus");
    await saga.act("cy", "harm", { amount: 6, damageType: "magical" });
    expect((await saga.roll("cy", [2], { action: "keepFocus" })).dc).toBe(6);
    expect(saga.of("cy").conditions).toEqual({});
    await saga.roll("cy", [1], undertow);
    await saga.act("cy", "setCondition", { condition: "focused", active: false });
    expect(await saga.refused("cy", "roll", undertow)).toBe("UsedUp");
    await saga.act("cy", "rest");
    await saga.roll("cy", [1], undertow);
    expect(saga.health("cy")).toBe(8);
  });

  test("an extra's health state follows what is typed on its sheet", async () => {
    await saga.act("thug", "harm", { amount: 5 });
    saga.edit("actors.thug.system.level", 10);
    await saga.executor.catchUp();
    expect(saga.of("thug").health).toBe("good");
  });
});

describe("days", () => {
  test("each missed night and meal takes 1 from every stat, and all negative is death", async () => {
    await saga.host("passDay", { sleepless: ["ann"], hungry: ["ann"] });
    expect(await totals("ann", [5], { stat: "combat" })).toEqual([6]);
    await saga.host("passDay", { sleepless: ["ann"], hungry: ["ann"] });
    expect(saga.of("ann").health).toBe("dead");
    expect(await saga.refused("ann", "setDead", { dead: false })).toBe("HostOnly");
  });

  test.each([
    ["lesserDisease", [70, 70, 70, 70, 70], 2],
    ["minorDisease", [63, 56, 56, 56, 70], 5],
    ["majorDisease", [63, 56, 49, 42, 42], 0],
  ])("%s from a giver of level 4", async (condition, healths, lastDay) => {
    await saga.become("ann", 10);
    await saga.act("ann", "setCondition", { condition, level: 4 });
    for (const [day, health] of healths.entries()) {
      await saga.host("passDay");
      expect([saga.health("ann"), condition in saga.of("ann").conditions]).toEqual([
        health,
        !lastDay || day + 1 < lastDay,
      ]);
    }
  });

  test("with slow recovery only a night heals, by one level's worth", async () => {
    saga = await Saga.start({ slowRecovery: true });
    await saga.become("ann", 3);
    await saga.act("ann", "fall", { amount: 30, damageType: "ascended" });
    await saga.act("ann", "rest");
    await saga.host("passDay");
    expect(saga.of("ann").wounds).toBe(13);
  });
});

describe("swaying others", () => {
  const has = (actor) => Object.keys(saga.of(actor).conditions);
  const endTurn = (actor) => saga.host("passTurn", { actor, moment: "end", step: actor });

  test("someone taunted has to attack the taunter, once", async () => {
    await saga.roll("ann", [12, 1], { action: "taunt", targets: ["thug"] });
    await saga.act("thug", "applyHit", saga.on("ann"));
    expect(await saga.refused("thug", "roll", attack("bo"))).toBe("Taunted");
    await saga.roll("thug", [5], attack("ann"));
    await saga.roll("thug", [5], attack("bo"));
    expect(has("thug")).toEqual([]);
  });

  test("a taunter who is down binds nobody", async () => {
    await saga.roll("ann", [12, 1], { action: "taunt", targets: ["thug"] });
    await saga.act("thug", "applyHit", saga.on("ann"));
    await saga.act("ann", "harm", { amount: 99 });
    expect(Object.keys((await saga.roll("thug", [5], attack("bo"))).targets)).toEqual(["bo"]);
  });

  test("Undeniable Authority makes the loser obey until their turn ends", async () => {
    await give("ann", "fate", 1);
    await saga.roll("ann", [12, 1], { action: "intimidate", effect: "authority", targets: ["thug"] });
    await saga.act("thug", "applyHit", saga.on("ann"));
    expect([has("thug"), saga.of("ann").fate]).toEqual([["obeying"], 0]);
    await endTurn("thug");
    expect(has("thug")).toEqual([]);
  });

  test("Commander gives an ally who can act one action, which an attack uses", async () => {
    await give("ann", "fate", 1);
    await saga.act("cy", "setCondition", { condition: "stunned" });
    expect(await saga.refused("ann", "move", { move: "commander", other: "cy" })).toBe("Stunned");
    await saga.act("ann", "move", { move: "commander", other: "bo" });
    expect([has("bo"), saga.of("ann").fate]).toEqual([["commanded"], 0]);
    await saga.roll("bo", [5, 5], attack("thug"));
    expect(has("bo")).toEqual([]);
  });
});

test("a day passes for the Narrator's characters too, but does not raise their Downed", async () => {
  await saga
    .add("victim", "extra", { level: 3 })
    .act("victim", "setCondition", { condition: "majorDisease", level: 2 });
  await saga.act("thug", "harm", { amount: 99 });
  await saga.host("passDay");
  expect([saga.health("victim"), saga.of("thug").health]).toEqual([10, "downed"]);
});
