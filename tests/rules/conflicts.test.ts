import { beforeEach, describe, expect, test } from "vitest";
import { effectSchema } from "../../src/rules/effects/schema";
import * as v from "valibot";
import { readPackSources } from "../../tools/packs/sources.js";
import { library, Show } from "./support/show";

let show;
beforeEach(() => void (show = new Show()));

test("all ten Conflicts ship, and every shipped effect can be read", async () => {
  expect(Object.keys(library.conflict)).toHaveLength(10);
  const effects = Object.values(await readPackSources()).flatMap((pack) =>
    pack.flatMap((each) => (each.type in library && each.system.effects) || []),
  );
  expect(effects.filter((effect) => !v.is(effectSchema, effect))).toEqual([]);
});

describe.each([
  ["leg", "mental", "using legs", [1, 2, 3]],
  ["arm", "physical", "using arms", [1, 2, 3]],
  ["idiocy", "mental", "", [1, 2, 3]],
  ["spacey", "social", "searching for an object", [1, 2, 3]],
  ["memory", "mental", "recalling", [1, 2, 3]],
  ["quiet", "social", "", [1, 1, 2]],
  ["pushy", "social", "trying to be liked", [1, 2, 3]],
  ["overexposed", "social", "discussing your own feelings or flaws", [1, 1, 1]],
  ["burnout", "physical", "", [1, 1]],
])("%s on %s", (key, attribute, circumstance, losses) => {
  async function successes(tier, intent) {
    show = new Show();
    show.edit("actors.ann.system.points", { physical: 8, mental: 8, social: 8 });
    await show.give("ann", key, tier);
    await show.roll("ann", [6, 6, 6, 6], intent);
    await show.endScene();
    return show.result("ann").successes;
  }

  test.each(losses.map((lost, at) => [at + 1, lost]))(
    "Tier %i loses %i, and only where it applies",
    async (tier, lost) => {
      expect(await successes(tier, { attribute, circumstances: [circumstance.toUpperCase()] })).toBe(4 - lost);
      expect(
        await successes(tier, { attribute: circumstance ? attribute : attribute === "social" ? "mental" : "social" }),
      ).toBe(4);
    },
  );
});

test("limb Conflicts are held once per limb, add up, and need the limb", async () => {
  await show.give("ann", "leg", 2);
  await show.give("ann", "leg#1");
  expect(await show.refusal("ann", { type: "takeConflict", actor: "ann", pick: "leg#2" })).toBe("Conflict.Body");
  await show.roll("ann", [6, 6, 6, 6], { circumstances: ["using legs"] });
  expect(show.result("ann").successes).toBe(1);
  show.edit("actors.bo.system.body", { legs: 2, arms: 0, flies: true });
  for (const pick of ["leg", "arm", "quiet#1"])
    expect(await show.refusal("bo", { type: "takeConflict", actor: "bo", pick })).toBe("Conflict.Body");
});

test("Exhausted costs a die for each Physical roll until the scene ends", async () => {
  await show.give("ann", "burnout", 2);
  for (const size of [4, 3, 2, 1, 0, 0]) {
    await show.roll("ann", Array(size).fill(1));
    expect(show.latest("ann").dice).toHaveLength(size);
  }
  await show.endScene();
  await show.roll("ann", [1, 1, 1, 1]);
  expect(show.latest("ann").dice).toHaveLength(4);
});

test("System Collapse fails Physical checks plainly, and allows no conversion on any", async () => {
  await show.give("ann", "burnout", 3);
  await show.roll("ann", [6, 6, 6, 6]);
  expect(show.result("ann")).toEqual({ successes: 0, outcome: "failure" });
  await show.roll("ann", [6, 3, 3], { attribute: "mental" });
  expect(show.latest("ann").open).toBe(false);
});

test("Perfectionism rerolls one Success per tier, unless every die is one", async () => {
  await show.give("ann", "perfectionism", 2);
  await show.roll("ann", [6, 5, 6, 1, 6, 2], { attribute: "mental", destiny: 1 });
  expect(show.latest("ann").dice).toEqual([{ face: 6, was: [6] }, { face: 2, was: [5] }, { face: 6 }, { face: 1 }]);
  await show.roll("ann", [6, 5, 6], { attribute: "mental" });
  expect(show.result("ann").outcome).toBe("criticalSuccess");
});

test("Idiot Ball gives the Host one veto per tier each episode, on Mental checks", async () => {
  await show.give("ann", "idiocy", 2);
  const veto = async (attribute, faces) => {
    await show.roll("ann", faces, { attribute });
    return show.refusal("host", { type: "veto", ...show.on("ann"), item: show.item("ann", "idiocy").id });
  };
  expect(await veto("social", [6, 6])).toBe("NoAbility");
  for (const answer of ["accepted", "accepted", "Limit"]) expect(await veto("mental", [6, 6, 6])).toBe(answer);
  await show.endEpisode();
  expect(await veto("mental", [6, 6, 6])).toBe("accepted");
});

test.each([
  [2, ["Oblivious", "Pushy"]],
  [3, ["Pushy", "Quiet", "Unconcerned"]],
])("a blind check at Tier %i waits for the scene's end, then takes %j", async (tier, conflicts) => {
  await show.give("ann", "spacey", tier);
  await show.roll("ann", [6, 3, 1, 1]);
  await show.convert("ann", "pushy", "quiet");
  expect([show.conflicts("ann").length, show.sentiment("ann"), show.latest("ann").dice]).toEqual([1, 0, []]);
  await show.endScene();
  expect([show.conflicts("ann").sort(), show.sentiment("ann")]).toEqual([conflicts, 1]);
  expect(show.result("ann")).toEqual({ successes: 2, outcome: "success" });
  expect(show.state.secrets.dice).toEqual({});
});

test("a blind check looks the same from outside whatever its dice", async () => {
  const outside = async (faces) => {
    show = new Show();
    await show.give("ann", "spacey", 2);
    await show.roll("ann", faces);
    await show.convert("ann", "pushy");
    const { board, actors } = show.state;
    const sizes = (_, value) => (typeof value === "string" && value.length > 999 ? value.length : value);
    return [show.writes, JSON.stringify({ board, actors }, sizes).replace(/\b[\da-f]{16}\b/g, "key")];
  };
  expect(await outside([6, 6, 6, 6])).toEqual(await outside([1, 3, 1, 1]));
});

test("each mention of a Vulnerable flaw costs a die on the next Social roll only", async () => {
  await show.give("ann", "overexposed", 2);
  const mention = { type: "useAbility", actor: "ann", item: show.item("ann", "overexposed").id, effect: 2 };
  await show.run("bo", mention);
  await show.run("cy", mention);
  await show.roll("ann", [1, 1, 1, 1]);
  await show.roll("ann", [], { attribute: "social" });
  expect(show.latest("ann").dice).toHaveLength(0);
  await show.roll("ann", [1, 1], { attribute: "social" });
  expect(show.latest("ann").dice).toHaveLength(2);
});

test.each([
  [5, 2],
  [-3, -6],
])("Shamed reads %i as %i", async (amount, read) => {
  await show.give("ann", "overexposed", 3);
  await show.run("host", { type: "adjust", actor: "ann", of: "sentiment", amount });
  expect(show.sentiment("ann")).toBe(read);
});

test("Distorted Reality is the Host's, once a scene", async () => {
  await show.give("ann", "memory", 3);
  const feed = { type: "useAbility", actor: "ann", item: show.item("ann", "memory").id, effect: 4 };
  expect(await show.refusal("ann", feed)).toBe("HostOnly");
  for (const answer of ["accepted", "Limit"]) expect(await show.refusal("host", feed)).toBe(answer);
  await show.endScene();
  expect(await show.refusal("host", feed)).toBe("accepted");
});

test("one Tier 1 Conflict can be dropped for each episode's end", async () => {
  await show.give("ann", "leg", 2);
  await show.give("ann", "quiet");
  await show.give("ann", "pushy");
  const drop = (key) => show.refusal("ann", { type: "dropConflict", actor: "ann", item: show.item("ann", key).id });
  expect(await drop("quiet")).toBe("Drop.Early");
  await show.endEpisode();
  expect([await drop("leg"), await drop("quiet"), await drop("pushy")]).toEqual(["Drop.Tier", "accepted", "Drop.Used"]);
});
