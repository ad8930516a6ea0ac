import fc from "fast-check";
import { expect, test } from "vitest";
import { archetypesOf, featuresOf } from "../../src/rules/archetypes/held";
import { undecidedSince } from "../../src/rules/archetypes/levels";
import { randomBuild } from "../../src/rules/contestants/creation";
import { Show } from "./support/show";

const held = (show, id = "ann") => archetypesOf(show.actor(id)).map(({ name, system }) => `${name} ${system.level}`);
const features = (show) => featuresOf(show.actor("ann")).map(({ name }) => name);
const waiting = (show, id = "ann") => show.actor(id).system.levelsWaiting;
const up = (archetype, level) => ({ type: "levelUp", actor: "ann", archetype, level });
const change = (from, to) => ({ type: "changeArchetype", actor: "ann", from, to });
const grant = (show, actor = "ann") => show.run("host", { type: "giveLevel", actor });
const set = (show, archetype, level, actor = "ann") =>
  show.run("host", { type: "setArchetypeLevel", actor, archetype, level });
const build = { name: "Pin", points: { physical: 8, mental: 6, social: 4 }, archetype: "leader" };
const named = (show, name) => Object.values(show.state.actors).find((actor) => actor.name === name);

test("the first level is free, later ones are granted, and confirming twice applies once", async () => {
  const show = new Show();
  await show.run("ann", up("leader", 1));
  expect(features(show)).toEqual(["Burden Share", "Coordinate", "Inspire"]);
  expect(await show.refusal("ann", up("leader", 2))).toBe("Level.NoneWaiting");
  expect(await show.refusal("ann", { type: "giveLevel", actor: "ann" })).toBe("HostOnly");
  await grant(show);
  await grant(show);
  await show.run("ann", up("leader", 2));
  expect(await show.refusal("ann", up("leader", 2))).toBe("Level.Stale");
  expect(await show.refusal("ann", up("bland", 1))).toBe("Level.Undecided");
  const before = show.played;
  const multiclass = await show.run("ann", up("performer", 1));
  expect([held(show), waiting(show), features(show).length]).toEqual([["Leader 2", "Performer 1"], 0, 7]);
  await show.undo(multiclass);
  expect(show.played).toEqual(before);
});

test("an Archetype stops at level 10, and the Host's removal of a feature lasts", async () => {
  const show = new Show();
  await set(show, "leader", 1);
  await show.run("host", { type: "removeFeature", actor: "ann", item: show.item("ann", "inspire").id });
  await set(show, "leader", 10);
  await grant(show);
  expect(features(show)).not.toContain("Inspire");
  expect(await show.refusal("ann", up("leader", 11))).toBe("Level.Max");
  const give = { type: "giveFeature", actor: "ann", feature: "sabotage" };
  await show.run("host", give);
  expect(await show.refusal("host", give)).toBe("Level.HasFeature");
  await set(show, "leader", 0);
  expect([held(show), features(show)]).toEqual([[], ["Sabotage"]]);
});

test("a change needs approval, moves every level up to 10, and leaves the rest waiting", async () => {
  const show = new Show();
  await set(show, "leader", 7);
  await set(show, "performer", 5);
  expect(await show.refusal("ann", change("leader", "bland"))).toBe("Level.Undecided");
  await show.run("ann", change("leader", "performer"));
  expect(await show.refusal("ann", change("leader", "emotional"))).toBe("AlreadyAsked");
  expect(held(show)).toEqual(["Leader 7", "Performer 5"]);
  await show.answer("host");
  expect([held(show), waiting(show)]).toEqual([["Performer 10"], 2]);
  expect(features(show)).not.toContain("Inspire");
});

test("through a change and back, limits stay used and stored dice are lost", async () => {
  const show = new Show();
  await set(show, "intelligent", 2);
  const prepare = () => ({ type: "useAbility", actor: "ann", item: show.item("ann", "prepared-pool").id, effect: 0 });
  await show.rig(6, 5).run("ann", prepare());
  await show.run("host", change("intelligent", "leader"));
  await show.run("host", change("leader", "intelligent"));
  expect(show.actor("ann").system.stored).toEqual({});
  expect(await show.refusal("ann", prepare())).toBe("Limit");
});

test("Bland hoards up to 9, leaves without approval, and keeps the hoard until the next refill", async () => {
  const show = new Show();
  await show.endEpisode();
  await set(show, "bland", 3);
  expect(undecidedSince(show.actor("ann"))).toBe(2);
  await show.run("host", { type: "adjust", actor: "ann", of: "destiny", amount: -1 });
  for (const hoard of [5, 8, 9]) {
    await show.endEpisode();
    expect([show.destiny("ann"), show.destiny("bo")]).toEqual([hoard, 3]);
  }
  await show.run("ann", change("bland", "emotional"));
  expect([held(show), show.destiny("ann"), undecidedSince(show.actor("ann"))]).toEqual([["Emotional 3"], 9, null]);
  await show.endEpisode();
  expect(show.destiny("ann")).toBe(3);
});

test("a player with no contestant makes one, within the budget, and may join at the lowest level", async () => {
  const show = new Show();
  await set(show, "leader", 5);
  await set(show, "leader", 2, "bo");
  await grant(show, "bo");
  await show.endEpisode();
  const create = { type: "createContestant", ...build, catchUp: true };
  expect(await show.refusal("di", { ...create, name: " " })).toBe("Blank");
  expect(await show.refusal("di", { ...create, archetype: "" })).toBe("Creation.NoArchetype");
  expect(await show.refusal("di", { ...create, points: { ...build.points, social: 5 } })).toBe("EA.Sheet.OverBudget");
  await show.run("di", create);
  const { id, ownership, system } = named(show, "Pin");
  expect([ownership, system.joined, held(show, id), waiting(show, id)]).toEqual([
    { default: 2, di: 3 },
    2,
    ["Leader 1"],
    2,
  ]);
  expect(await show.refusal("di", create)).toBe("Creation.HasOne");
});

test("an Actor is built once, and the Host may go over the budget", async () => {
  const show = new Show();
  const finish = { type: "buildContestant", actor: "ann", ...build, points: { physical: 10, mental: 10, social: 0 } };
  await show.run("host", finish);
  expect(show.actor("ann")).toMatchObject({ name: "Pin", system: { points: finish.points } });
  expect(await show.refusal("host", finish)).toBe("Creation.Done");
});

test("a random build spends all 18 points, wastes none, and is never Bland", () => {
  const { state } = new Show();
  const isSound = (seed) => {
    const { points, archetype } = randomBuild(state, (sides) => (seed % sides) + 1);
    expect(points.physical + points.mental + points.social).toBe(18);
    expect(Object.values(points).filter((each) => each % 2 || each < 4)).toEqual([]);
    expect(state.library.archetype[archetype].system.undecided).toBe(false);
  };
  fc.assert(fc.property(fc.nat(), isSound), { seed: 1 });
});
