import { beforeEach, describe, expect, test } from "vitest";
import { advantageOf, totalsOf } from "../../../src/guests/roles/rules/dice";
import { actionsOf, pointLimit, profileOf } from "../../../src/guests/roles/rules/profile";
import { GENERICS } from "../../../src/guests/roles/rules/tables";
import { Saga } from "./saga";

let saga;
beforeEach(async () => void (saga = await Saga.start()));

const profile = (id) => profileOf(saga.state, saga.state.actors[id]);

describe("levels", () => {
  test("a saga from level 1 to 21", async () => {
    expect(await saga.refused("ann", "levelUp", { level: 2, pick: "fateful" })).toBe("Xp");
    await saga.host("awardXp", { amount: 200 });
    const boosts = ["danger", "social", "expertise", "mundane", "lore", "social", "expertise"];
    for (let level = 2; level <= 21; level++) {
      const tier = Math.ceil(level / 3);
      const picks = [
        { boosts: [boosts[tier - 1], boosts[tier - 1], boosts[tier % 7]] },
        { pick: `hedge-warden/${tier - 1}` },
        { pick: GENERICS[tier + 7] },
      ][level % 3];
      if (level === 13) expect(await saga.refused("ann", "levelUp", { level, pick: "hedge-warden/5" })).toBe("Pick");
      if (level === 14) picks.pick = "extraAttack";
      if (level === 11) picks.pick = "hiddenNature";
      if (level === 16) {
        expect(await saga.refused("ann", "levelUp", { level, ...picks })).toBe("Beyond");
        await saga.host("allowLevel", { actor: "ann", level: 21 });
      }
      await saga.act("ann", "levelUp", { level, ...picks });
    }
    expect([saga.nature("ann").abilities.length, saga.nature("ann").generics.length, saga.health("ann")]).toEqual([
      7, 7, 147,
    ]);
    expect(Object.values(saga.nature("ann").stats).reduce((a, b) => a + b)).toBe(21);
    await saga.act("ann", "swapGeneric", { generic: "extraAttack", pick: "gloom" });
    expect(pointLimit(profile("ann"), "doom")).toBe(28);
  });

  test("bad picks change nothing, and confirming twice takes one level", async () => {
    await saga.host("awardXp", { amount: 90 });
    expect(await saga.refused("ann", "levelUp", { level: 2, pick: "legendaryFactor" })).toBe("Pick");
    await saga.act("ann", "levelUp", { level: 2, pick: "fateful" });
    expect([saga.of("ann").fate, pointLimit(profile("ann"), "fate")]).toEqual([1, 3]);
    expect(await saga.refused("ann", "levelUp", { level: 2, pick: "extraAttack" })).toBe("WrongLevel");
    expect(await saga.refused("ann", "levelUp", { level: 3, boosts: ["lore", "lore", "lore"] })).toBe("Boost");
    await saga.act("ann", "levelUp", { level: 3, boosts: ["combat", "combat", "lore"] });
    await saga.become("ann", 5);
    const before = saga.played;
    expect(await saga.refused("ann", "levelUp", { level: 6, boosts: ["lore", "danger", "combat"] })).toBe("StatCap");
    expect(saga.played).toEqual(before);
  });

  test("XP is the party's on the team tracks, and each traveller's own on the others", async () => {
    await saga.host("awardXp", { actor: "ann", amount: 3 });
    expect(saga.of("bo").xp).toBe(3);
    saga = await Saga.start({ xpTrack: "hard" });
    await saga.host("awardXp", { actor: "ann", amount: 3 });
    expect([saga.of("ann").xp, saga.of("bo").xp]).toEqual([3, 0]);
  });

  test("a traveller holds as many roles as their tier, and can change one", async () => {
    expect(await saga.refusal("host", { type: "addRole", actor: "ann", role: "understudy" })).toMatch("TooManyRoles");
    await saga.host("addRole", { actor: "ann", role: "tide-borrowed", instead: "hedge-warden" });
    await saga.become("ann", 6);
    await saga.host("addRole", { actor: "ann", role: "understudy" });
    await saga.host("levelUp", { actor: "ann", level: 7, pick: "understudy/2" });
    expect(saga.nature("ann").abilities).toEqual(["tide-borrowed/0", "understudy/2"]);
  });

  test("starting stats are one of each, and a role can be dealt", async () => {
    saga.add("di", "traveller");
    const stats = { combat: 3, danger: 3, social: 1, willpower: 0, mundane: -1, expertise: -2, lore: -3 };
    expect(await saga.refused("di", "roll")).toBe("NoRole");
    expect(await saga.refused("di", "takeRole", { role: "understudy", stats })).toBe("Spread");
    await saga.rig(2, 1, 1, 1, 1, 1, 1).act("di", "takeRole");
    expect(saga.nature("di").roles).toEqual(["understudy"]);
    expect(await saga.refused("di", "takeRole", { role: "understudy" })).toBe("AlreadyCast");
  });

  test.each(["understudy", "hedge-warden"])("stats that are not given owe nothing to the role: %s", async (role) => {
    await saga.add("di", "traveller").rig(7, 1, 5, 1, 3, 1).act("di", "takeRole", { role });
    expect(Object.values(saga.nature("di").stats)).toEqual([3, -3, 2, -2, 1, -1, 0]);
  });
});

describe("generic abilities", () => {
  test("extra actions", async () => {
    const actions = async (...generics) => (
      await saga.become("ann", 16, ...generics),
      actionsOf(saga.state, profile("ann"))
    );
    expect([await actions(), await actions("extraAttack"), await actions("additionalAttack")]).toEqual([1, 2, 3]);
  });

  test.each([
    ["ann", 2, 9],
    ["bo", 15, 3],
    ["bo", 16, 4],
  ])("Trained Combatant for %s at level %i", async (actor, level, amount) => {
    await saga.become(actor, level, "trainedCombatant");
    expect((await saga.roll(actor, [1], { action: "attack" })).blow.amount).toBe(amount);
  });

  test("those that change a roll", async () => {
    await saga.become(
      "ann",
      2,
      "intimidationFactor",
      "hiddenNature",
      "knowYourLore",
      "logicalDeduction",
      "mundaneHobbies",
    );
    const total = async (intent) => totalsOf((await saga.roll("ann", [5], intent)).own)[0];
    const edge = async (faces, intent) => advantageOf((await saga.roll("ann", faces, intent)).own);
    expect(await total({ action: "intimidate" })).toBe(2);
    await saga.act("ann", "shift", { form: "true" });
    expect(await total({ action: "intimidate" })).toBe(5);
    expect(await total({ action: "convince", lying: true })).toBe(5);
    expect(await edge([1, 1], { action: "research", ownLore: true })).toBe(1);
    expect(await edge([1, 1], { action: "intellect" })).toBe(1);
    for (const name of ["Darts", "Choir"]) await saga.act("ann", "addSkill", { name, hobby: true, advantage: 0 });
    const [darts, choir] = Object.keys(saga.of("ann").skills);
    expect([await edge([1, 1], { skill: darts }), await edge([1], { skill: choir })]).toEqual([1, 0]);
    await saga.become("ann", 17, "legendaryFactor");
    expect(totalsOf((await saga.roll("ann", [5, 4])).own)).toEqual([9]);
  });

  test("those that call on other people", async () => {
    expect(await saga.refused("ann", "callAlly", { name: "Sam" })).toBe("Lacks");
    await saga.become("ann", 2, "helpfulAllies", "iKnowAGuy", "sacrifice");
    await saga.act("ann", "callAlly", { name: "Sam" });
    expect(await saga.refused("ann", "callAlly", { name: "Kit" })).toBe("Allies");
    await saga.host("endSession");
    await saga.act("ann", "callAlly", { name: "Kit" });
    await saga.host("awardXp", { amount: 5 });
    await saga.act("ann", "knowAGuy", { name: "Fence", level: 4, pay: "xp" });
    expect(Object.values(saga.state.actors).at(-1)).toMatchObject({ name: "Fence", system: { level: 4 } });
    await saga.act("ann", "sacrifice", { name: "The bridge holds", level: 3 });
    await saga.answer("host");
    expect(saga.of("ann")).toMatchObject({ xp: 1, wounds: 3 });
  });

  test("a major minion has its master's level, a minor one their tier, and neither summons", async () => {
    await saga.become("ann", 8);
    for (const rank of ["major", "minor"]) await saga.act("ann", "summon", { name: rank, rank });
    const minions = Object.values(saga.state.actors).slice(-2);
    expect(minions.map(({ system }) => system.level)).toEqual([8, 3]);
    expect(await saga.refusal("ann", { type: "summon", actor: minions[0].id, name: "x" })).toMatch("Minion");
    await saga.run("ann", { type: "dismiss", actor: minions[0].id });
    expect(saga.state.actors[minions[0].id]).toBeUndefined();
  });
});
