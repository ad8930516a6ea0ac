import * as v from "valibot";
import { describe, expect, it } from "vitest";
import { attackOdds, attackOutcome, damageOf } from "../../../src/guests/deathmatch/rules/attacks";
import {
  bonusOf,
  chanceToReach,
  modifierOf,
  proficiencyOf,
  testSetup,
  totalOf,
} from "../../../src/guests/deathmatch/rules/d20";
import { stored } from "../../../src/guests/deathmatch/rules/schema";
import { chanceToSway, DEFENCES, standingOf, swaysIn } from "../../../src/guests/deathmatch/rules/social";
import { readPackSources } from "../../../tools/packs/sources.js";
import { Arena } from "../support/arena";

const D20 = Array.from({ length: 20 }, (_, at) => at + 1);
const NATURALS = {
  normal: D20,
  advantage: D20.flatMap((a) => D20.map((b) => Math.max(a, b))),
  disadvantage: D20.flatMap((a) => D20.map((b) => Math.min(a, b))),
};
const share = (list, test) => list.filter(test).length / list.length;
const setup = (mode, amount) => ({ label: "", mode, terms: [{ source: "", amount }] });

describe("the d20 base", () => {
  it("has the usual modifiers and proficiency", () => {
    expect([1, 9, 10, 11, 20, 30].map(modifierOf)).toEqual([-5, -1, 0, 0, 5, 10]);
    expect([1, 4, 5, 9, 13, 17, 20].map(proficiencyOf)).toEqual([2, 2, 3, 4, 5, 6, 6]);
    const system = { level: 5, abilities: { dex: 16 }, saves: { dex: true }, skills: { stealth: "expert" } };
    const fox = new Arena().add("fox", "deathmatchCreature", system).actor("fox");
    const tests = ["dex", "dexSave", "acrobatics", "stealth", "initiative"];
    expect(tests.map((test) => bonusOf(testSetup(fox, test)))).toEqual([3, 6, 3, 9, 3]);
  });

  it.each(Object.keys(NATURALS))("has odds that equal enumeration: %s", (mode) => {
    const faces = NATURALS[mode];
    for (const bonus of [-3, 0, 7]) {
      for (let dc = 1; dc <= 30; dc++) {
        expect(chanceToReach(setup(mode, bonus), dc)).toBeCloseTo(
          share(faces, (face) => face + bonus >= dc),
          12,
        );
        const odds = attackOdds(setup(mode, bonus), dc);
        expect(odds.hit).toBeCloseTo(
          share(faces, (face) => face === 20 || (face > 1 && face + bonus >= dc)),
          12,
        );
        expect(odds.critical).toBeCloseTo(
          share(faces, (face) => face === 20),
          12,
        );
      }
      for (const [theirs, others] of Object.entries(NATURALS)) {
        const wins = faces.reduce((total, face) => total + share(others, (other) => face + bonus > other + 2), 0);
        expect(chanceToSway(setup(mode, bonus), setup(theirs, 2))).toBeCloseTo(wins / faces.length, 12);
      }
    }
  });

  it("gives disadvantage to checks from exhaustion 1 and to saves from 3, which advantage cancels", async () => {
    const arena = new Arena();
    const modes = (mode) =>
      ["athletics", "strSave"].map((test) => testSetup(arena.actor("ann"), test, { mode, bonus: 0 }).mode);
    await arena.host("ann", "adjust", { of: "exhaustion", amount: 1 });
    expect(modes("normal")).toEqual(["disadvantage", "normal"]);
    await arena.host("ann", "adjust", { of: "exhaustion", amount: 2 });
    expect(modes("advantage")).toEqual(["normal", "normal"]);
    await arena.rig(18, 4).act("ann", "rollTest", { test: "strSave", bonus: "2" });
    expect(totalOf(arena.latest("ann", "tests").roll)).toBe(6);
  });

  it("can read every ready character and Item", async () => {
    const cast = (await readPackSources())["deathmatch-cast"];
    expect(cast).toHaveLength(6);
    for (const { type, system, items } of cast) {
      expect(v.parse(stored.actors[type], system)).toMatchObject(system);
      for (const item of items) expect(v.parse(stored.items[item.type], item.system)).toMatchObject(item.system);
    }
  });
});

describe("an attack", () => {
  const swing = async (arena, faces, more = {}, key = "shortsword") => {
    await arena.rig(...faces).act("ann", "attack", { item: await arena.give("ann", key), target: "bo", ...more });
    expect(arena.faces).toEqual([]);
    return arena.latest("ann", "attacks");
  };

  it("deals 6 + 1d6 + 4d6 and its modifier on a critical hit with a d6 sword and a 2d6 sneak attack", async () => {
    const arena = new Arena();
    arena.edit("actors.ann.system.abilities.dex", 16);
    const hit = await swing(arena, [20, 2, 1, 2, 3, 4], { boosts: [await arena.give("ann", "sneak")] });
    expect(hit.damage.map(({ amount, faces }) => [amount, faces.length])).toEqual([
      [6, 0],
      [2, 1],
      [10, 4],
      [3, 0],
    ]);
    expect(damageOf(hit)).toBe(21);
  });

  it("maxes a spell's dice too, all of a weapon's, and doubles dice added by hand", async () => {
    expect(damageOf(await swing(new Arena(), [20, 3], {}, "ember"))).toBe(13);
    expect(damageOf(await swing(new Arena(), [20, 1, 1, 4, 4], { extraDice: 1, extraDie: "d4" }, "maul"))).toBe(22);
  });

  it("hits on the armour class, always misses on a 1 and always hits on a 20", async () => {
    expect(attackOutcome(await swing(new Arena(), [8, 1]))).toBe("hit");
    expect(attackOutcome(await swing(new Arena(), [7]))).toBe("miss");
    expect(attackOutcome(await swing(new Arena(), [1], { bonus: 30 }))).toBe("miss");
    expect(attackOutcome(await swing(new Arena(), [20, 1], { bonus: -30 }))).toBe("critical");
  });

  it("is taken once, by its target's player or the Host", async () => {
    const arena = new Arena();
    const hit = { attacker: "ann", attack: (await swing(arena, [15, 5])).id };
    expect(await arena.why("bo", "takeHit", hit, "ann")).toBe("NotOwner");
    expect(await arena.why("cy", "takeHit", hit)).toBe("NoHit");
    await arena.act("bo", "takeHit", { ...hit, half: true });
    expect(await arena.why("bo", "takeHit", hit)).toBe("Applied");
    expect(arena.hp("bo")).toBe(28);
  });

  it("cannot find a creature that is off stage, until that creature attacks", async () => {
    const arena = new Arena().add("hound", "deathmatchCreature");
    const bite = await arena.give("hound", "bite");
    expect(Object.values(arena.system("hound").log).map(({ audience }) => audience.whisper)).toEqual([["host"]]);
    const stab = { item: await arena.give("ann", "dagger"), target: "hound" };
    expect(await arena.why("ann", "attack", stab)).toBe("NoActor");
    await arena.rig(1).host("hound", "attack", { item: bite, target: "ann" });
    expect(await arena.rig(1).why("ann", "attack", stab)).toBe("accepted");
  });
});

describe("a Social Roll", () => {
  const sway = async (arena, face, skill = "persuasion") => {
    await arena.rig(face).act("ann", "socialRoll", { target: "bo", skill });
    return { initiator: "ann", social: arena.latest("ann", "socials").id, defence: "insight" };
  };
  const standing = (arena) => standingOf(arena.latest("ann", "socials"));

  it("offers each skill's own defences", async () => {
    expect(DEFENCES).toEqual({
      intimidation: ["strSave", "intSave", "chaSave"],
      persuasion: ["insight", "wisSave", "chaSave"],
      deception: ["insight", "intSave"],
    });
    const arena = new Arena();
    expect(await arena.why("bo", "resist", await sway(arena, 10, "intimidation"))).toBe("Defence");
    expect(await arena.why("ann", "socialRoll", { target: "cy", skill: "deception", ability: "str" })).toBe("Strength");
  });

  it("costs a Sphere, is free to resist, and fails on a tie", async () => {
    const arena = new Arena();
    await sway(arena, 12);
    await arena.rig(12).answer("bo", "wisSave");
    expect([standing(arena), arena.system("ann").spheres, arena.system("bo").spheres]).toEqual(["resisted", 2, 3]);
  });

  it("is broken later only by a higher total, at a Sphere for each try", async () => {
    const arena = new Arena();
    const resist = await sway(arena, 12);
    await arena.rig(11).act("bo", "resist", resist);
    expect(arena.questions()).toEqual([]);
    expect(await arena.why("ann", "socialRoll", { target: "bo", skill: "persuasion" })).toBe("Swayed");
    await arena.rig(12).act("bo", "resist", resist);
    expect(standing(arena)).toBe("holds");
    await arena.rig(13).act("bo", "resist", resist);
    expect([standing(arena), arena.system("bo").spheres]).toEqual(["broken", 1]);
    expect(await arena.why("bo", "resist", resist)).toBe("NoSway");
  });

  it("treats a 20 as a number, needs a Sphere, and ends with the episode", async () => {
    const arena = new Arena();
    arena.edit("actors.ann.system.abilities.cha", 30);
    const resist = await sway(arena, 11);
    await arena.rig(20).act("bo", "resist", resist);
    expect(standing(arena)).toBe("holds");
    await arena.host("bo", "adjust", { of: "spheres", amount: -3 });
    expect(await arena.why("bo", "resist", resist)).toBe("NoSphere");
    expect(await arena.why("bo", "socialRoll", { target: "ann", skill: "deception" })).toBe("NoSphere");
    await arena.run("host", { type: "endSession" });
    expect(swaysIn(arena.state)).toEqual([]);
  });
});
