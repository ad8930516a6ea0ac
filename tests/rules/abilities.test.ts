// The rules that all features share: which check, secrets, consent, Prepared Dice, triggers and actions with no user.
import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { asSeenBy } from "../../src/rules/contestants/view";
import { isAfterRoll, latestCheck, needsFor } from "../../src/rules/effects/abilities";
import { activeOfKind } from "../../src/rules/effects/active";
import { ACTIONS, actionSchema } from "../../src/rules/effects/actions";
import { perform } from "../../src/rules/effects/perform";
import { fire } from "../../src/rules/effects/triggers";
import { decide } from "../../src/rules/engine/decide";
import { refusalOf } from "../../src/rules/engine/text";
import { rules } from "../../src/rules/game";
import { ITEM_SCHEMAS } from "../../src/rules/schemas";
import { FeatureShow } from "./support/features";
import { HOST, itemFrom, PLAYERS } from "./support/memory-table";
import { library } from "./support/show";

const social = { attribute: "social" };
const [, BO] = PLAYERS;

describe("changing a check", () => {
  test("only the latest check can be changed, and only until the scene ends", async () => {
    const show = new FeatureShow().grant("bo", "inspire");
    await show.roll("ann", [6, 1, 1, 1]);
    const onFirst = show.ability("bo", "inspire", { on: "ann" });
    await show.roll("ann", [6, 1, 1, 1]);
    expect(await show.refusal("bo", onFirst)).toBe("Feature.NotLatest");
    await show.endScene();
    expect(await show.whyNot("bo", "inspire", { on: "ann" })).toBe("Feature.NotLatest");
  });

  test("a replaced die returns its step, and the other conversions stay", async () => {
    const show = new FeatureShow().grant("ann", "play-to-the-crowd");
    await show.roll("ann", [3, 4, 1, 1]);
    await show.convert("ann", "quiet", "pushy");
    await show.rig(6).use("ann", "play-to-the-crowd", { on: "ann", die: "0" });
    expect([show.conflicts("ann"), show.result("ann").outcome, show.sentiment("ann")]).toEqual([
      ["Pushy"],
      "success",
      0,
    ]);
  });

  test("two allies help at once, and each pays once", async () => {
    const show = new FeatureShow().grant("bo", "inspire").grant("cy", "inspire");
    await show.roll("ann", [6, 1, 1, 1], { difficulty: 3 });
    await Promise.all(["bo", "cy"].map((ally) => show.use(ally, "inspire", { on: "ann" })));
    expect([show.result("ann").successes, show.destiny("bo"), show.destiny("cy"), show.sentiment("ann")]).toEqual([
      3, 2, 2, 1,
    ]);
    expect(JSON.stringify(show.latest("ann").history)).toMatch(/"bo".*"cy"/);
  });

  test("a check that something was built on is closed to players, and to the Host as far as that needs", async () => {
    const show = new FeatureShow().grant("ann", "breakdown-boost", "down-with-me").grant("bo", "hold-the-line");
    await show.roll("ann", [3, 1, 1, 1]);
    await show.use("ann", "breakdown-boost", { on: "ann" });
    expect(await show.refusal("ann", { type: "convert", ...show.on("ann"), steps: ["quiet"] })).toBe("Check.Settled");
    expect(await show.whyNot("bo", "hold-the-line", { on: "ann" })).toBe("Feature.Closed");
    expect(await show.whyNot("ann", "down-with-me", { on: "ann", target: "bo" })).toBe("accepted");
    expect(await show.refusal("host", show.ability("bo", "hold-the-line", { on: "ann" }))).toBe("Check.BuiltOn");
    show.grant("ann", "emotional-conversion");
    const partial = show.ability("ann", "emotional-conversion", { on: "ann", die: "1", payment: "quiet" });
    await show.adjust("ann", "destiny", 1);
    expect([await show.refusal("ann", partial), await show.refusal("host", partial)]).toEqual([
      "Feature.Closed",
      "accepted",
    ]);
  });

  test("a Big Scene lifts what hostile features left before it", async () => {
    const show = new FeatureShow().grant("ann", "big-scene").grant("bo", "project-conflict", "ultimatum");
    await show.give("bo", "quiet");
    await show.use("bo", "project-conflict", { target: "ann" });
    await show.use("ann", "big-scene");
    await show.roll("ann", [6, 1], social);
    expect(show.result("ann").successes).toBe(1);
    expect(await show.whyNot("bo", "ultimatum", { target: "ann", step: "quiet" })).toBe("Feature.Uninterruptible");
  });
});

describe("secrets", () => {
  const HELD = ["inspire", "sabotage", "hold-the-line", "emotional-anchor"];
  const OWN = ["breakdown-boost", "encore", "play-to-the-crowd", "showstopper"];

  test("what players can do to a blind check does not depend on its dice", async () => {
    const seen = [];
    for (const faces of [
      [1, 1],
      [6, 1],
      [6, 6],
    ]) {
      const show = new FeatureShow().grant("bo", ...HELD).grant("ann", ...OWN);
      await show.adjust("ann", "sentiment", 5);
      await show.roll("ann", faces, social, { blind: true });
      const reasons = [];
      for (const key of HELD) reasons.push(await show.whyNot("bo", key, { on: "ann" }));
      for (const key of OWN) reasons.push(await show.whyNot("ann", key, { on: "ann" }));
      expect(reasons).toEqual(["accepted", ...new Array(7).fill("Feature.Blind")]);
      seen.push(show.played.actors);
    }
    expect(seen.slice(1)).toEqual([seen[0], seen[0]]);
  });

  test.each([
    [[6, 1], "success"],
    [[1, 1], "criticalFailure"],
  ])("an unseen Inspire on %j is paid for, and leaves a %s", async (faces, outcome) => {
    const show = new FeatureShow().grant("bo", "inspire");
    await show.roll("ann", faces, social, { blind: true });
    await show.use("bo", "inspire", { on: "ann" });
    await show.run("host", { type: "revealCheck", ...show.on("ann") });
    expect([show.result("ann").outcome, show.destiny("bo")]).toEqual([outcome, 2]);
  });

  test("the Host can alter blind dice, and the card names no face", async () => {
    const show = new FeatureShow().grant("bo", "sabotage");
    await show.roll("ann", [6, 1], social, { blind: true });
    await show.run("host", show.ability("bo", "sabotage", { on: "ann" }));
    expect(JSON.stringify(show.latest("ann").history)).not.toMatch(/"(was|face)"/);
    await show.run("host", { type: "revealCheck", ...show.on("ann") });
    expect(show.faceList("ann")).toEqual([4, 1]);
  });

  test("an ally learns nothing of a private check, nor of what was spent on it", async () => {
    const show = new FeatureShow()
      .grant("bo", "inspire", "shared-burden")
      .grant("ann", "emotional-conversion", "breakdown-boost");
    await show.roll("ann", [6, 1, 1, 1]);
    const onPublic = show.ability("bo", "inspire", { on: "ann" });
    const seen = () =>
      JSON.stringify(asSeenBy(show.state, BO, show.actor("ann")), (key, value) => (key === "log" ? undefined : value));
    const before = seen();
    await show.roll("ann", [1, 1, 1, 1], {}, { whisper: ["host"] });
    await show.use("ann", "emotional-conversion", { on: "ann", die: "0", payment: "quiet" });
    await show.use("ann", "breakdown-boost", { on: "ann" });
    expect(seen()).toBe(before);
    expect(await show.whyNot("bo", "inspire", { on: "ann" })).toBe("Check.Gone");
    expect(await show.whyNot("bo", "shared-burden", { target: "ann" })).toBe("Feature.None.theirs");
    expect(await show.refusal("bo", onPublic)).toBe("accepted");
  });
});

describe("consent and claims", () => {
  async function offered() {
    const show = new FeatureShow().grant("ann", "burden-share");
    await show.give("bo", "quiet");
    await show.use("ann", "burden-share", { target: "bo" });
    return show;
  }

  test("a declined offer costs nothing, and only the one who is asked can answer", async () => {
    const show = await offered();
    const yes = { type: "answer", question: show.questions()[0].question.id, choice: "yes" };
    expect(await show.refusal("ann", yes)).toBe("Question.NotYours");
    expect(await show.whyNot("ann", "burden-share", { target: "bo" })).toBe("Feature.Asked");
    await show.answer("bo", "no");
    expect([show.destiny("ann"), show.conflicts("bo")]).toEqual([3, ["Quiet"]]);
  });

  test("nobody is asked for what cannot be paid, and an offer that no longer can be is refused", async () => {
    const show = await offered();
    const yes = { type: "answer", question: show.questions()[0].question.id, choice: "yes" };
    await show.adjust("ann", "destiny", -3);
    expect(await show.refusal("bo", yes)).toBe("Destiny");
    await show.answer("bo", "no");
    expect(await show.whyNot("ann", "burden-share", { target: "bo" })).toBe("Destiny");
  });

  test.each([
    ["the scene ends", (show) => show.endScene()],
    ["the Conflict worsens", (show) => show.give("bo", "quiet")],
    ["the other contestant is deleted", (show) => show.edit("actors.bo")],
  ])("an offer lapses when %s", async (_, happen) => {
    const show = await offered();
    await happen(show);
    expect(show.questions()).toEqual([]);
  });

  test.each([
    ["eased", (show, item) => show.run("host", { type: "easeConflict", actor: "ann", item })],
    [
      "dropped",
      (show, item) => show.endEpisode().then(() => show.run("ann", { type: "dropConflict", actor: "ann", item })),
    ],
    ["deleted", async (show, item) => (show.edit(`actors.ann.items.${item}`), show.executor.catchUp())],
  ])("a shared burden pays both once it is %s", async (_, rid) => {
    const show = await offered();
    await show.answer("bo");
    const id = await rid(show, show.item("ann", "quiet").id);
    expect([show.sentiment("ann"), show.sentiment("bo")]).toEqual([1, 1]);
    if (!id) return;
    await show.undo(id);
    expect([show.sentiment("ann"), show.sentiment("bo"), show.conflicts("ann")]).toEqual([0, 0, ["Quiet"]]);
  });

  test("a denied claim cannot be made again that scene, and the Host's own needs no asking", async () => {
    const show = new FeatureShow().grant("ann", "earnest-reaction");
    await show.use("ann", "earnest-reaction");
    await show.answer("host", "no");
    expect([show.sentiment("ann"), await show.whyNot("ann", "earnest-reaction")]).toEqual([0, "Limit"]);
    await show.endScene();
    await show.run("host", show.ability("ann", "earnest-reaction"));
    expect([show.sentiment("ann"), show.questions()]).toEqual([1, []]);
  });
});

describe("Prepared Dice", () => {
  async function stocked() {
    const show = new FeatureShow().archetype("ann", "intelligent", 5).grant("ann", "prepared-pool");
    await show.prepare("ann", 1, 6, 2, 5, 4);
    return show;
  }

  test("the highest three carry over, and spending one brings no lost die back", async () => {
    const show = await stocked();
    const { stored } = show.actor("ann").system;
    await show.endEpisode();
    expect([show.actor("ann").system.stored, show.tray("ann")]).toEqual([stored, [6, 5, 4]]);
    await show.roll("ann", [1, 1], social);
    expect(await show.refusal("ann", show.useStored("ann", 2, "ann", 0))).toBe("Feature.Pick.stored");
    await show.run("ann", show.useStored("ann", 6, "ann", 0));
    expect(show.tray("ann")).toEqual([5, 4]);
  });

  test("the player picks up to three, before the episode ends or after", async () => {
    const show = await stocked();
    const keep = (face) =>
      show.refusal("ann", { type: "keepStoredDie", actor: "ann", stored: show.storedId("ann", face) });
    await keep(1);
    await show.endEpisode();
    expect(show.tray("ann")).toEqual([1, 6, 5]);
    expect([await keep(2), await keep(4), await keep(6)]).toEqual(["accepted", "accepted", "Feature.Keep"]);
    expect(show.tray("ann")).toEqual([1, 2, 4]);
  });

  test("they are lost with the feature that supports them", async () => {
    const show = await stocked();
    show.edit("actors.ann.items.prepared-pool");
    expect(show.tray("ann")).toEqual([]);
  });

  test("a rival's die goes into a player's check, but not in a Big Scene", async () => {
    const show = new FeatureShow().add("rex", "rival").grant("rex", "prepared-pool").grant("ann", "big-scene");
    await show.rig(1).run("host", show.ability("rex", "prepared-pool"));
    await show.roll("ann", [6, 6], social);
    const shield = await show.use("ann", "big-scene");
    expect(await show.refusal("host", show.useStored("rex", 1, "ann", 0))).toBe("Feature.Uninterruptible");
    await show.undo(shield);
    await show.run("host", show.useStored("rex", 1, "ann", 0));
    expect([show.result("ann").outcome, show.sentiment("ann")]).toEqual(["failure", 0]);
  });
});

describe("effects that nobody uses", () => {
  /** Runs `work` as a command would, with every die showing 1, and keeps the result. */
  function happen(show, work) {
    const withIt = {
      ...rules,
      commands: { it: { by: "host", input: {}, run: (state, _, turn) => void work(state, turn) } },
    };
    const attempt = {
      id: show.newId(),
      user: HOST,
      audience: { by: "host", whisper: [], blind: false },
      dice: ({ count }) => new Array(count).fill(1),
    };
    const decision = decide(withIt, show.state, { type: "it" }, attempt);
    if (decision.outcome === "accepted") show.write(decision.changes);
    return decision;
  }
  const twist = (action) => (state, turn) =>
    perform(v.parse(actionSchema, action), { state, turn, target: state.actors.ann, source: "Twist" });

  test("a twist deals a named step, a die for the next check and a Prepared Die", async () => {
    const show = new FeatureShow();
    for (const action of [{ kind: "step", conflict: "quiet" }, { kind: "addDice" }, { kind: "storeDice" }])
      happen(show, twist(action));
    await show.roll("ann", [6, 6, 6, 6, 1]);
    expect([show.conflicts("ann"), show.faceList("ann").length, show.tray("ann")]).toEqual([["Quiet"], 5, [1]]);
  });

  test.each(ACTIONS.map(({ entries }) => entries.kind.literal))(
    "%s is done or refused with no user, picks or check",
    async (kind) => {
      const show = new FeatureShow();
      await show.give("ann", "quiet");
      expect(happen(show, twist({ kind })).outcome).toMatch(/accepted|refused/);
    },
  );

  test("a trigger answers its own moment, up to its limit", () => {
    const show = new FeatureShow();
    const effects = [
      {
        kind: "trigger",
        moment: "helpedResolve",
        target: "other",
        limit: { per: "scene" },
        does: [{ kind: "destiny" }, { kind: "sentiment", to: "user" }],
      },
    ];
    show.edit(
      "actors.ann.items.homebrew",
      itemFrom(ITEM_SCHEMAS, { type: "feature", name: "Mentor", system: { key: "mentor", effects } }),
    );
    for (const moment of ["challengeWon", "helpedResolve", "helpedResolve"])
      happen(show, (state, turn) => fire(moment, { state, turn, actor: state.actors.ann, other: state.actors.bo }));
    expect([show.destiny("bo"), show.sentiment("ann")]).toEqual([4, 1]);
  });
});

test("any run of features leaves no debt, and each use can be undone", async () => {
  const CAST = ["ann", "bo", "cy"];
  const used = new Set();
  const playOut = async (moves) => {
    const show = new FeatureShow();
    let seed = 0;
    show.random = (count, sides) => Array.from({ length: count }, () => ((seed = (seed * 31 + 17) % 1009) % sides) + 1);
    for (const id of CAST) {
      show.archetype(id, "intelligent", 5).grant(id, ...Object.keys(library.feature));
      await show.adjust(id, "destiny", 6);
      await show.adjust(id, "sentiment", 6);
    }
    for (const [who, which, choice] of moves) {
      const one = (list) => list[choice % list.length];
      const { state, played } = show;
      const actor = state.actors[CAST[who]];
      const abilities = activeOfKind(state, actor, "ability");
      const ability = abilities[which % abilities.length];
      const roller = ability.effect.timing === "afterOwnRoll" ? actor : state.actors[one(CAST)];
      const check = latestCheck(state, roller);
      const [asked] = show.questions();
      let command = { type: "useAbility", actor: actor.id, item: ability.from, effect: ability.index, text: "Why?" };
      if (asked) command = { type: "answer", question: asked.question.id, choice: asked.prompt.choices[0].id };
      else if (!check || which % 7 === 0) command = { type: "rollCheck", actor: roller.id, difficulty: 2, ...social };
      else {
        const on = isAfterRoll(ability.effect) ? { roller, check } : undefined;
        command.on = on && show.on(roller.id);
        refusalOf(() => {
          const needs = needsFor({ state, actor, ability, on }, {});
          command.picks = Object.fromEntries(needs.map(({ pick, options }) => [pick, one(options).value]));
        });
      }
      const { ok, id } = await show.attempt(asked ? "host" : command.actor, command);
      if (ok && choice % 4 === 0) await show.undo(id);
      if (ok) used.add(command.item);
      if (!ok || choice % 4 === 0) expect(show.played).toEqual(played);
      for (const each of CAST) expect(show.destiny(each)).toBeGreaterThanOrEqual(0);
    }
  };
  const move = fc.tuple(fc.nat(2), fc.noBias(fc.nat(999)), fc.noBias(fc.nat(999)));
  await fc.assert(fc.asyncProperty(fc.array(move, { minLength: 50, maxLength: 50 }), playOut), {
    seed: 3,
    numRuns: 6,
    endOnFailure: true,
  });
  expect(used.size).toBeGreaterThan(20);
}, 60_000);
