import { expect, test } from "vitest";
import { filedSummaries } from "../../src/rules/season/summary";
import { Season } from "./support/season";

const filed = (show, id) => filedSummaries(show.state).map(({ cast }) => cast.find((row) => row.id === id)?.sentiment);

async function hoard(show, ...ids) {
  for (const id of ids) for (const pick of ["quiet", "pushy"]) await show.give(id, pick, 2);
}

test("hoarding costs 1, unless away, mended or within the Load, and only once with a ceremony", async () => {
  const show = new Season().add("di", "contestant", { away: true });
  await hoard(show, "ann", "bo", "di");
  await show.give("cy", "quiet", 3);
  show.mend("bo", 2);
  await show.host("openVote");
  expect(["ann", "bo", "cy", "di"].map(show.sentiment)).toEqual([-1, 0, 0, 0]);
  await show.host("cancelVote");
  await show.endEpisode();
  await show.endEpisode();
  expect([filed(show, "ann"), filed(show, "bo")]).toEqual([
    [-1, -1],
    [0, -1],
  ]);
});

test.each([
  [{}, [0, 0, 0, -2, -2]],
  [{ blandEpisodes: 1, blandPenalty: 5 }, [0, -5, -5, -5, -5]],
  [{ blandPenalty: 0 }, [0, 0, 0, 0, 0]],
  [{ carrySentiment: true }, [0, 0, 0, -2, -4]],
])("staying Bland, with the settings %o", async (settings, expected) => {
  const show = new Season({ settings });
  show.hand("ann", "archetype", "bland");
  for (let episode = 1; episode <= 5; episode++) await show.endEpisode();
  expect(filed(show, "ann")).toEqual(expected);
});

test("carried Sentiment is the entries' total, so Shamed does not halve it twice", async () => {
  const show = new Season({ settings: { carrySentiment: true } });
  await show.award({ ann: 8 });
  await show.give("ann", "overexposed", 3);
  await show.endEpisode();
  expect([filed(show, "ann"), show.sentiment("ann")]).toEqual([[4], 4]);
});

test("one command gives the Favor, the Spotlight and levels, and one undo takes it all back", async () => {
  const show = new Season();
  await hoard(show, "bo");
  await show.award({ ann: 3 });
  await show.host("eliminate", { actor: "cy" });
  const before = show.played;
  expect(await show.refusal("host", { type: "endEpisode", levels: ["ann", "cy"] })).toBe("Exit.NotPlaying");
  expect(await show.refusal("ann", { type: "endEpisode" })).toBe("HostOnly");
  const end = await show.endEpisode({ favor: "ann", spotlight: "bo", levels: ["ann", "ann"], endArc: true });
  expect(show.state.board.system.clock).toEqual({ arc: 2, episode: 2, scene: 1 });
  expect([show.destiny("ann"), show.sentiment("ann"), show.actor("ann").system.levelsWaiting]).toEqual([4, 0, 1]);
  expect(Object.values(show.state.board.system.spotlights)).toMatchObject([{ actor: "bo" }]);
  await show.undo(end);
  expect(show.played).toEqual(before);
});

test("the summary has the challenge, criticals, Conflicts and who left, and nothing of a private check", async () => {
  const show = new Season().withTeams();
  await show.roll("ann", [6, 6, 5, 5]);
  await show.roll("bo", [6, 6, 5, 4], {}, { whisper: ["host"] });
  await show.convert("bo", "quiet");
  await show.give("cy", "pushy", 2);
  await show.challenge("race", "elimination", { cy: 2, rex: 1 });
  await show.host("eliminate", { actor: "sam" });
  show.edit("actors.sam", undefined);
  await show.endEpisode();
  const [{ challenges, cast }] = filedSummaries(show.state);
  expect(challenges).toMatchObject([{ winners: ["red"], losers: ["blue"] }]);
  expect(cast).toMatchObject([
    { name: "ann", sentiment: 2, triumphs: 1 },
    { name: "bo", sentiment: 0, triumphs: 0, conflicts: [] },
    { name: "cy", fate: "won", conflicts: ["Bossy"] },
    { name: "rex", fate: "safe" },
    { name: "sam", fate: "out" },
  ]);
});

test("ended episodes leave only their summaries behind, and one that cannot be read is passed over", async () => {
  const show = new Season();
  await show.host("openVote");
  await show.cast("ann", "against", "bo");
  await show.ceremony();
  await show.endEpisode();
  await show.endScene();
  const { board, secrets } = show.state;
  expect([board.system.votes, secrets.ballots, secrets.envelopes]).toEqual([{}, {}, {}]);
  expect(board.system.episodes[1].length).toBeLessThan(350);
  show.edit("board.system.episodes.0", "{broken");
  expect(show.table).toEqual(["? ann safe in", "? cy risk in", "3 bo out -"]);
});
