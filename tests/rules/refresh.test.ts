import { beforeEach, expect, test } from "vitest";
import { missedIn, outdatedIn } from "../../src/rules/refresh";
import { Show } from "./support/show";

let show;
const outdated = () => outdatedIn(show.state).map(({ actor, edited }) => [actor.id, edited]);

beforeEach(async () => {
  show = new Show();
  await show.give("ann", "idiocy", 2);
  await show.give("bo", "idiocy");
  show.edit(`actors.ann.items.${show.item("ann", "idiocy").id}.system.notes`, "Since the maze");
  show.edit(`actors.bo.items.${show.item("bo", "idiocy").id}.name`, "My own words");
});

test("nothing is outdated until its source changes, however its copy was edited", () => {
  expect(outdated()).toEqual([]);
});

test("a refresh brings new text, keeps tier, uses and notes, and passes over an edited copy until asked", async () => {
  await show.roll("ann", [6, 6, 6], { attribute: "mental" });
  await show.run("host", { type: "veto", ...show.on("ann"), item: show.item("ann", "idiocy").id });
  const { uses } = show.actor("ann").system;
  show.editLibrary("conflict.idiocy.system.description", "Fixed");
  expect(outdated()).toEqual([
    ["ann", false],
    ["bo", true],
  ]);

  expect(await show.refusal("ann", { type: "refreshItems" })).toBe("HostOnly");
  await show.run("host", { type: "refreshItems" });
  expect(show.item("ann", "idiocy").system).toMatchObject({ description: "Fixed", tier: 2, notes: "Since the maze" });
  expect(show.actor("ann").system.uses).toEqual(uses);
  expect(show.conflicts("bo")).toEqual(["My own words"]);

  const overwrite = await show.run("host", { type: "refreshItem", actor: "bo", item: show.item("bo", "idiocy").id });
  expect([show.conflicts("bo"), outdated()]).toEqual([["Idiot Ball"], []]);
  await show.undo(overwrite);
  expect(show.conflicts("bo")).toEqual(["My own words"]);
});

test("a feature that a level already held would grant is offered", async () => {
  show.edit("actors.ann.items.leader", { ...show.state.library.archetype.leader, id: "leader" });
  const missed = () => missedIn(show.state).map(({ feature }) => feature.name);
  expect(missed()).toEqual(["Burden Share", "Coordinate", "Inspire"]);
  await show.run("host", { type: "addMissedFeature", actor: "ann", key: "inspire" });
  expect(missed()).toEqual(["Burden Share", "Coordinate"]);
});
