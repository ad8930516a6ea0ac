// Where two parts of the game meet: features with challenges, corrections with what was built on them, and so on.
import { describe, expect, test } from "vitest";
import { supportOf } from "../../src/rules/reckoning/support";
import { purposeIn } from "../../src/rules/challenges/rolls";
import { recordsOf } from "../../src/rules/engine/records";
import { ITEM_SCHEMAS } from "../../src/rules/schemas";
import { filedSummaries, summaryOf } from "../../src/rules/season/summary";
import { isImmune } from "../../src/rules/vote/immunity";
import { finaleChallenge } from "../../src/rules/vote/standings";
import { Studio } from "./support/audience";
import { FeatureShow } from "./support/features";
import { itemFrom } from "./support/memory-table";
import { Season } from "./support/season";
import { library } from "./support/show";
import { Stage } from "./support/stage";

const toHost = { whisper: ["host"] };
const host = (show, type, input = {}) => show.run("host", { type, ...input });
const ability = (show, actor, item, on, picks = {}) => ({
  type: "useAbility",
  actor,
  item,
  effect: 0,
  picks,
  on: on && show.on(on),
});

function homebrew(show, actor, ...effects) {
  const item = itemFrom(ITEM_SCHEMAS, { type: "feature", name: "Homebrew", system: { key: "homebrew", effects } });
  show.edit(`actors.${actor}.items.homebrew`, item);
}

describe("a Hidden Hand that is withheld", () => {
  async function withheld(show) {
    show.learn("ann", "hidden-hand");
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
    await host(show, "setBias", { key: "strategists" });
    await withheld(show);
    await show.enter("bo", [6, 6, 1, 1]);
    await show.close();
    expect([show.sentiment("ann"), show.sentiment("bo")]).toEqual([0, 2]);
  });
});

describe("challenges", () => {
  test("Breakdown Boost gives the loser of a contest no Critical Success", async () => {
    const show = new Stage();
    show.learn("ann", "breakdown-boost");
    await show.roll("ann", [1, 1, 1, 1]);
    await show.run("ann", ability(show, "ann", "breakdown-boost", "ann"));
    await show.start({ format: "contest", entrants: ["ann", "bo"], circumstances: ["tied to a personal goal"] });
    await show.enter("ann", [1, 1]);
    await show.enter("bo", [6, 6, 6, 1]);
    await show.close();
    expect(show.result("ann")).toEqual({ successes: 2, outcome: "failure" });
    await host(show, "veto", show.on("bo"));
    expect(show.result("ann").outcome).toBe("criticalSuccess");
  });

  test("a plain request is no challenge to the Strategists, and The Speech is", async () => {
    const show = new Stage();
    await host(show, "setBias", { key: "strategists" });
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
    await host(show, "setAway", { actor: "bo", away: true });
    expect(show.challenge.open).toBe(false);
  });

  test("the eliminated cannot be added to any but a Rejoin Challenge", async () => {
    const show = new Stage();
    await host(show, "eliminate", { actor: "cy" });
    await show.start({ difficulty: 1, entrants: ["ann"] });
    expect(await show.refused("host", "setEntrant", { actor: "cy", takesPart: true })).toBe("Challenge.Eliminated");
  });

  test("how a private answer went is in neither the recap nor a quirk that others can see", async () => {
    const told = async (faces) => {
      const show = new Stage();
      await host(show, "setBias", { key: "strategists" });
      await show.start({ template: "speech", difficulty: 1, entrants: ["ann"] });
      await show.enter("ann", faces, toHost);
      await show.close();
      return summaryOf(show.state);
    };
    expect(await told([6, 1])).toEqual(await told([1, 1]));
  });

  test("a step of a failure that someone took over is not given back a second time", async () => {
    const show = new Stage();
    show.learn("bo", "shared-burden");
    await show.give("ann", "leg");
    await show.start({ format: "group", difficulty: 2, hurts: true, entrants: ["ann"] });
    await show.enter("ann", [6, 1, 1, 1]);
    await show.close();
    await show.act("ann", "takeHarm", { actor: "ann", pick: "leg" });
    await show.run("bo", ability(show, "bo", "shared-burden", undefined, { target: "ann" }));
    await show.answer("ann");
    expect(await show.refused("host", "correctChallenge", { difficulty: 1 })).toBe("Check.BuiltOn");
    expect([show.conflicts("ann"), show.conflicts("bo")]).toEqual([["Damaged Leg"], ["Damaged Leg"]]);
  });
});

describe("triggers follow a correction", () => {
  test("of a challenge", async () => {
    const show = new Stage();
    const won = [{ kind: "sentiment", amount: 5 }, { kind: "destiny" }, { kind: "addDice" }];
    homebrew(
      show,
      "ann",
      { kind: "trigger", moment: "challengeWon", limit: { per: "episode" }, does: won },
      { kind: "trigger", moment: "challengeLost", does: [{ kind: "step", conflict: "quiet" }] },
    );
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
    homebrew(show, "ann", { kind: "trigger", moment: "conflictResolved", does: [{ kind: "destiny", amount: 2 }] });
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
    show.learn("bo", "sabotage");
    await show.start({ format: "race", stakes: "elimination", entrants: ["ann", "rex"] });
    await show.enter("ann", [6, 6, 1, 1]);
    await show.enter("rex", [6, 1]);
    await show.close();
    await host(show, "eliminate", { actor: "rex" });
    expect(await show.refusal("bo", ability(show, "bo", "sabotage", "ann", { die: "0" }))).toBe("Feature.Closed");
  });

  test("a won Group Challenge ends its Tier 3 Conflict, and is then closed to players", async () => {
    const show = new Stage();
    show.learn("bo", "sabotage");
    await show.give("ann", "pushy", 3);
    const mends = { actor: "ann", item: show.item("ann", "pushy").id };
    await host(show, "challengeConflict", mends);
    for (const actor of ["ann", "bo"]) await show.enter(actor, [6, 6, 6, 6]);
    await show.enter("cy", [6, 6, 1, 1]);
    await show.close();
    await host(show, "confirmEnding", mends);
    expect(show.conflicts("ann")).toEqual([]);
    expect(await show.refusal("bo", ability(show, "bo", "sabotage", "cy", { die: "0" }))).toBe("Feature.Closed");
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
    return host(show, "correctEntry", { actor, entry, amount: 0 });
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

describe("the Destiny Dice that rivals share", () => {
  test("change once for what falls on the whole team", async () => {
    const show = new Studio().withTeams().learn("rex", "rally");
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
    homebrew(show, "ann", { kind: "costlyCriticals" });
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
    await host(show, "eliminate", { actor: "cy" });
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
    show.learn("ann", "play-to-the-crowd");
    await host(show, "adjust", { actor: "ann", of: "sentiment", amount: 2 });
    await host(show, "eliminate", { actor: "ann" });
    const reroll = () => show.refusal("ann", ability(show, "ann", "play-to-the-crowd", "ann", { die: "1" }));
    await show.roll("ann", [6, 1, 1, 1]);
    expect(await reroll()).toBe("Feature.Eliminated");
    await show.start({ stakes: "rejoin", difficulty: 2, entrants: ["ann"] });
    await show.enter("ann", [6, 1]);
    show.rig(6);
    expect(await reroll()).toBe("accepted");
  });

  test("a limit per check,, on what is used outside any, comes back with the scene", async () => {
    const show = new FeatureShow();
    homebrew(show, "ann", { kind: "ability", limit: { per: "check" }, does: [{ kind: "sentiment" }] });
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

describe("the end of an episode", () => {
  test("gives its quirk to a check that was still open, and to a challenge that it closes", async () => {
    const filed = (show) => filedSummaries(show.state)[0].cast.find(({ id }) => id === "ann").sentiment;
    const open = new Studio();
    await open.bias("thrillSeekers");
    await open.roll("ann", [6, 3, 1, 1], { difficulty: 4 });
    await open.endEpisode();
    expect(filed(open)).toBe(1);

    const show = new Stage();
    await host(show, "setBias", { key: "strategists" });
    await show.start({ format: "group", difficulty: 1 });
    await show.roll("ann", [6, 1, 1, 1], { purpose: purposeIn(show.challenge) });
    await show.endEpisode();
    expect(filed(show)).toBe(2);
  });

  test("drops the sealed dice of a deleted Actor", async () => {
    const show = new Studio();
    await show.roll("cy", [6, 3, 1, 1], {}, { ...toHost, blind: true });
    show.edit("actors.cy", undefined);
    await show.endEpisode();
    await show.endScene();
    expect(show.state.secrets.dice).toEqual({});
  });
});

describe("secrets", () => {
  const lastBox = (show) => recordsOf(show.state).findLast(({ box }) => box).box.data.length;

  async function guessed(bias, options = {}) {
    const show = new Studio();
    await show.bias(bias);
    await show.roll("ann", [6, 6], { attribute: "social", purpose: { kind: "guess", id: "" } }, options);
    return show;
  }

  test("a sealed record's size tells neither the Bias, nor the answer to a guess, nor why an award was given", async () => {
    const sizes = [];
    // Ids as long as Foundry's, since the size is what matters.
    const crowd = ["a", "b", "c", "d"].map((letter) => letter.repeat(16));
    for (const [at, bias] of Object.keys(library.bias).entries()) {
      const show = await guessed(bias);
      for (const id of crowd) show.add(id, "contestant");
      // The Theorists pay for a right guess in the open.
      await show.take("Guess", at % 3 && bias !== "theorists" ? "right" : "wrong");
      const own = [lastBox(show)];
      const call = ["shippers", "memers"].includes(bias) ? "quirk0" : "match";
      for (const count of [1, 2, 3, 4]) {
        await show.endScene();
        const award = await show.host("awardBias", { actors: crowd.slice(0, count), call });
        own.push(lastBox(show));
        await show.undo(award);
        own.push(lastBox(show));
      }
      sizes.push(own.join());
    }
    expect(new Set(sizes).size).toBe(1);
  });

  test("nor how far a rival moved on the Pre-Vote list", async () => {
    const show = new Studio();
    const rivals = Array.from({ length: 14 }, (_, at) => String(at + 10).repeat(8));
    for (const id of rivals) show.add(id, "rival");
    const sizes = new Set();
    for (const by of [1, 1, 11, -13]) {
      await show.host("moveOnPreVote", { actors: [rivals[0]], by });
      sizes.add(lastBox(show));
    }
    expect(sizes.size).toBe(1);
  });

  test("the Underdogs' pick does not turn on a private check", async () => {
    const rewarded = async (faces) => {
      const show = new Studio();
      await show.bias("underdogs");
      await show.host("adjust", { actor: "cy", of: "sentiment", amount: 1 });
      await show.roll("ann", faces, {}, toHost);
      await show.roll("bo", [6, 6, 1, 1]);
      return show.sentiment("bo");
    };
    expect([await rewarded([1, 1, 1, 1]), await rewarded([6, 1, 1, 1])]).toEqual([3, 3]);
  });

  test("the answer to a private guess is as private as the guess", async () => {
    const show = await guessed("memers", toHost);
    await show.take("Guess", "right");
    expect(Object.values(show.state.board.system.tipOffs)[0].audience).toMatchObject({ by: "ann", ...toHost });
  });
});
