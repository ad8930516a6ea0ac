// Where challenges meet features, the Bias and absences.
import { describe, expect, test } from "vitest";
import { supportOf } from "../../../src/rules/reckoning/support";
import { summaryOf } from "../../../src/rules/season/summary";
import { toHost } from "../support/show";
import { Stage } from "../support/stage";

describe("a Hidden Hand that is withheld", () => {
  async function withheld(show) {
    show.grant("ann", "hidden-hand");
    await show.start({ format: "group", difficulty: 2 });
    await show.enter("ann", [6, 6, 6, 1], { hidden: true });
    await show.act("ann", "playHand", { actor: "ann", add: false });
  }

  test("cannot be Supported back in", async () => {
    const show = new Stage();
    await withheld(show);
    const purpose = supportOf(show.actor("ann"), show.latest("ann").id);
    show.rig(6, 6);
    expect(await show.refusal("bo", { type: "rollCheck", actor: "bo", attribute: "social", purpose })).toBe(
      "Support.Closed",
    );
  });

  test("earns nothing from the Strategists", async () => {
    const show = new Stage();
    await show.host("setBias", { key: "strategists" });
    await withheld(show);
    await show.enter("bo", [6, 6, 1, 1]);
    await show.close();
    expect([show.sentiment("ann"), show.sentiment("bo")]).toEqual([0, 2]);
  });
});

describe("challenges", () => {
  test("Breakdown Boost gives the loser of a contest no Critical Success", async () => {
    const show = new Stage();
    show.grant("ann", "breakdown-boost");
    await show.roll("ann", [1, 1, 1, 1]);
    await show.run("ann", show.ability("ann", "breakdown-boost", { on: "ann" }));
    await show.start({ format: "contest", entrants: ["ann", "bo"], circumstances: ["tied to a personal goal"] });
    await show.enter("ann", [1, 1]);
    await show.enter("bo", [6, 6, 6, 1]);
    await show.close();
    expect(show.result("ann")).toEqual({ successes: 2, outcome: "failure" });
    await show.host("veto", show.on("bo"));
    expect(show.result("ann").outcome).toBe("criticalSuccess");
  });

  test("a plain request is no challenge to the Strategists, and The Speech is", async () => {
    const show = new Stage();
    await show.host("setBias", { key: "strategists" });
    await show.start({ difficulty: 1, entrants: ["ann"] });
    await show.enter("ann", [6, 1]);
    await show.start({ template: "speech", difficulty: 1, entrants: ["bo"] });
    await show.enter("bo", [6, 1]);
    expect([show.sentiment("ann"), show.sentiment("bo")]).toEqual([0, 2]);
  });

  test("a request does not wait for someone who has gone away", async () => {
    const show = new Stage();
    await show.start({ difficulty: 1, entrants: ["ann", "bo"] });
    await show.enter("ann", [6, 1]);
    await show.host("setAway", { actor: "bo", away: true });
    expect(show.challenge.open).toBe(false);
  });

  test("the eliminated cannot be added to any but a Rejoin Challenge", async () => {
    const show = new Stage();
    await show.host("eliminate", { actor: "cy" });
    await show.start({ difficulty: 1, entrants: ["ann"] });
    expect(await show.refused("host", "setEntrant", { actor: "cy", takesPart: true })).toBe("Challenge.Eliminated");
  });

  test("how a private answer went is in neither the recap nor a quirk that others can see", async () => {
    const told = async (faces) => {
      const show = new Stage();
      await show.host("setBias", { key: "strategists" });
      await show.start({ template: "speech", difficulty: 1, entrants: ["ann"] });
      await show.enter("ann", faces, toHost);
      await show.close();
      return summaryOf(show.state);
    };
    expect(await told([6, 1])).toEqual(await told([1, 1]));
  });

  test("a step of a failure that someone took over is not given back a second time", async () => {
    const show = new Stage();
    show.grant("bo", "shared-burden");
    await show.give("ann", "leg");
    await show.start({ format: "group", difficulty: 2, hurts: true, entrants: ["ann"] });
    await show.enter("ann", [6, 1, 1, 1]);
    await show.close();
    await show.act("ann", "takeHarm", { actor: "ann", pick: "leg" });
    await show.run("bo", show.ability("bo", "shared-burden", { target: "ann" }));
    await show.answer("ann");
    expect(await show.refused("host", "correctChallenge", { difficulty: 1 })).toBe("Check.BuiltOn");
    expect([show.conflicts("ann"), show.conflicts("bo")]).toEqual([["Damaged Leg"], ["Damaged Leg"]]);
  });
});
