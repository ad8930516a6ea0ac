// Where features and Destiny Dice meet Conflicts, teams and elimination.
import { describe, expect, test } from "vitest";
import { Studio } from "../support/audience";
import { FeatureShow } from "../support/features";
import { Stage } from "../support/stage";

describe("the Destiny Dice that rivals share", () => {
  test("change once for what falls on the whole team", async () => {
    const show = new Studio().withTeams().grant("rex", "rally");
    await show.spring("budgetCuts", "blue");
    expect(show.destiny("rex")).toBe(2);
    await show.host("cancelTwist", { twist: show.twist() });
    await show.host("useAbility", { actor: "rex", item: "rally", effect: 0 });
    expect(show.destiny("rex")).toBe(4);
  });

  test("take a rival's Favor, and are not a Bland rival's to hoard", async () => {
    const show = new Studio().withTeams();
    await show.host("setArchetypeLevel", { actor: "roz", archetype: "bland", level: 1 });
    await show.endEpisode({ favor: "rex" });
    expect(show.destiny("rex")).toBe(4);
    await show.host("merge");
    expect(show.destiny("roz")).toBe(3);
  });
});

describe("features", () => {
  test("a player cannot withdraw what the rules put to the Host about them", async () => {
    const show = new Studio();
    await show.roll("ann", [6, 1, 1, 1], { purpose: { kind: "reckoning", id: await show.reckoning("ann") } });
    const withdraw = () => show.refused("withdraw", { question: show.questions().at(-1).question.id }, "ann");
    expect(await withdraw()).toBe("HostOnly");
    show.homebrew("ann", [{ kind: "costlyCriticals" }]);
    await show.roll("ann", [6, 6, 6, 6]);
    expect(show.questions()).toHaveLength(2);
    expect(await withdraw()).toBe("HostOnly");
  });

  test("Pain is Power spares the dice that Vulnerable would cost", async () => {
    const show = new FeatureShow().grant("ann", "pain-is-power");
    await show.give("ann", "overexposed", 2);
    const bringUp = show.ability("ann", show.item("ann", "overexposed").id);
    expect(await show.refusal("bo", bringUp)).toBe("NoAbility");
  });

  test("each player brings up a flaw once before a check, and a Ghost not at all", async () => {
    const show = new FeatureShow();
    await show.give("ann", "overexposed", 2);
    await show.host("eliminate", { actor: "cy" });
    const bringUp = (user) => show.refusal(user, show.ability("ann", show.item("ann", "overexposed").id));
    expect([await bringUp("bo"), await bringUp("bo"), await bringUp("cy")]).toEqual([
      "accepted",
      "Feature.YourTurnUsed",
      "Feature.Eliminated",
    ]);
    await show.roll("ann", [6], { attribute: "social" });
    expect(await bringUp("bo")).toBe("accepted");
  });

  test("the eliminated use theirs in a Rejoin Challenge, and only there", async () => {
    const show = new Stage();
    show.grant("ann", "play-to-the-crowd");
    await show.host("adjust", { actor: "ann", of: "sentiment", amount: 2 });
    await show.host("eliminate", { actor: "ann" });
    const reroll = () => show.refusal("ann", show.ability("ann", "play-to-the-crowd", { on: "ann", die: "1" }));
    await show.roll("ann", [6, 1, 1, 1]);
    expect(await reroll()).toBe("Feature.Eliminated");
    await show.start({ stakes: "rejoin", difficulty: 2, entrants: ["ann"] });
    await show.enter("ann", [6, 1]);
    show.rig(6);
    expect(await reroll()).toBe("accepted");
  });

  test("a limit per check, on what is used outside any, comes back with the scene", async () => {
    const show = new FeatureShow();
    show.homebrew("ann", [{ kind: "ability", limit: { per: "check" }, does: [{ kind: "sentiment" }] }]);
    await show.use("ann", "homebrew");
    await show.endScene();
    expect(await show.whyNot("ann", "homebrew")).toBe("accepted");
  });

  test("the Shamed spend what the Audience reads, out of their entries", async () => {
    const show = new FeatureShow().grant("ann", "fan-favourite");
    await show.give("ann", "overexposed", 3);
    await show.adjust("ann", "sentiment", 9);
    expect(await show.whyNot("ann", "fan-favourite")).toBe("Sentiment");
    await show.adjust("ann", "sentiment", 1);
    await show.use("ann", "fan-favourite");
    expect(show.sentiment("ann")).toBe(2);
  });
});
