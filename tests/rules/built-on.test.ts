// A correction that would leave something standing on nothing is refused until that is undone.
import { expect, test } from "vitest";
import { supportOf } from "../../src/rules/reckoning/support";
import { Studio } from "./support/audience";
import { FeatureShow } from "./support/features";
import { Season } from "./support/season";
import { Stage } from "./support/stage";

/** What stands in the way of one of the Host's commands. */
async function inTheWay(show, type, input) {
  const { reason } = await show.attempt("host", { type, ...input });
  expect(reason?.key).toBe("EA.Refusal.Check.BuiltOn");
  const { built } = reason.data;
  return built.key?.replace("EA.Check.Built.", "") ?? built;
}

test("a feature bought with a Critical Failure", async () => {
  const show = new FeatureShow().grant("ann", "breakdown-boost");
  await show.roll("ann", [1, 1, 1, 1]);
  const boost = await show.use("ann", "breakdown-boost", { on: "ann" });
  expect(await inTheWay(show, "veto", show.on("ann"))).toBe("Breakdown Boost");
  await show.undo(boost);
  await show.host("veto", show.on("ann"));
  expect([show.destiny("ann"), show.actor("ann").system.marks]).toEqual([3, {}]);
});

test("a step that an ally took over", async () => {
  const show = new FeatureShow().grant("bo", "shared-burden");
  await show.roll("ann", [6, 3, 1, 1]);
  await show.convert("ann", "quiet");
  await show.use("bo", "shared-burden", { target: "ann" });
  await show.answer("ann");
  expect(await inTheWay(show, "veto", show.on("ann"))).toBe("Step");
  expect(await inTheWay(show, "swapStep", { ...show.on("ann"), conversion: 0, pick: "leg" })).toBe("Step");
  await show.host("setDifficulty", { ...show.on("ann"), difficulty: 3 });
});

test("a trigger that cannot be taken back, which also closes the check to players", async () => {
  const show = new Studio().grant("bo", "sabotage");
  const effects = [{ kind: "trigger", moment: "conflictResolved", does: [{ kind: "storeDice" }] }];
  show.homebrew("ann", effects, "Insight");
  await show.roll("ann", [6, 6, 6, 1, 5], { purpose: { kind: "reckoning", id: await show.reckoning("ann") } });
  const sabotage = { actor: "bo", item: "sabotage", effect: 0, on: show.on("ann"), picks: { die: "0" } };
  expect(await show.refused("useAbility", sabotage, "bo")).toBe("Feature.Closed");
  expect(await inTheWay(show, "useAbility", sabotage)).toBe("Insight");
  expect(await inTheWay(show, "setDifficulty", { ...show.on("ann"), difficulty: 4 })).toBe("Insight");
  await show.host("setDifficulty", { ...show.on("ann"), difficulty: 2 });
});

test("a Tier 3 Conflict that a Group Challenge ended", async () => {
  const show = new Stage();
  await show.give("ann", "pushy", 3);
  const mends = { actor: "ann", item: show.item("ann", "pushy").id };
  await show.host("challengeConflict", mends);
  for (const actor of ["ann", "bo", "cy"]) await show.enter(actor, [6, 6, 6, 6]);
  const close = await show.close();
  await show.host("confirmEnding", mends);
  expect(await inTheWay(show, "veto", show.on("bo"))).toBe("Ending");
  expect(await inTheWay(show, "correctChallenge", { challenge: show.challenge.id, difficulty: 13 })).toBe("Ending");
  await show.act("host", "correctChallenge", { difficulty: 12 });
  await show.undo(close);
  expect(show.conflicts("ann")).toEqual(["Tyrannical"]);
});

test("an elimination, for which no late Support comes either", async () => {
  const show = new Stage();
  await show.give("bo", "burnout", 3);
  await show.start({ format: "race", stakes: "elimination", entrants: ["ann", "bo", "rex", "roy"] });
  await show.enter("ann", [6, 6, 6, 1]);
  await show.enter("bo", [6, 6, 1, 1]);
  for (const rival of ["rex", "roy"]) await show.enter(rival, [6, 1]);
  await show.close();
  const exit = await show.host("eliminate", { actor: "rex" });
  expect(await inTheWay(show, "veto", show.on("ann"))).toBe("Exit");
  const purpose = supportOf(show.actor("bo"), show.latest("bo").id);
  expect(await show.refusal("cy", { type: "rollCheck", actor: "cy", attribute: "social", purpose })).toBe(
    "Support.Closed",
  );
  await show.host("veto", show.on("roy"));
  await show.undo(exit);
  await show.host("veto", show.on("ann"));
  expect(show.outcome.losingTeams).toEqual(["reds"]);
});

test("the Sentiment that a ceremony counted, and not what came after", async () => {
  const show = new Season();
  await show.roll("ann", [1, 1, 1, 1]);
  await show.roll("bo", [6, 1, 1, 1]);
  await show.ceremony();
  expect(show.status("ann")).toBe("eliminated");
  expect(await inTheWay(show, "strike", show.on("ann"))).toBe("Ceremony");
  await show.host("setDifficulty", { ...show.on("bo"), difficulty: 1 });
  await show.roll("cy", [6, 6, 6, 6]);
  await show.host("veto", show.on("cy"));
  expect(show.sentiment("cy")).toBe(0);
});

test("the winner's immunity, once the votes are counted", async () => {
  const show = new Season();
  await show.challenge("contest", "elimination", { ann: 2, bo: 1, cy: 1 });
  await show.award({ cy: -5 });
  await show.host("openVote");
  await show.close();
  expect(await inTheWay(show, "veto", show.on("ann"))).toBe("Ceremony");
});

test("an elimination, against a reroll that the Host agrees to afterwards", async () => {
  const show = new Stage();
  show.edit("actors.bo.items.anchor", { ...show.state.library.feature["emotional-anchor"], id: "anchor" });
  await show.start({ format: "race", stakes: "elimination", entrants: ["ann", "rex"] });
  await show.enter("ann", [1, 1]);
  await show.enter("rex", [6, 1]);
  await show.run("bo", { type: "useAbility", actor: "bo", item: "anchor", effect: 0, on: show.on("ann") });
  const [{ question }] = show.questions("ann");
  await show.close();
  await show.host("eliminate", { actor: "ann" });
  show.rig(6, 6);
  expect(await inTheWay(show, "answer", { question: question.id, choice: "yes" })).toBe("Exit");
});

/** Bo's three Successes would win the race, but they count only with a Support. */
async function raceOnBurnout(stakes) {
  const show = new Stage();
  await show.give("bo", "burnout", 3);
  await show.start({ format: "race", stakes, entrants: ["ann", "bo", "rex", "roy"] });
  await show.enter("ann", [6, 1, 1, 1]);
  await show.enter("bo", [6, 6, 6, 1]);
  for (const rival of ["rex", "roy"]) await show.enter(rival, [6, 1]);
  return show;
}

const forBo = (show) => ({ purpose: supportOf(show.actor("bo"), show.latest("bo").id) });

async function raceOnSupport(faces, mode) {
  const show = await raceOnBurnout("elimination");
  await show.roll("cy", faces, forBo(show), mode);
  await show.close();
  return show;
}

test("an elimination, against a Support that is converted afterwards", async () => {
  const show = await raceOnSupport([6, 3, 1, 1]);
  expect(show.outcome.losers).toContain("ann");
  await show.host("eliminate", { actor: "ann" });
  expect(await inTheWay(show, "convert", { ...show.on("cy"), steps: ["quiet"] })).toBe("Exit");
});

test("a blind Support is revealed when the challenge closes, so that the result is the final one", async () => {
  const show = await raceOnSupport([6, 6, 1, 1], { whisper: ["host"], blind: true });
  expect(show.outcome.losers).toEqual(["rex", "roy"]);
});

test.each([[undefined], [{ whisper: ["host"], blind: true }]])(
  "a race with stakes takes no Support after its close, in mode %j",
  async (mode) => {
    const show = await raceOnBurnout("elimination");
    await show.close();
    await expect(show.roll("cy", [6, 6, 1, 1], forBo(show), mode)).rejects.toThrow("EA.Refusal.Support.Closed");
    expect(show.outcome.losers).toContain("bo");
  },
);

test("a race with no stakes still does", async () => {
  const show = await raceOnBurnout("none");
  await show.close();
  await show.roll("cy", [6, 6, 1, 1], forBo(show));
  expect(show.outcome.winners).toContain("bo");
});

test("a challenge that can end a Tier 3 Conflict takes none", async () => {
  const show = new Stage();
  await show.give("ann", "pushy", 3);
  await show.give("bo", "burnout", 3);
  await show.host("challengeConflict", { actor: "ann", item: show.item("ann", "pushy").id });
  for (const actor of ["ann", "bo"]) await show.enter(actor, [6, 6, 6, 6]);
  await show.close();
  await expect(show.roll("cy", [6, 6, 1, 1], forBo(show))).rejects.toThrow("EA.Refusal.Support.Closed");
});

test("a tie-break does not reopen the round before it to Support", async () => {
  const show = new Stage();
  await show.give("bo", "burnout", 3);
  await show.start({ format: "contest", stakes: "elimination", entrants: ["ann", "bo", "rex"] });
  for (const actor of ["ann", "rex"]) await show.enter(actor, [6, 6]);
  await show.enter("bo", [6, 6, 6, 1]);
  await show.close();
  await show.act("host", "breakTie");
  await expect(show.roll("cy", [6, 6, 1, 1], forBo(show))).rejects.toThrow("EA.Refusal.Support.Closed");
});

test("a race does not close while a Support in it is sealed in another browser", async () => {
  const show = await raceOnBurnout("elimination");
  await show.roll("cy", [6, 6, 1, 1], forBo(show), { whisper: ["host"], blind: true });
  show.edit("secrets.dice", {});
  expect(await show.refused("host", "closeChallenge")).toBe("Locked");
});
