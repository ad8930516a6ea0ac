// Each shipped feature that a player uses, from the pack sources: its effect, its cost, its refusal and its undo.
import { describe, expect, test } from "vitest";
import { loadOf } from "../../src/rules/conflicts/held";
import { FeatureShow } from "./support/features";

const social = { attribute: "social" };
const outcome = (show, actor) => show.result(actor).outcome;
const questionText = (show, user = "host") => JSON.stringify(show.questions(user).map(({ prompt }) => prompt.text));

const story = (destiny, again) => ({
  picks: { text: "Is the cake real?" },
  destiny,
  async effect(show) {
    expect(questionText(show)).toContain("Is the cake real?");
    const [{ question, prompt }] = show.questions();
    expect(await show.refusal("ann", { type: "answer", question: question.id, choice: prompt.choices[0].id })).toBe(
      "Question.NotYours",
    );
    await show.answer("host", prompt.choices[0].id, "It is cardboard.");
    expect(show.actor("ann").system.questions[question.id].answer.reply).toBe("It is cardboard.");
    const asked = Object.values(show.actor("ann").system.log).find(({ type }) => type === "useAbility");
    expect(await show.refusal("ann", { type: "undo", command: asked.id })).toBe("Undo.Answered");
  },
  again,
  refused: [async () => ({ text: " " }), "Feature.NoText"],
});

const claim = { answer: "host", sentiment: 1, again: "Limit" };

/**
 * `ann` holds the feature. After `before`, she uses it with `picks` and the dice `rolls`, and `answer` is given.
 * `destiny` and `sentiment` are the changes to her balances. `refused` sets up a use that fails, and gives its reason;
 * `again` is the reason that a second use fails.
 */
const CASES = {
  "emotional-conversion": {
    before: (show) => show.roll("ann", [6, 2, 1, 1]),
    picks: { on: "ann", die: "1", payment: "quiet" },
    destiny: -1,
    async effect(show) {
      expect([show.faceList("ann"), show.conflicts("ann"), show.latest("ann").open]).toEqual([
        [6, 3, 1, 1],
        ["Quiet"],
        true,
      ]);
      await show.convert("ann", "quiet");
      expect([outcome(show, "ann"), show.conflicts("ann")]).toEqual(["success", ["Silenced"]]);
    },
    refused: [async () => ({ on: "ann", die: "0", payment: "quiet" }), "Feature.Pick.die"],
  },
  "flashback-scene": {
    before: (show) => show.give("ann", "quiet", 2).then(() => show.roll("ann", [6, 2, 1, 1])),
    picks: { on: "ann" },
    destiny: -1,
    async effect(show) {
      expect(outcome(show, "ann")).toBe("success");
      await show.answer("host");
      expect(show.conflicts("ann")).toEqual(["Quiet"]);
    },
    again: "Limit",
    refused: [(show) => show.edit(`actors.ann.items.${show.item("ann", "quiet").id}`), "Feature.None.conflict"],
  },
  "project-conflict": {
    before: (show) => show.give("ann", "quiet"),
    picks: { target: "bo" },
    destiny: -1,
    async effect(show) {
      await show.roll("bo", [6, 1], social);
      expect([show.result("bo").successes, loadOf(show.actor("bo")), show.conflicts("ann")]).toEqual([0, 0, ["Quiet"]]);
      await show.endScene();
      await show.roll("bo", [6, 1], social);
      expect(show.result("bo").successes).toBe(1);
    },
    refused: [(show) => show.give("ann", "quiet"), "Feature.None.conflict"],
  },
  "earnest-reaction": claim,
  "breakdown-boost": {
    before: (show) => show.roll("ann", [1, 1, 2, 2]),
    picks: { on: "ann" },
    destiny: -2,
    async effect(show) {
      await show.roll("ann", [1, 3, 1, 2], { difficulty: 3, circumstances: ["tied to a personal goal"] });
      expect([show.result("ann"), show.latest("ann").open]).toEqual([
        { successes: 4, outcome: "criticalSuccess" },
        false,
      ]);
      await show.roll("ann", [1, 1, 1, 2], { circumstances: ["tied to a personal goal"] });
      expect(outcome(show, "ann")).toBe("criticalFailure");
    },
    refused: [(show) => show.roll("ann", [6, 1, 1, 1]), "Feature.Outcome.criticalFailure"],
  },
  "emotional-anchor": {
    before: (show) => show.roll("bo", [1, 5], social),
    picks: { on: "bo" },
    rolls: [6, 6],
    answer: "bo",
    effect: (show) => expect([show.faceList("bo"), show.sentiment("bo")]).toEqual([[6, 6], 2]),
    again: "Limit",
    refused: [(show) => show.roll("bo", [1, 1, 1, 5]), "Feature.Attribute"],
  },
  "pain-is-power": {
    async before(show) {
      await show.give("ann", "idiocy", 2);
      await show.give("ann", "perfectionism", 2);
      return { conflict: show.item("ann", "perfectionism").id };
    },
    async effect(show) {
      await show.roll("ann", [6, 6, 1, 6], { attribute: "mental" });
      const amounts = show.latest("ann").modifiers.map(({ kind, amount }) => [kind, amount]);
      expect([amounts, loadOf(show.actor("ann"))]).toEqual([
        [
          ["successes", -2],
          ["forcedRerolls", 1],
        ],
        4,
      ]);
    },
    refused: [(show) => show.give("ann", "perfectionism"), "Feature.None.conflict"],
  },
  "shared-burden": {
    async before(show) {
      await show.give("bo", "quiet");
      await show.endScene();
      await show.roll("bo", [6, 3, 1, 1]);
      await show.convert("bo", "quiet");
    },
    picks: { target: "bo" },
    answer: "bo",
    destiny: 1,
    async effect(show) {
      expect([show.conflicts("ann"), show.conflicts("bo"), outcome(show, "bo")]).toEqual([
        ["Quiet"],
        ["Quiet"],
        "success",
      ]);
      expect(await show.grant("cy", "sabotage").whyNot("cy", "sabotage", { on: "bo" })).toBe("Feature.Closed");
      expect(await show.refusal("host", { type: "veto", ...show.on("bo") })).toBe("Check.BuiltOn");
    },
    refused: [(show) => show.endScene(), "Feature.None.theirs"],
  },
  "big-scene": {
    async effect(show) {
      await show.roll("ann", [6, 5, 1, 1]);
      expect(outcome(show, "ann")).toBe("criticalSuccess");
      expect(await show.grant("bo", "sabotage").whyNot("bo", "sabotage", { on: "ann", die: "0" })).toBe(
        "Feature.Uninterruptible",
      );
      await show.endEpisode();
      await show.roll("ann", [6, 5, 1, 1]);
      expect(outcome(show, "ann")).toBe("success");
    },
    again: "Limit",
  },
  "prepared-pool": {
    rolls: [6],
    destiny: -1,
    async effect(show) {
      await show.roll("bo", [6, 1, 1, 1]);
      await show.run("ann", show.useStored("ann", 6, "bo", 2));
      expect([show.faceList("bo"), outcome(show, "bo"), show.tray("ann")]).toEqual([[6, 1, 6, 1], "success", []]);
    },
    again: "Limit",
    refused: [(show) => show.roll("ann", [3, 1, 1, 1]), "Feature.Timing.betweenChecks"],
  },
  "pattern-recognition": story(-1),
  "team-calculations": {
    before: (show) => show.grant("ann", "prepared-pool").prepare("ann", 5),
    picks: { target: "bo" },
    async effect(show) {
      expect([show.tray("ann"), show.tray("bo")]).toEqual([[], [5]]);
      await show.roll("cy", [1, 1], social);
      expect(await show.refusal("bo", show.useStored("bo", 5, "cy", 0))).toBe("Feature.Gift");
      await show.roll("bo", [1, 1], social);
      await show.run("bo", show.useStored("bo", 5, "bo", 0));
      expect(show.faceList("bo")).toEqual([5, 1]);
    },
    refused: [(show) => show.edit("actors.ann.items.prepared-pool"), "Feature.None.stored"],
  },
  "perfect-recall": story(0, "Limit"),
  "re-task": {
    before: (show) => show.grant("ann", "prepared-pool").prepare("ann", 2),
    picks: { face: "6" },
    effect: (show) => expect(show.tray("ann")).toEqual([6]),
    again: "Limit",
    refused: [async () => ({ face: "5" }), "Feature.Pick.face"],
  },
  "hard-counter": {
    before: (show) => void show.archetype("bo", "leader"),
    picks: { target: "bo", archetype: "leader" },
    answer: "host",
    async effect(show) {
      await show.roll("bo", [6, 1], social);
      expect(show.questions()).toEqual([]);
      await show.roll("bo", [6, 5], social);
      expect([outcome(show, "bo"), show.sentiment("bo")]).toEqual(["criticalSuccess", 2]);
      expect(show.questions().map(({ question }) => [question.kind, question.on])).toEqual([
        ["criticalCost", show.latest("bo").id],
      ]);
    },
    refused: [async () => ({ target: "bo", archetype: "performer" }), "Feature.Pick.archetype"],
  },
  "causal-mapping": story(-1),
  "the-final-theorem": story(-3, "Limit"),
  inspire: {
    before: (show) => show.roll("bo", [6, 1, 1, 1]),
    picks: { on: "bo" },
    destiny: -1,
    effect: (show) => expect(show.result("bo")).toEqual({ successes: 2, outcome: "success" }),
    again: "Limit",
    refused: [(show) => show.roll("bo", [1, 1, 1, 1]), "Feature.Outcome.notCritical"],
  },
  "burden-share": {
    before: (show) => show.give("bo", "quiet").then(() => show.give("cy", "pushy")),
    picks: { target: "bo" },
    answer: "bo",
    destiny: -1,
    async effect(show) {
      expect([show.conflicts("ann"), show.conflicts("bo")]).toEqual([["Quiet"], []]);
      await show.run("host", { type: "easeConflict", actor: "ann", item: show.item("ann", "quiet").id });
      expect([show.sentiment("ann"), show.sentiment("bo")]).toEqual([1, 1]);
    },
    again: "Feature.OneBurden",
    refused: [(show) => show.give("bo", "quiet"), "Feature.Pick.target"],
  },
  "call-to-action": {
    picks: { target: "bo" },
    effect: (show) => expect(show.sentiment("bo")).toBe(1),
    again: "Limit",
    refused: [async () => ({ target: "ann" }), "Feature.Pick.target"],
  },
  "moral-center": claim,
  "hold-the-line": {
    before: (show) => show.roll("bo", [1, 1, 1, 1]),
    picks: { on: "bo" },
    destiny: -1,
    effect: (show) => expect([outcome(show, "bo"), show.sentiment("bo")]).toEqual(["failure", 0]),
    refused: [(show) => show.roll("bo", [6, 1, 1, 1]), "Feature.Outcome.criticalFailure"],
  },
  "play-to-the-crowd": {
    before: (show) => show.adjust("ann", "sentiment", 5).then(() => show.roll("ann", [6, 1, 1, 1])),
    picks: { on: "ann", die: "1" },
    rolls: [5],
    sentiment: -1,
    async effect(show) {
      expect([show.latest("ann").dice[1], outcome(show, "ann")]).toEqual([{ face: 5, was: [1] }, "success"]);
      for (const die of ["2", "3"]) await show.rig(2).use("ann", "play-to-the-crowd", { on: "ann", die });
      expect(await show.whyNot("ann", "play-to-the-crowd", { on: "ann", die: "3" })).toBe("Limit");
    },
    refused: [(show) => show.adjust("ann", "sentiment", -5), "Sentiment"],
  },
  "stage-presence": {
    before: (show) => show.adjust("ann", "sentiment", 2),
    intent: social,
    rolls: [6, 1, 1],
    sentiment: -2,
    effect: (show) => expect(show.faceList("ann")).toEqual([6, 1, 1]),
    refused: [(show) => show.adjust("ann", "sentiment", -1), "Sentiment"],
  },
  "dramatic-entrance-exit": {
    destiny: -1,
    sentiment: 2,
    async effect(show) {
      await show.use("ann", "dramatic-entrance-exit");
      expect(await show.whyNot("ann", "dramatic-entrance-exit")).toBe("Limit");
    },
    refused: [(show) => show.adjust("ann", "destiny", -3), "Destiny"],
  },
  "spotlight-seeker": claim,
  encore: {
    before: (show) => show.adjust("ann", "sentiment", 2).then(() => show.roll("ann", [5, 1], social)),
    picks: { on: "ann" },
    rolls: [2, 6],
    sentiment: -2,
    effect: (show) => expect(show.faceList("ann")).toEqual([2, 6]),
    again: "Limit",
    refused: [(show) => show.roll("ann", [5, 6], social), "Feature.Outcome.failure"],
  },
  "narrative-control": story(0, "Limit"),
  showstopper: {
    before: (show) => show.roll("ann", [6, 6, 6, 6], { difficulty: 3 }),
    picks: { on: "ann" },
    sentiment: 3,
    async effect(show) {
      await show.run("host", { type: "setDifficulty", ...show.on("ann"), difficulty: 2 });
      expect(show.sentiment("ann")).toBe(4);
    },
    again: "Limit",
    refused: [(show) => show.roll("ann", [6, 6, 1, 1]), "Feature.NoEarnings"],
  },
  "feed-on-flaws": {
    async before(show) {
      for (const key of ["quiet", "pushy", "idiocy", "memory"]) await show.give("ann", key);
    },
    intent: { attribute: "physical" },
    rolls: [6, 1, 1, 1, 1, 1, 1],
    destiny: -1,
    effect: (show) => expect(show.faceList("ann")).toHaveLength(7),
    refused: [
      (show) => show.edit("actors.ann.items", { "feed-on-flaws": show.item("ann", "feed-on-flaws") }),
      "Feature.Useless",
    ],
  },
  sabotage: {
    before: (show) => show.roll("bo", [6, 5], social),
    picks: { on: "bo", die: "0" },
    destiny: -1,
    async effect(show) {
      expect([show.faceList("bo"), show.latest("bo").open, show.sentiment("bo")]).toEqual([[4, 5], true, 0]);
      expect(await show.whyNot("ann", "sabotage", { on: "bo", die: "1" })).toBe("Limit");
    },
    refused: [(show) => show.roll("bo", [1, 2], social), "Feature.None.die"],
  },
  ultimatum: {
    picks: { target: "bo", step: "quiet" },
    destiny: -1,
    async effect(show) {
      const answer = await show.answer("bo", "step");
      expect(show.conflicts("bo")).toEqual(["Quiet"]);
      await show.undo(answer);
      await show.answer("bo", "dice");
      await show.roll("bo", [6, 1, 1]);
      await show.roll("bo", [6, 1, 1, 1]);
      expect([show.conflicts("bo"), show.faceList("bo").length, show.faces]).toEqual([[], 4, []]);
    },
    again: "Limit",
    refused: [(show) => show.give("bo", "quiet", 3), "Feature.Pick.step"],
  },
  "own-it": {
    before: (show) => show.give("ann", "idiocy", 2).then(() => show.roll("ann", [6, 6, 1], { attribute: "mental" })),
    picks: { on: "ann" },
    effect: (show) => expect(show.result("ann")).toEqual({ successes: 2, outcome: "success" }),
    refused: [(show) => show.roll("ann", [6, 1, 1, 1]), "Feature.None.conflict"],
  },
  "down-with-me": {
    before: (show) => show.roll("ann", [1, 1, 1, 1]),
    picks: { on: "ann", target: "cy" },
    destiny: -1,
    effect: (show) => expect([show.sentiment("cy"), show.latest("ann").closed]).toEqual([-2, true]),
    again: "Limit",
    refused: [(show) => show.roll("ann", [6, 1, 1, 1]), "Feature.Outcome.criticalFailure"],
  },
  monologue: {
    async before(show) {
      for (const key of ["quiet", "pushy", "idiocy", "memory", "spacey", "leg"]) await show.give("ann", key);
    },
    sentiment: 5,
    again: "Limit",
    refused: [
      (show) => show.edit("actors.ann.items", { monologue: show.item("ann", "monologue") }),
      "Feature.None.conflict",
    ],
  },
};

describe.each(Object.entries(CASES))("%s", (key, { before, intent, rolls = [], answer, ...wanted }) => {
  const picksIn = (value) => (typeof value === "object" ? value : undefined);
  const commandFor = (show, picks) =>
    intent
      ? { type: "rollCheck", actor: "ann", difficulty: 2, ...intent, features: [`${key}:0`] }
      : show.ability("ann", key, picks);

  async function ready() {
    const show = new FeatureShow().grant("ann", key);
    return { show, picks: picksIn(await before?.(show)) ?? wanted.picks };
  }

  async function used() {
    const { show, picks } = await ready();
    const start = { played: show.played, destiny: show.destiny("ann"), sentiment: show.sentiment("ann") };
    const id = await show.rig(...rolls).run("ann", commandFor(show, picks));
    if (answer) {
      expect([show.destiny("ann"), show.sentiment("ann")]).toEqual([start.destiny, start.sentiment]);
      await show.answer(answer);
    }
    return { show, picks, start, id };
  }

  test("takes its cost and has its effect", async () => {
    const { show, start } = await used();
    const change = [show.destiny("ann") - start.destiny, show.sentiment("ann") - start.sentiment];
    expect(change).toEqual([wanted.destiny ?? 0, wanted.sentiment ?? 0]);
    await wanted.effect?.(show);
  });

  test("is undone whole", async () => {
    const { show, start, id } = await used();
    expect(show.played).not.toEqual(start.played);
    await show.undo(id);
    expect(show.played).toEqual(start.played);
  });

  test("is refused at no cost", async () => {
    const attempts = [];
    const another = await ready();
    attempts.push([another.show, "cy", another.picks, "NotOwner"]);
    const out = await ready();
    out.show.edit("actors.ann.system.status", "eliminated");
    attempts.push([out.show, "ann", out.picks, expect.stringMatching(/Eliminated|NotPlaying/)]);
    if (wanted.again) attempts.push(await used().then(({ show, picks }) => [show, "ann", picks, wanted.again]));
    if (wanted.refused) {
      const { show, picks } = await ready();
      attempts.push([show, "ann", picksIn(await wanted.refused[0](show)) ?? picks, wanted.refused[1]]);
    }
    for (const [show, user, picks, reason] of attempts) {
      const { played } = show;
      expect(await show.refusal(user, commandFor(show, picks))).toEqual(reason);
      expect(show.played).toEqual(played);
    }
  });
});
