import { describe, expect, test } from "vitest";
import { favorAndSpotlight } from "../../src/rules/audience/favor";
import { preVoteOf } from "../../src/rules/audience/pre-vote";
import { shadowOf } from "../../src/rules/audience/shadow";
import { Studio } from "./support/audience";

describe("the Host's awards", () => {
  test.each([
    ["entertainingFailure", 1],
    ["dramaticMoment", 1],
    ["shtick", -1],
    ["juicyBetrayal", 2],
    ["cruelBetrayal", -2],
  ])("%s is worth %i to each who is named, and one undo takes it from all", async (award, amount) => {
    const show = new Studio();
    const given = await show.award(award, "ann", "bo", "ann");
    expect(["ann", "bo", "cy"].map(show.sentiment)).toEqual([amount, amount, 0]);
    await show.undo(given);
    expect(["ann", "bo"].map(show.sentiment)).toEqual([0, 0]);
  });

  test("are the Host's alone, and need someone to go to", async () => {
    const show = new Studio();
    expect(await show.refused("award", { award: "shtick", actors: ["bo"] }, "ann")).toBe("HostOnly");
    expect(await show.refused("award", { award: "shtick", actors: [] })).toBe("NobodyChosen");
  });

  test("Love to Hate turns one cruel betrayal an episode", async () => {
    const show = new Studio().grant("ann", "love-to-hate");
    await show.award("cruelBetrayal", "ann", "bo");
    expect(["ann", "bo"].map(show.sentiment)).toEqual([2, -2]);
    await show.award("cruelBetrayal", "ann");
    expect(show.sentiment("ann")).toBe(0);
    await show.endEpisode();
    await show.award("cruelBetrayal", "ann");
    expect(show.sentiment("ann")).toBe(2);
  });

  test("a corrected entry outlasts a later correction of its check", async () => {
    const show = new Studio();
    await show.roll("ann", [6, 6, 5, 5]);
    await show.host("correctEntry", { actor: "ann", entry: show.entries("ann")[0].id, amount: 5 });
    await show.host("setDifficulty", { ...show.on("ann"), difficulty: 3 });
    expect(show.sentiment("ann")).toBe(5 + 1);
  });

  test("no correction leaves Destiny Dice below 0", async () => {
    const show = new Studio();
    await show.roll("ann", [1, 1, 1, 1, 1], { destiny: 1 });
    const entry = Object.values(show.actor("ann").system.entries).find(({ of }) => of === "destiny").id;
    expect(await show.refused("correctEntry", { actor: "ann", entry, amount: -4 })).toBe("EntrySpent");
    await show.host("correctEntry", { actor: "ann", entry, amount: 0 });
    expect(show.destiny("ann")).toBe(3);
  });

  test("one command grants a level to several", async () => {
    const show = new Studio();
    await show.host("giveLevel", { actors: ["ann", "cy"] });
    expect(["ann", "bo", "cy"].map((id) => show.actor(id).system.levelsWaiting)).toEqual([1, 0, 1]);
  });
});

describe("Favor and Spotlight", () => {
  const offered = (show) => Object.values(favorAndSpotlight(show.state)).map((list) => list.map(({ id }) => id));

  test("are offered to the highest and the lowest who are present, and to nobody when all are level", async () => {
    const show = new Studio();
    expect(offered(show)).toEqual([[], []]);
    await show.award("juicyBetrayal", "ann");
    expect(offered(show)).toEqual([["ann"], ["bo", "cy"]]);
    await show.host("setAway", { actor: "cy", away: true });
    expect(offered(show)).toEqual([["ann"], ["bo"]]);
  });

  test("the Favor's die comes after the refill, and lasts one episode", async () => {
    const show = new Studio();
    await show.endEpisode({ favor: "ann" });
    expect(show.destiny("ann")).toBe(4);
    await show.endEpisode();
    expect(show.destiny("ann")).toBe(3);
  });

  test("a player with Conflicts chooses, and cannot clear Tier 3", async () => {
    const show = new Studio();
    await show.give("ann", "quiet", 2);
    await show.give("ann", "pushy", 3);
    await show.endEpisode({ favor: "ann" });
    const quiet = show.item("ann", "quiet").id;
    expect(show.questions("ann")[0].prompt.choices.map(({ id }) => id)).toEqual(["destiny", quiet]);
    await show.answer("ann", quiet);
    expect([show.conflicts("ann"), show.destiny("ann")]).toEqual([["Tyrannical"], 3]);
  });

  test("the Spotlight reminds the Host in the next episode only", async () => {
    const show = new Studio();
    await show.endEpisode({ spotlight: "bo" });
    await show.endScene();
    expect(show.offers("Spotlight")).toMatchObject([{ text: { data: { name: "bo" } } }]);
    await show.rig(1).take("Spotlight", "kind");
    expect([show.destiny("bo"), show.offers("Spotlight")]).toEqual([5, []]);
    await show.endEpisode({ spotlight: "bo" });
    await show.endEpisode();
    expect(show.offers("Spotlight")).toEqual([]);
  });
});

describe("secrets about the cast", () => {
  const list = (show, team) => preVoteOf(show.state, team).map(({ id }) => id);

  test("the shadow tally runs through the season", async () => {
    const show = new Studio();
    await show.host("setShadow", { actor: "ann", tally: -4 });
    await show.endEpisode();
    await show.endScene();
    expect([shadowOf(show.state, "ann"), shadowOf(show.state, "bo")]).toEqual([-4, 0]);
    expect(await show.refused("setShadow", { actor: "ann", tally: "" })).toBe("Number");
  });

  test("rivals move on the Pre-Vote list alone or as a team", async () => {
    const show = new Studio().withTeams().add("green", "team").add("zed", "rival", { team: "green" });
    await show.host("moveOnPreVote", { actors: ["rex"], by: 2 });
    expect(list(show)).toEqual(["roz", "rue", "rex", "zed"]);
    await show.host("moveOnPreVote", { actors: ["rex"], by: -1 });
    await show.host("moveOnPreVote", { actors: ["rex", "roz", "rue"], by: 1 });
    expect(list(show)).toEqual(["zed", "roz", "rex", "rue"]);
    expect(await show.refused("moveOnPreVote", { actors: ["zed"], by: -1 })).toBe("NoChange");
    expect(await show.refused("moveOnPreVote", { actors: ["ann"], by: 1 })).toBe("NotRival");
    show.edit("actors.roz.system.status", "eliminated");
    expect(list(show, "blue")).toEqual(["rex", "rue"]);
  });

  test.each([
    ["loved", [6, 5, 1], [1, 1, 5], -1],
    ["hated", [1, 1, 5], [6, 5, 1], 1],
  ])("a %s rival's result is offered for a player team", async (feeling, hoped, other, amount) => {
    const show = new Studio().withTeams();
    await show.roll("rex", hoped);
    await show.host("setFeeling", { actor: "rex", feeling });
    await show.roll("rex", other);
    expect(show.offers(feeling)).toEqual([]);
    const { vault } = show.state.board.system;
    await show.roll("rex", hoped);
    expect(show.state.board.system.vault, "an offer writes nothing").toEqual(vault);
    expect(show.offers(feeling)[0].choices.map(({ id }) => id)).toEqual(["red"]);
    await show.take(feeling, "red");
    expect(["ann", "bo", "cy", "roz"].map(show.sentiment)).toEqual([amount, amount, amount, 0]);
    expect(show.offers(feeling)).toEqual([]);
  });
});
