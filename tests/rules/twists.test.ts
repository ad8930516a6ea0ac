import { describe, expect, test } from "vitest";
import { twistTable } from "../../src/rules/audience/twists";
import { poolSize, setUp } from "../../src/rules/check/modifiers";
import { activeOfKind } from "../../src/rules/effects/active";
import { isImmune } from "../../src/rules/vote/immunity";
import { readPackSources } from "../../tools/packs/sources.js";
import { Studio } from "./support/audience";

const INTENT = { attribute: "physical", difficulty: 2, destiny: 0, circumstances: [] };

const standing = (show, id) => ({
  sentiment: show.sentiment(id),
  destiny: show.destiny(id),
  pool: poolSize(setUp(show.state, show.actor(id), INTENT)),
  immune: isImmune(show.state, show.actor(id)),
  votes: activeOfKind(show.state, show.actor(id), "voteModifier").map(({ effect }) => effect.amount),
  conflicts: show.conflicts(id),
  team: show.actor(id).system.team,
});

const EFFECTS = {
  fanMail: [{ sentiment: 2 }],
  carePackage: [{ destiny: 5 }],
  crowdChant: [{ pool: 6 }],
  goldenTicket: [{ immune: true }],
  sponsorsFeast: [{ destiny: 4 }, "team"],
  themeSong: [{ pool: 5 }, "team"],
  hotMic: [{ sentiment: -2 }],
  leakedDiary: [{ conflicts: ["Overexposed"] }],
  petition: [{ votes: [-2] }],
  transferWindow: [{ team: "blue" }],
  budgetCuts: [{ destiny: 2 }, "team"],
  lightsOut: [{ pool: 3 }, "team"],
};

test("there are twelve House twists, half of them harmful, and a roll table for them and for the Biases", async () => {
  const twists = twistTable(new Studio().state).map(({ system }) => system);
  expect(twists.map(({ key }) => key).sort()).toEqual(Object.keys(EFFECTS).sort());
  expect([twists.filter(({ harmful }) => harmful).length, twists.every(({ house }) => house)]).toEqual([6, true]);
  const { tables } = await readPackSources();
  expect(tables.map(({ formula, results }) => [formula, results.length])).toEqual([
    ["1d10", 10],
    ["1d12", 12],
  ]);
});

test.each(Object.entries(EFFECTS))("%s takes effect, and cancelling puts it all back", async (key, [effect, aim]) => {
  const show = new Studio().withTeams();
  const everyone = () => ["ann", "bo", "rex"].map((id) => standing(show, id));
  const before = everyone();
  await show.rig(1).spring(key, "ann");
  expect(everyone().slice(0, 2)).toEqual([
    { ...before[0], ...effect },
    { ...before[1], ...(aim && effect) },
  ]);
  await show.host("cancelTwist", { twist: show.twist() });
  expect(everyone()).toEqual(before);
  expect(await show.refused("cancelTwist", { twist: show.twist() })).toBe("Twist.Over");
});

test("a twist for one, aimed at a team, falls on a member by chance", async () => {
  const show = new Studio().withTeams();
  await show.rig(2).spring("fanMail", "red");
  expect(["ann", "bo", "cy"].map(show.sentiment)).toEqual([0, 2, 0]);
});

test("with no other team a swap is refused, and never drawn", async () => {
  const show = new Studio();
  expect(await show.refused("springTwist", { key: "transferWindow", target: "ann" })).toBe("Twist.NoSwap");
  for (const face of [1, 2, 3]) await show.rig(face).host("springTwist", { target: "ann", mood: "harmful" });
  expect(Object.values(show.state.board.system.twists).map(({ key }) => key)).toEqual([
    "hotMic",
    "leakedDiary",
    "petition",
  ]);
});

test("cancelling a gift that was spent leaves no debt, and one that was used up cannot be cancelled", async () => {
  const show = new Studio();
  await show.spring("carePackage", "ann");
  const gift = show.twist();
  await show.spring("crowdChant", "ann");
  await show.roll("ann", new Array(10).fill(1), { destiny: 4 });
  await show.host("cancelTwist", { twist: gift });
  expect(show.destiny("ann")).toBe(0);
  expect(await show.refused("cancelTwist", { twist: show.twist() })).toBe("Twist.Over");
});

test("cancelling gives a rival team its shared Destiny Dice back", async () => {
  const show = new Studio().withTeams();
  await show.spring("budgetCuts", "blue");
  expect(show.destiny("rex")).toBe(2);
  await show.host("cancelTwist", { twist: show.twist() });
  expect(show.destiny("rex")).toBe(3);
});

test("a failed Reckoning lets the Host draw a harmful twist for its contestant", async () => {
  const show = new Studio();
  await show.roll("ann", [6, 1, 1, 1], { purpose: { kind: "reckoning", id: await show.reckoning("ann") } });
  await show.rig(1).answer("host", "harmful");
  expect([show.sentiment("ann"), show.questions()]).toEqual([-2, []]);
});

describe("features that cancel", () => {
  const cancel = (show, item, what = show.twist()) =>
    show.refused("cancelWithFeature", { actor: "ann", item, what }, "ann");

  test("Leadership Clarity frees the team once an episode, and loses 1 Sentiment even at 0", async () => {
    const show = new Studio().withTeams().grant("ann", "leadership-clarity");
    await show.spring("hotMic", "rex");
    expect(await cancel(show, "leadership-clarity")).toBe("Twist.Over");
    await show.spring("budgetCuts", "red");
    expect(await cancel(show, "leadership-clarity")).toBe("accepted");
    expect([show.destiny("ann"), show.destiny("cy"), show.sentiment("ann")]).toEqual([3, 3, -1]);
    await show.spring("hotMic", "bo");
    expect(await cancel(show, "leadership-clarity")).toBe("Limit");
  });

  test("The Fans Interfere costs 5, only against harm, and frees only its user", async () => {
    const show = new Studio().withTeams().grant("ann", "the-fans-interfere");
    await show.spring("fanMail", "ann");
    expect(await cancel(show, "the-fans-interfere")).toBe("Twist.Over");
    await show.spring("lightsOut", "red");
    expect(await cancel(show, "the-fans-interfere")).toBe("Sentiment");
    await show.host("adjust", { actor: "ann", of: "sentiment", amount: 3 });
    expect(await cancel(show, "the-fans-interfere")).toBe("accepted");
    expect([show.sentiment("ann"), standing(show, "ann").pool, standing(show, "bo").pool]).toEqual([0, 4, 3]);
  });

  test("a vote modifier from anywhere can be cancelled, until the vote closes", async () => {
    const show = new Studio().grant("ann", "leadership-clarity");
    const effects = [{ kind: "voteModifier", fromTier: 1, toTier: 3, amount: -3 }];
    const mark = { id: "smear", order: 0, period: 1, scene: 1, source: "Smear", until: "episode", effects };
    show.edit("actors.bo.system.marks.smear", mark);
    await show.host("openVote");
    const closed = await show.host("closeVote", { vote: Object.keys(show.state.board.system.votes)[0], skip: true });
    expect(await cancel(show, "leadership-clarity", "smear")).toBe("Twist.Over");
    await show.undo(closed);
    expect(await cancel(show, "leadership-clarity", "smear")).toBe("accepted");
    expect(standing(show, "bo").votes).toEqual([]);
  });
});
