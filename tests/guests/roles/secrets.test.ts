import { beforeEach, describe, expect, test } from "vitest";
import { rules } from "../../../src/guests/roles/rules/game";
import { statusOf } from "../../../src/guests/roles/rules/slips";
import { recordsOf } from "../../../src/rules/engine/records";
import { canSee } from "../../../src/rules/engine/world";
import { library, casting, Saga } from "./saga";

let saga;
beforeEach(async () => void (saga = await Saga.start()));

/** What every browser is sent, without the ciphertext. */
const published = () =>
  JSON.stringify([saga.state.board, saga.state.actors], (key, value) =>
    key === "vault" || key === "box" ? undefined : value,
  );
const statusFor = (viewer, target) =>
  statusOf(
    viewer === "host" ? saga.state : { ...saga.state, secrets: null, confided: saga.told(viewer) },
    saga.state.actors[target],
  );

async function slip(actor, target, faces, how = {}) {
  await saga.act(actor, "slip", { target, ...how });
  await saga.rig(...faces).answer("host");
}

test("no document names a role or one of its abilities, whatever has been played", async () => {
  await saga.roll("ann", [9, 1], { action: "attack", targets: ["thug"], ability: "hedge-warden/0" });
  await saga.act("bo", "useAbility", { ability: "understudy/0" });
  await saga.host("levelUp", { actor: "cy", level: 2, pick: "extraAttack" });
  await saga.act("cy", "writeNotes", { notes: "I drowned at Whitby" });
  await slip("cy", "bo", [12, 12, 12, 1, 1, 1], { eyes: true, open: true });
  await saga.act("ann", "confess", { to: "bo" });
  const words = Object.values(library.role).flatMap(({ name, system }) => [
    name,
    system.key,
    ...system.abilities.map((it) => it.name),
  ]);
  for (const word of [...words, "Whitby", "extraAttack"]) expect(published()).not.toContain(word);
  expect(Object.keys(saga.told("cy").natures)).toEqual(["cy"]);
  expect(JSON.stringify(saga.told("di"))).toBe(
    '{"natures":{},"powers":{},"suspicions":{},"tidings":{},"questions":{}}',
  );
});

describe("slip rolls", () => {
  test("three successes discover a role for that observer alone, and the target never hears", async () => {
    const before = [saga.told("bo"), saga.state.actors];
    await slip("cy", "bo", [9, 1]);
    const statuses = [];
    for (const faces of [
      [5, 4],
      [6, 4],
      [6, 4],
      [6, 4],
    ]) {
      expect(JSON.stringify(saga.told("ann"))).not.toContain("understudy");
      await slip("ann", "bo", faces);
      statuses.push(statusFor("ann", "bo"));
    }
    expect(statuses).toEqual(["unknown", "suspicion", "heavySuspicion", "discovered"]);
    expect(saga.told("ann").suspicions.ann_bo.roles).toEqual(["understudy"]);
    expect(JSON.stringify(saga.told("cy"))).not.toContain("understudy");
    expect(["cy", "bo", "host"].map((viewer) => statusFor(viewer, "bo"))).toEqual([
      "suspicion",
      "unknown",
      "discovered",
    ]);
    expect([saga.told("bo"), saga.state.actors]).toEqual(before);
    expect(
      recordsOf(saga.state)
        .slice(3)
        .map(({ type, audience }) => `${type} ${audience.by}`.trim()),
    ).toEqual(Array(5).fill(["sealed", "sealed host"]).flat());
    await saga.host("setDead", { actor: "bo" });
    expect(statusFor("ann", "bo")).toBe("deadDiscovered");
  });

  test("a covert one is stored alike whether it fails, succeeds, discovers or is refused", async () => {
    const traces = new Set();
    const trace = () => {
      const { id: _id, order: _order, box, ...record } = recordsOf(saga.state).at(-1);
      traces.add(JSON.stringify([record, box.data.length]));
    };
    // Sizes depend on ids and names, so these are as long as real ones.
    const [actor, target] = ["A", "B"].map((letter) => letter.repeat(16));
    for (const id of [actor, target]) {
      await saga.add(id, "traveller").run("host", casting(id, "leftover-tomorrow"));
      saga.edit(`actors.${id}.name`, "Lady Priya Okonkwo-Bell of the Marshes");
    }
    saga.edit(`actors.${actor}.ownership.ann`, 3);
    for (const faces of [[], [1, 6], [12, 6], [12, 6], [1, 1, 1, 9, 9, 9], [12, 6]]) {
      await saga.run("ann", { type: "slip", actor, target, eyes: faces.length > 2 });
      await saga.rig(...faces).answer("host", faces.length ? "yes" : "no");
      trace();
    }
    expect([...traces]).toHaveLength(1);
  });

  test("a player asks once, and the Narrator can say no", async () => {
    await saga.act("ann", "slip", { target: "bo" });
    expect(await saga.refused("ann", "slip", { target: "bo" })).toBe("Asked");
    await saga.answer("host", "no");
    expect(saga.state.secrets.suspicions).toEqual({});
    expect(await saga.refusal("cy", { type: "slip", actor: "ann", target: "bo" })).toBe("NotOwner");
  });

  test("an open one shows on its target, and undo makes an observer forget", async () => {
    await saga.host("setWatched", { actor: "bo", watched: true });
    expect(statusFor("bo", "bo")).toBe("watched");
    const id = await saga.rig(12, 1).host("slip", { actor: "ann", target: "bo", open: true });
    expect(statusFor("bo", "bo")).toBe("suspicion");
    await saga.undo(id);
    expect([statusFor("ann", "bo"), saga.told("ann").tidings]).toEqual(["watched", {}]);
  });

  test("eye to eye, the winner knows the loser at once, unless a mind is veiled", async () => {
    await slip("ann", "bo", [12, 12, 12, 1, 1, 1], { eyes: true });
    await slip("ann", "cy", [1, 12, 1, 9, 1, 9], { eyes: true });
    expect(saga.told("ann").suspicions).toEqual({});
    expect(saga.told("cy").suspicions.cy_ann.roles).toEqual(["hedge-warden"]);
  });

  test("Hidden Nature adds Social against them", async () => {
    await saga.become("bo", 2, "hiddenNature");
    await slip("ann", "bo", [8, 4]);
    expect(statusFor("ann", "bo")).toBe("unknown");
  });
});

test("a roll does not say what part a nature had in it, nor the type of a role's damage", async () => {
  await saga.become("ann", 2, "knowYourLore");
  await saga.host("givePoints", { actor: "ann", of: "fate", amount: 2 });
  saga.edit("actors.thug.system.guards.magical", "resist");
  const choices = { stat: "lore", ownLore: true, weakCondition: true, fate: 2, advantage: -2 };
  const intent = { action: "attack", targets: ["thug"], ability: "hedge-warden/0", ...choices };
  const { own } = await saga.roll("ann", [9, 2, 1], intent);
  expect(own.modifiers).toEqual([
    { source: { key: "EA.Roles.Stat.lore" }, advantage: 3, bonus: 1 },
    { source: { key: "EA.Roles.Modifier.situation" }, advantage: -2, bonus: 0 },
  ]);
  await saga.act("thug", "applyHit", saga.on("ann"));
  expect(JSON.stringify(saga.of("ann"))).not.toMatch(/magical|Generic|weakCondition|ability/);
  expect(saga.health("thug")).toBe(8);
});

test("nothing stored says who raised the safety card", async () => {
  await saga.run("ed", { type: "safetyCard" });
  expect(saga.note().title.key).toBe("EA.Roles.Safety.stop.Card");
  expect(JSON.stringify([saga.state.board, saga.state.actors, saga.state.secrets])).not.toContain('"ed"');
});

test("rumours stay sealed until their number is rolled, and keep it until resolved", async () => {
  const board = () => saga.state.board.system.rumours;
  for (const line of ["The well hums", "It knows names"]) await saga.host("writeRumour", { number: 4, line });
  expect(published()).not.toContain("hums");
  await saga.rig(4).act("ann", "rumourRoll");
  expect(await saga.refused("ann", "rumourRoll")).toBe("Rumoured");
  expect(published()).not.toContain("knows names");
  await saga.rig(11, 4).act("bo", "rumourRoll", { about: 4 });
  expect(board()[4].heard).toEqual(["The well hums", "It knows names"]);
  await saga.host("resolveRumour", { number: 4 });
  await saga.become("cy", 10, "rumourMill");
  await saga.rig(4, 1, 2, 3, 3).host("rumourRound");
  await saga.host("writeRumour", { number: 4, line: "A new one" });
  expect([board()[4], board()[3].owed]).toEqual([{ heard: ["A new one"], owed: 0, resolved: false }, 2]);
});

test("an ended session's rolls and ability uses are pruned", async () => {
  await saga.roll("ann", [9, 1], { action: "attack", targets: ["thug"], ability: "hedge-warden/0" });
  await saga.host("endSession");
  await saga.host("setTerrain", { level: 1 });
  expect([saga.of("ann").rolls, saga.state.secrets.powers]).toEqual([{}, {}]);
});

test("a traveller's health bar is known only where their nature is", async () => {
  await saga.act("ann", "harm", { amount: 2 });
  const bar = (user, actor) =>
    rules.barOf({ ...saga.state, secrets: null, confided: saga.told(user) }, saga.state.actors[actor]);
  expect(bar("ann", "ann")).toEqual({ value: saga.health("ann"), max: 7 });
  expect(bar("bo", "ann")).toBeNull();
  expect(bar("bo", "thug")).toEqual({ value: 10, max: 10 });
});

test.each([false, true])("a combatant's turn is shown to players unless it is hidden (%s)", async (hidden) => {
  await saga.act("thug", "setCondition", { condition: "poisoned" });
  saga.edit("inSight", { thug: !hidden });
  await saga.act("thug", "passTurn", { moment: "start", step: "round 1" });
  const shown = [saga.note("thug"), recordsOf(saga.state).find(({ type }) => type === "passTurn")];
  expect(shown.map(({ audience }) => canSee(saga.state.users.ann, audience))).toEqual([!hidden, !hidden]);
  expect(saga.health("thug")).toBe(8);
});

test("what the Narrator prepares on a character that no player can see is not shown to them", async () => {
  await saga.add("spy", "traveller").run("host", casting("spy", "understudy"));
  saga.edit("actors.spy.ownership", { default: 0 });
  const isShown = ({ audience }) => canSee(saga.state.users.bo, audience);
  for (const actor of ["ann", "spy"]) {
    await saga.host("levelUp", { actor, level: 2, pick: "extraAttack" });
    const id = await saga.host("setCondition", { actor, condition: "hidden" });
    const shown = [saga.note(actor), recordsOf(saga.state).find((record) => record.id === id)];
    expect(shown.map(isShown)).toEqual([actor === "ann", actor === "ann"]);
  }
});
