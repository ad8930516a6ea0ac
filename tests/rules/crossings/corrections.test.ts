// Where a changed result meets what was built on it.
import { describe, expect, test } from "vitest";
import { isImmune } from "../../../src/rules/vote/immunity";
import { finaleChallenge } from "../../../src/rules/vote/standings";
import { Studio } from "../support/audience";
import { Season } from "../support/season";
import { Stage } from "../support/stage";

describe("triggers follow a correction", () => {
  test("of a challenge", async () => {
    const show = new Stage();
    const won = [{ kind: "sentiment", amount: 5 }, { kind: "destiny" }, { kind: "addDice" }];
    show.homebrew("ann", [
      { kind: "trigger", moment: "challengeWon", limit: { per: "episode" }, does: won },
      { kind: "trigger", moment: "challengeLost", does: [{ kind: "step", conflict: "quiet" }] },
    ]);
    const sheet = () => [
      show.sentiment("ann"),
      show.destiny("ann"),
      Object.keys(show.actor("ann").system.marks).length,
      show.conflicts("ann"),
    ];
    await show.start({ format: "group", difficulty: 1, entrants: ["ann"] });
    await show.enter("ann", [6, 1, 1, 1]);
    await show.close();
    expect(sheet()).toEqual([5, 4, 1, []]);
    await show.act("host", "correctChallenge", { difficulty: 2 });
    expect(sheet()).toEqual([0, 3, 0, ["Quiet"]]);
    await show.act("host", "correctChallenge", { difficulty: 1 });
    expect(sheet()).toEqual([5, 4, 1, []]);
  });

  test("of a Reckoning", async () => {
    const show = new Studio();
    show.homebrew("ann", [{ kind: "trigger", moment: "conflictResolved", does: [{ kind: "destiny", amount: 2 }] }]);
    const purpose = { kind: "reckoning", id: await show.reckoning("ann") };
    await show.roll("ann", [6, 6, 6, 1], { purpose });
    await show.host("setDifficulty", { ...show.on("ann"), difficulty: 4 });
    expect(show.destiny("ann")).toBe(3);
    await show.host("setDifficulty", { ...show.on("ann"), difficulty: 3 });
    expect(show.destiny("ann")).toBe(5);
  });
});

describe("what was built on a challenge", () => {
  test("a return follows the Rejoin Challenge's result", async () => {
    const show = new Season();
    for (const actor of ["ann", "bo"]) await show.host("eliminate", { actor });
    await show.challenge("contest", "rejoin", { ann: 2, bo: 1 });
    const veto = await show.host("veto", show.on("ann"));
    expect(["ann", "bo"].map(show.status)).toEqual(["eliminated", "playing"]);
    await show.undo(veto);
    expect(["ann", "bo"].map(show.status)).toEqual(["playing", "eliminated"]);
  });

  test("players cannot turn a race round once a rival has gone home for it", async () => {
    const show = new Stage();
    show.grant("bo", "sabotage");
    await show.start({ format: "race", stakes: "elimination", entrants: ["ann", "rex"] });
    await show.enter("ann", [6, 6, 1, 1]);
    await show.enter("rex", [6, 1]);
    await show.close();
    await show.host("eliminate", { actor: "rex" });
    expect(await show.refusal("bo", show.ability("bo", "sabotage", { on: "ann", die: "0" }))).toBe("Feature.Closed");
  });

  test("a won Group Challenge ends its Tier 3 Conflict, and is then closed to players", async () => {
    const show = new Stage();
    show.grant("bo", "sabotage");
    await show.give("ann", "pushy", 3);
    const mends = { actor: "ann", item: show.item("ann", "pushy").id };
    await show.host("challengeConflict", mends);
    for (const actor of ["ann", "bo"]) await show.enter(actor, [6, 6, 6, 6]);
    await show.enter("cy", [6, 6, 1, 1]);
    await show.close();
    await show.host("confirmEnding", mends);
    expect(show.conflicts("ann")).toEqual([]);
    expect(await show.refusal("bo", show.ability("bo", "sabotage", { on: "cy", die: "0" }))).toBe("Feature.Closed");
  });

  test("a win makes nobody immune once its team has merged, or past the next challenge", async () => {
    const show = new Season().withTeams();
    const immune = () => ["ann", "bo"].filter((id) => isImmune(show.state, show.actor(id)));
    await show.challenge("race", "elimination", { ann: 2, rex: 1 });
    await show.host("merge");
    expect(immune()).toEqual([]);
    await show.challenge("contest", "elimination", { ann: 2, bo: 1 });
    await show.award({ cy: -5 });
    await show.ceremony();
    expect(immune()).toEqual(["ann"]);
    await show.challenge("contest", "elimination", { ann: 1, bo: 2 });
    expect(immune()).toEqual(["bo"]);
  });

  test("a finale challenge that was called off decides nothing", async () => {
    const show = new Stage();
    await show.start({ format: "contest", stakes: "finale" });
    await show.act("host", "closeChallenge", { callOff: true });
    expect(finaleChallenge(show.state)).toBeUndefined();
  });
});

describe("the Host's correction of an entry stands", () => {
  const correct = (show, actor, tag) => {
    const entry = Object.keys(show.actor(actor).system.entries).find((id) => id.endsWith(tag));
    return show.host("correctEntry", { actor, entry, amount: 0 });
  };

  test("for a hard win", async () => {
    const show = new Stage();
    await show.start({ format: "group", difficulty: 3, entrants: ["ann"] });
    await show.enter("ann", [6, 6, 6, 1]);
    await show.close();
    await correct(show, "ann", "-bonus");
    await show.act("host", "correctChallenge", { hurts: true });
    expect(show.sentiment("ann")).toBe(0);
  });

  test("for a Reckoning", async () => {
    const show = new Studio();
    await show.roll("ann", [6, 6, 6, 1], { purpose: { kind: "reckoning", id: await show.reckoning("ann") } });
    await correct(show, "ann", "-mended");
    await show.host("setDifficulty", { ...show.on("ann"), difficulty: 2 });
    expect(show.sentiment("ann")).toBe(0);
  });
});
