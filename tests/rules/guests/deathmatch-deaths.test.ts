import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { partnersOf } from "../../../src/guests/deathmatch/rules/bonds";
import { speedOf } from "../../../src/guests/deathmatch/rules/fighters";
import { Arena } from "../support/arena";

const partners = (arena, id) =>
  partnersOf(arena.state, arena.actor(id))
    .map(({ name }) => name)
    .sort();
const spheres = (arena) => ["ann", "bo", "cy"].map((id) => arena.system(id).spheres);

describe("a Soulbind", () => {
  it("costs a willing pair a Sphere each, and a third one Sphere with the consent of both", async () => {
    const arena = new Arena();
    await arena.bind("ann", "bo");
    expect(spheres(arena)).toEqual([2, 2, 3]);
    await arena.bind("cy", "ann");
    expect(partners(arena, "cy")).toEqual([]);
    expect(await arena.why("cy", "proposeBond", { other: "di" })).toBe("Proposed");
    await arena.answer("bo");
    expect([partners(arena, "cy"), spheres(arena)]).toEqual([
      ["ann", "bo"],
      [2, 2, 2],
    ]);
    expect(await arena.why("di", "proposeBond", { other: "bo" })).toBe("BondFull");
    expect(await arena.why("ann", "proposeBond", { other: "di" })).toBe("Bound");
  });

  it("costs nothing when it is declined, and cannot be made without a Sphere", async () => {
    const arena = new Arena();
    await arena.act("ann", "proposeBond", { other: "bo" });
    await arena.answer("bo", "no");
    expect([partners(arena, "ann"), spheres(arena)]).toEqual([[], [3, 3, 3]]);
    await arena.host("bo", "adjust", { of: "spheres", amount: -3 });
    expect(await arena.why("ann", "proposeBond", { other: "bo" })).toBe("NoSphere");
  });

  it("exhausts both partners at a death, and turns only the killer Chaotic Evil", async () => {
    const arena = new Arena();
    await arena.bind("ann", "bo");
    await arena.bind("cy", "ann", "bo");
    const before = arena.played;
    const blow = await arena.host("bo", "hurt", { amount: 30, killer: "ann" });
    await arena.answer("bo", "waive");
    await arena.answer("host", "describe", "Messily.");
    const after = ["ann", "cy", "di"].map((id) => [arena.system(id).exhaustion, arena.system(id).alignment]);
    expect(after).toEqual([
      [2, "ce"],
      [2, "n"],
      [0, "n"],
    ]);
    expect(partners(arena, "ann")).toEqual(["cy"]);
    await arena.undo(blow);
    expect(arena.played).toEqual(before);
  });

  it("can carry a partner to exhaustion 6, and their own plea", async () => {
    const arena = new Arena();
    await arena.bind("ann", "bo");
    await arena.host("ann", "adjust", { of: "exhaustion", amount: 5 });
    await arena.kill("bo", "cy");
    expect(arena.system("cy").alignment).toBe("n");
    await arena.answer("ann", "plead");
    await arena.answer("host", "accept");
    expect(arena.system("ann")).toMatchObject({ exhaustion: 5, dead: false, doom: null });
  });
});

describe("a death", () => {
  it("waits for one plea, which only the Host rules on", async () => {
    const arena = new Arena();
    await arena.act("ann", "hurt", { amount: 45 });
    expect(await arena.why("ann", "heal", { amount: 5 })).toBe("Doomed");
    await arena.answer("ann", "plead", "I had half cover.");
    const [{ question, prompt }, ...others] = arena.questions();
    expect([prompt.text.data.plea, others]).toEqual(["I had half cover.", []]);
    expect(await arena.refusal("ann", { type: "answer", question: question.id, choice: "accept" })).toBe(
      "Question.NotYours",
    );
    await arena.answer("host", "accept");
    expect([arena.hp("ann"), arena.system("ann").dead, arena.questions()]).toEqual([1, false, []]);
  });

  it("leaves each weapon and piece of gear to one claimant, and no spell", async () => {
    const arena = new Arena();
    const [sword, spell] = [await arena.give("ann", "longsword"), await arena.give("ann", "ember")];
    const claim = (actor, item) => arena.why(actor, "claim", { corpse: "ann", item });
    expect(await claim("bo", sword)).toBe("NoLoot");
    const death = await arena.kill("ann");
    expect(await arena.why("ann", "discard", { item: sword })).toBe("Dead");
    expect(await Promise.all([claim("bo", sword), claim("cy", sword), claim("cy", spell)])).toEqual([
      "accepted",
      "NoLoot",
      "NoLoot",
    ]);
    const held = () => ["ann", "bo", "cy"].map((id) => Object.keys(arena.actor(id).items).length);
    expect(held()).toEqual([1, 1, 0]);
    await arena.undo(death);
    expect(held()).toEqual([2, 0, 0]);
  });

  it("comes to a creature with no plea", async () => {
    const arena = new Arena().add("hound", "deathmatchCreature");
    await arena.host("hound", "hurt", { amount: 10 });
    expect([arena.system("hound").dead, arena.questions()]).toEqual([true, []]);
  });
});

describe("exhaustion and hit points", () => {
  it("halves speed at 2 and hit points at 4, which rest does not give back", async () => {
    const arena = new Arena();
    const seen = [];
    for (const amount of [1, 1, 2, 1, -5]) {
      await arena.host("ann", "adjust", { of: "exhaustion", amount });
      seen.push([speedOf(arena.actor("ann")), arena.hp("ann")]);
    }
    expect(seen).toEqual([
      [30, 30],
      [15, 30],
      [15, 15],
      [0, 15],
      [30, 15],
    ]);
    await arena.act("ann", "heal", { amount: 99 });
    expect(arena.hp("ann")).toBe(30);
  });

  it("refuses impossible numbers, and changes nothing", async () => {
    const arena = new Arena();
    const before = arena.played;
    for (const amount of [-1, 0, "", 1.5, 1000]) expect(await arena.why("ann", "hurt", { amount })).toBe("Number");
    expect(await arena.why("ann", "adjust", { of: "exhaustion", amount: 7 }, "host")).toBe("Number");
    expect(await arena.why("ann", "adjust", { of: "spheres", amount: -4 }, "host")).toBe("Number");
    expect(await arena.why("ann", "adjust", { of: "spheres", amount: 1 })).toBe("HostOnly");
    expect(await arena.why("ann", "heal", { amount: 1 })).toBe("Unhurt");
    expect(arena.played).toEqual(before);
  });
});

describe("the draw", () => {
  async function survivors() {
    const arena = new Arena().add("hound", "deathmatchCreature");
    await arena.bind("ann", "di");
    await arena.kill("ed");
    return arena;
  }

  it("places every survivor once, keeps the Soulbound together and leaves no episode empty", async () => {
    const arena = await survivors();
    const draws = new Set();
    const drawing = async (episodes, picks) => {
      arena.random = (_, sides) => [(picks.pop() % sides) + 1];
      await arena.run("host", { type: "drawRound", episodes });
      const casts = arena.state.board.system.episodes.map(({ cast }) => cast);
      expect(casts.flat().sort()).toEqual(["ann", "bo", "cy", "di"]);
      expect(casts.filter((cast) => cast.length)).toHaveLength(episodes);
      expect(casts.find((cast) => cast.includes("ann"))).toContain("di");
      if (episodes === 3) draws.add(casts.join("|"));
    };
    const picks = fc.array(fc.nat(5), { minLength: 4, maxLength: 4 });
    await fc.assert(fc.asyncProperty(fc.constantFrom(1, 2, 3, 3), picks, drawing), { seed: 7, numRuns: 60 });
    expect(draws.size).toBe(6);
  });

  it("refuses more episodes than groups, and waits for a plea", async () => {
    const arena = await survivors();
    expect(await arena.refusal("host", { type: "drawRound", episodes: 4 })).toBe("EA.Deathmatch.Refusal.TooFew");
    await arena.host("bo", "condemn");
    expect(await arena.refusal("host", { type: "drawRound", episodes: 2 })).toBe("EA.Deathmatch.Refusal.Doomed");
  });
});
