import fc from "fast-check";
import { beforeEach, expect, test } from "vitest";
import { FeatureShow } from "./support/features";
import { library, Show } from "./support/show";

let show;
beforeEach(() => void (show = new Show()));
const undoing = (user, command) => show.refusal(user, { type: "undo", command });

test("a command and its undo leave the state unchanged", async () => {
  const pick = fc.constantFrom(...Object.keys(library.conflict), "leg#1");
  const small = fc.integer({ min: 1, max: 3 });
  const kind = (type, fields = {}) =>
    fc.record({ type: fc.constant(type), actor: fc.constantFrom("ann", "bo"), ...fields });
  const command = fc.oneof(
    {
      weight: 4,
      arbitrary: kind("rollCheck", {
        attribute: fc.constantFrom("physical", "mental"),
        difficulty: small,
        destiny: fc.nat(2),
      }),
    },
    { weight: 3, arbitrary: kind("convert", { steps: fc.array(pick, { maxLength: 2 }) }) },
    { weight: 3, arbitrary: kind("takeConflict", { pick }) },
    kind("setDifficulty", { difficulty: small }),
    kind("swapStep", { conversion: fc.constant(0), pick }),
    kind("adjust", { of: fc.constantFrom("destiny", "sentiment"), amount: fc.constantFrom(-2, 1) }),
    ...["veto", "strike", "revealCheck", "endScene", "endEpisode"].map((type) => kind(type)),
  );
  const faces = fc.infiniteStream(fc.integer({ min: 1, max: 6 }));
  let undone = 0;
  const property = fc.asyncProperty(
    fc.array(command, { minLength: 8, maxLength: 20 }),
    faces,
    async (commands, dice) => {
      show = new Show();
      show.random = (count) => Array.from({ length: count }, () => dice.next().value);
      for (const each of commands) {
        const given = { ...each, check: show.latest(each.actor)?.id };
        // The first command of an episode sets off the pruning, which is not undone.
        if (!(await show.attempt("host", given)).ok || given.type === "endEpisode") continue;
        for (const tried of [given, { type: "endScene" }, { type: "endEpisode" }]) {
          const before = show.played;
          const { ok, id } = await show.attempt("host", tried);
          if (ok) undone += Number(!!(await show.undo(id)));
          expect(show.played).toEqual(before);
        }
      }
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 25 });
  expect(undone).toBeGreaterThan(200);
});

test("a repeated command runs once, even after it was undone", async () => {
  const spend = { type: "takeConflict", actor: "ann", pick: "leg" };
  const id = await show.run("ann", spend);
  await show.run("ann", spend, { id });
  expect(show.conflicts("ann")).toEqual(["Damaged Leg"]);
  await show.undo(id);
  await show.run("ann", spend, { id });
  expect(show.conflicts("ann")).toEqual([]);
});

test("a player undoes only their own latest, and never a roll", async () => {
  const roll = await show.roll("ann", [4, 1, 1, 1]);
  expect(await undoing("ann", roll)).toBe("Undo.Final");
  const convert = await show.run("ann", { type: "convert", ...show.on("ann"), steps: ["leg"] });
  expect(await undoing("bo", convert)).toBe("Undo.NotLatest");
  const swap = await show.run("host", { type: "swapStep", ...show.on("ann"), conversion: 0, pick: "arm" });
  expect(await undoing("ann", convert)).toBe("Undo.Answered");
  await show.undo(swap);
  await show.undo(convert, "ann");
  expect([show.latest("ann").open, show.conflicts("ann")]).toEqual([true, []]);
});

test("undoing a gift takes the spend that needed it, and nothing else", async () => {
  const gift = await show.run("host", { type: "adjust", actor: "ann", of: "destiny", amount: 1 });
  await show.roll("ann", [1, 1, 1, 1, 1, 1], { attribute: "social", destiny: 4 });
  await show.roll("bo", [6, 6, 6, 6]);
  await show.undo(gift);
  expect([show.destiny("ann"), show.latest("ann"), show.sentiment("bo")]).toEqual([3, undefined, 2]);
});

test("an episode's end can be undone until something follows it, and then the old episode is pruned", async () => {
  const roll = await show.roll("ann", [6, 6, 6, 6]);
  await show.undo(await show.endEpisode());
  expect(show.sentiment("ann")).toBe(2);
  const end = await show.endEpisode();
  expect(await undoing("host", roll)).toBe("Undo.Ended");
  await show.give("bo", "leg");
  expect(await undoing("host", end)).toBe("Undo.Unknown");
  expect(show.actor("ann").system).toMatchObject({ checks: {}, entries: {}, log: {} });
  expect(JSON.stringify(show.actor("ann"))).toBe(JSON.stringify(new Show().actor("ann")));
});

test.each(["setDifficulty", "useAbility"])("a conversion is undone with what %s has since made of it", async (type) => {
  const show = new FeatureShow().grant("bo", "inspire");
  await show.roll("ann", [6, 5, 3, 1], { difficulty: 4 });
  const before = show.played;
  const conversion = await show.run("ann", { type: "convert", ...show.on("ann"), steps: ["quiet"] });
  const later = type === "useAbility" ? show.ability("bo", "inspire", { on: "ann" }) : show.on("ann");
  await show.run("host", { type, difficulty: 3, ...later });
  expect(show.sentiment("ann")).toBe(2);
  expect(await show.refusal("ann", { type: "undo", command: conversion })).toBe("Undo.Answered");
  await show.undo(conversion);
  expect(show.played).toEqual(before);
});
