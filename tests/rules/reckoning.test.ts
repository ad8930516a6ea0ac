import { expect, test } from "vitest";
import { oddsFor } from "../../src/rules/check/result";
import { reckoningSetup } from "../../src/rules/reckoning/check";
import { currentReckoning } from "../../src/rules/reckoning/readiness";
import { Show } from "./support/show";

const current = (show) => currentReckoning(show.state, show.actor("ann"));
const mended = (show) =>
  Object.values(show.actor("ann").system.mended).map(({ name, tier, period }) => [name, tier, period]);
const kinds = (show) => show.questions().map(({ question }) => question.kind);
const ask = (show, key = "leg") => ({ type: "askReckoning", actor: "ann", item: show.item("ann", key).id });
const level = (show, actor, archetype, level) =>
  show.run("host", { type: "setArchetypeLevel", actor, archetype, level });
const reckoning = (show) => ({ purpose: { kind: "reckoning", id: current(show).id } });
const support = (show, target = current(show).id) => ({
  attribute: "social",
  purpose: { kind: "support", id: `ann:${target}` },
});
const tryRoll = (show, actor, intent) =>
  show.refusal(actor, { type: "rollCheck", actor, attribute: "physical", ...intent });

/** Ann holds this Conflict at Tier 2, and the Host has approved a Reckoning with it. */
async function approved(key = "leg") {
  const show = new Show();
  await show.give("ann", key, 2);
  await show.run("host", ask(show, key));
  return show;
}

test("a Conflict taken in episode 1 is ready in episode 3, and the Host may waive the wait", async () => {
  const show = new Show();
  await show.give("ann", "leg");
  expect(await show.refusal("ann", ask(show))).toBe("Reckoning.Tier");
  await show.give("ann", "leg");
  for (const wording of ["Early", "Early", "Ready"]) {
    await show.run("ann", ask(show));
    expect(show.questions()[0].prompt.text.key).toBe(`EA.Reckoning.Ask.${wording}`);
    expect(await tryRoll(show, "ann", reckoning(show))).toBe("Reckoning.NotApproved");
    expect(await show.refusal("ann", ask(show))).toBe("Reckoning.UnderWay");
    await show.answer("host");
    expect(current(show).status).toBe("approved");
    await show.endEpisode();
  }
});

test("a request that is declined, withdrawn or called off does not use up the episode's Reckoning", async () => {
  const show = await approved();
  await show.run("ann", { type: "callOffReckoning", actor: "ann" });
  await show.run("ann", ask(show));
  await show.answer("host", "no");
  await show.run("ann", ask(show));
  await show.run("ann", { type: "withdraw", question: current(show).question });
  expect(await show.refusal("ann", ask(show))).toBe("accepted");
});

test("a win lowers the tier, earns Sentiment and stays in the history; a correction takes it all back", async () => {
  const show = await approved();
  await show.roll("ann", [6, 6, 5, 1], { ...reckoning(show), difficulty: 1, circumstances: ["using legs"] });
  expect([show.latest("ann").difficulty, show.result("ann").successes]).toEqual([3, 3]);
  expect([show.conflicts("ann"), show.sentiment("ann")]).toEqual([["Damaged Leg"], 3]);

  await show.run("host", { type: "setDifficulty", ...show.on("ann"), difficulty: 4 });
  expect([show.conflicts("ann"), show.sentiment("ann"), mended(show)]).toEqual([["Broken Leg"], 0, []]);
  expect(kinds(show)).toEqual(["twistOffer"]);
  expect(await show.refusal("ann", ask(show))).toBe("Reckoning.Used");

  await show.run("host", { type: "setDifficulty", ...show.on("ann"), difficulty: 3 });
  expect([show.conflicts("ann"), show.sentiment("ann"), kinds(show)]).toEqual([["Damaged Leg"], 3, []]);
  await show.endEpisode();
  await show.endScene();
  expect([mended(show), show.actor("ann").system.reckonings]).toEqual([[["Broken Leg", 2, 1]], {}]);
});

test("the Conflict faced costs no Successes and forces no rerolls, while others do", async () => {
  const show = await approved("perfectionism");
  const odds = () =>
    oddsFor(reckoningSetup(show.state, show.actor("ann"), show.item("ann", "perfectionism")), 3).success;
  show.edit("actors.ann.system.points.mental", 8);
  expect(odds()).toBeCloseTo(15 / 81);
  await show.give("ann", "idiocy");
  expect(odds()).toBe(0);
  expect(await tryRoll(show, "ann", reckoning(show))).toBe("Reckoning.Attribute");
});

test("Partials convert with steps on any Conflict but the one faced", async () => {
  const show = await approved();
  await show.roll("ann", [6, 6, 4, 1], reckoning(show));
  for (const pick of ["leg", "leg#0"])
    expect(await show.refusal("ann", { type: "convert", ...show.on("ann"), steps: [pick] })).toBe("Reckoning.OwnStep");
  expect(kinds(show)).toEqual([]);
  await show.convert("ann", "quiet");
  expect(show.conflicts("ann")).toEqual(["Damaged Leg", "Quiet"]);
  const swap = { type: "swapStep", ...show.on("ann"), conversion: 0, pick: "leg" };
  expect(await show.refusal("host", swap)).toBe("Reckoning.OwnStep");
});

test("Support costs a Destiny Die either way, once for each helper, and a success gives a die", async () => {
  const show = await approved();
  expect(await tryRoll(show, "ann", support(show))).toBe("Support.Self");
  await show.roll("bo", [6, 5], { ...support(show), difficulty: 1 });
  await show.roll("cy", [6, 1], { ...support(show), difficulty: 1 });
  expect([show.destiny("bo"), show.destiny("cy")]).toEqual([2, 2]);
  expect(await tryRoll(show, "cy", support(show))).toBe("Support.Once");
  await show.roll("ann", [6, 6, 1, 1, 5], reckoning(show));
  expect(show.conflicts("ann")).toEqual(["Damaged Leg"]);
  show.add("di", "contestant");
  expect(await tryRoll(show, "di", support(show))).toBe("Support.Closed");

  await show.run("host", { type: "veto", ...show.on("bo") });
  expect([show.latest("ann").dice.length, show.conflicts("ann")]).toEqual([4, ["Broken Leg"]]);
});

test("Support that succeeds after the roll adds its die then, and undoing it restores everything", async () => {
  const show = await approved();
  await show.roll("bo", [6, 4], support(show));
  await show.roll("ann", [6, 6, 1, 1], reckoning(show));
  const before = show.played;
  const conversion = await show.rig(5).convert("bo", "quiet");
  expect([show.conflicts("ann"), kinds(show)]).toEqual([["Damaged Leg"], []]);
  await show.undo(conversion);
  expect(show.played).toEqual(before);
});

test("a blind Reckoning shows nothing until it is revealed, and blind Support is revealed by the roll", async () => {
  const show = await approved();
  await show.roll("bo", [6, 5], support(show), { blind: true, whisper: ["host"] });
  expect(show.latest("bo").dice).toEqual([]);
  await show.roll("ann", [6, 6, 1, 1, 5], reckoning(show), { blind: true, whisper: ["host"] });
  expect([current(show).status, show.conflicts("ann"), show.sentiment("ann")]).toEqual(["rolled", ["Broken Leg"], 0]);
  await show.run("host", { type: "revealCheck", ...show.on("ann") });
  expect([current(show).status, show.conflicts("ann")]).toEqual(["won", ["Damaged Leg"]]);
});

test("Support lifts System Collapse for one check, and gives it no die", async () => {
  const show = new Show();
  await show.give("ann", "burnout", 3);
  await show.roll("ann", [6, 6, 6, 1]);
  expect(show.result("ann")).toEqual({ successes: 0, outcome: "failure" });
  await show.roll("bo", [6, 5], support(show, show.latest("ann").id));
  expect(show.result("ann")).toEqual({ successes: 2, outcome: "success" });
  await show.roll("ann", [6, 6, 6]);
  expect(show.result("ann").outcome).toBe("failure");
  await show.roll("ann", [6, 6, 6], { attribute: "mental" });
  expect(await tryRoll(show, "cy", support(show, show.latest("ann").id))).toBe("Support.Closed");
});

test("Moral Center and Resolve Chain follow a win that they Supported", async () => {
  const show = await approved();
  await level(show, "bo", "leader", 6);
  await show.give("ann", "quiet", 2);
  await show.give("ann", "pushy");
  await show.roll("bo", [6, 5], support(show));
  const earned = show.sentiment("bo");
  await show.roll("ann", [6, 6, 1, 1, 5], reckoning(show));
  const banked = () =>
    Object.values(show.actor("ann").system.banked).map(({ item }) => show.actor("ann").items[item].name);
  expect([show.sentiment("bo") - earned, banked()]).toEqual([1, ["Quiet"]]);

  const veto = await show.run("host", { type: "veto", ...show.on("ann") });
  expect([show.sentiment("bo") - earned, banked(), kinds(show)]).toEqual([0, [], ["twistOffer"]]);
  await show.undo(veto);

  await show.answer("bo", show.item("ann", "pushy").id);
  await show.endEpisode();
  await show.give("ann", "pushy");
  await show.run("host", ask(show, "pushy"));
  await show.roll("ann", [1, 1, 1], { ...reckoning(show), attribute: "social" });
  expect([show.latest("ann").dice.length, banked()]).toEqual([3, []]);
});

test("a homebrew trigger fires once, though the check changes and changes back", async () => {
  const show = await approved();
  await level(show, "ann", "leader", 1);
  const trigger = { kind: "trigger", fromTier: 1, toTier: 3, moment: "conflictResolved", target: "self" };
  const effects = [{ ...trigger, limit: { per: "none", times: 1 }, does: [{ kind: "destiny", amount: 1 }] }];
  show.edit(`actors.ann.items.${show.item("ann", "leader").id}.system.effects`, effects);
  await show.roll("ann", [6, 6, 5, 1], reckoning(show));
  for (const difficulty of [4, 3]) await show.run("host", { type: "setDifficulty", ...show.on("ann"), difficulty });
  expect(show.destiny("ann")).toBe(4);
});

test("Tier 3 ends whole when the Host confirms its condition, and a permanent one never does", async () => {
  const show = new Show();
  await show.give("ann", "leg", 3);
  await show.give("ann", "quiet", 3);
  const end = (key) => ({ type: "confirmEnding", actor: "ann", item: show.item("ann", key).id });
  expect(await show.refusal("ann", ask(show))).toBe("Reckoning.Tier");
  expect(await show.refusal("host", end("quiet"))).toBe("Ending.Permanent");
  await show.run("ann", end("leg"));
  expect(await show.refusal("ann", end("leg"))).toBe("AlreadyAsked");
  await show.answer("host");
  expect([show.conflicts("ann"), show.sentiment("ann"), mended(show)]).toEqual([["Mute"], 2, [["Lost Leg", 3, 1]]]);
});
