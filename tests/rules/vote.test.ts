import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { rules } from "../../src/rules/game";
import { isImmune } from "../../src/rules/vote/immunity";
import { ceremonyOffers, preVotePick } from "../../src/rules/vote/offers";
import { awaitedVoters } from "../../src/rules/vote/votes";
import { Season } from "./support/season";

const awaited = (show) => awaitedVoters(show.state).map(({ id }) => id);
const offers = (show) => ceremonyOffers(show.state).map(({ team, sentiment }) => [team, sentiment]);

async function voting(sentiment = {}, options = {}) {
  const show = new Season(options);
  await show.award(sentiment);
  await show.host("openVote");
  return show;
}

describe("ballots", () => {
  test("are refused with the reason, and nothing is stored", async () => {
    const show = new Season().add("rex", "rival").add("di", "contestant", { status: "eliminated" });
    await show.host("openVote");
    expect(await show.refusal("ann", show.ballot("ann", "for", "ann"))).toBe("Vote.Self");
    expect(await show.refusal("ann", show.ballot("bo", "for", "cy"))).toBe("NotOwner");
    expect(await show.refusal("ann", show.ballot("ann", "for", "di"))).toBe("Vote.Target");
    expect(await show.refusal("di", show.ballot("di", "for", "ann"))).toBe("Vote.NoSay");
    expect(await show.refusal("host", show.ballot("rex", "for", "ann"))).toBe("Vote.NoSay");
    expect(await show.refusal("ann", { type: "closeVote", vote: show.vote.id })).toBe("HostOnly");
    expect(await show.refusal("host", { type: "openVote" })).toBe("Vote.Live");
    expect(await show.refusal("host", { type: "endEpisode" })).toBe("Vote.Live");
    expect(show.state.secrets.ballots).toEqual({});
  });

  test("five at once all count, a second replaces the first, and none is taken after the close", async () => {
    const show = new Season().add("di", "contestant").add("ed", "contestant");
    await show.host("openVote");
    await Promise.all(
      ["ann", "bo", "cy", "di"].map((id) => show.cast(id, "against", "ed")).concat(show.cast("ed", "for", "bo")),
    );
    await show.cast("ann", "against", "cy");
    await show.close();
    expect(await show.refusal("bo", show.ballot("bo", "for", "ed"))).toBe("Vote.Not.voting");
    await show.reveal({ hurry: true });
    await show.reveal();
    expect(show.read).toEqual(["bo 2 safe", "ann 0 safe", "di 0 safe", "cy -2 risk", "ed -6 out"]);
  });

  test("who has voted is public, nobody waits for the away, and a player is told only their own", async () => {
    const show = await voting();
    show.edit("actors.cy.system.away", true);
    expect(awaited(show)).toEqual(["ann", "bo"]);
    await show.cast("ann", "against", "bo");
    await show.run("host", show.ballot("cy", "for", "bo"));
    expect(awaited(show)).toEqual(["bo"]);
    const told = (id) => Object.values(rules.confides(show.state, show.state.users[id]).ballots);
    expect(told("ann")).toMatchObject([{ target: "bo", sign: -1 }]);
    expect(told("bo")).toEqual([]);
  });

  test("nothing public varies with the ballots until a place is read out", async () => {
    const publicAfter = async (stance, target, again) => {
      const show = await voting({ ann: 9, bo: 1 });
      await show.cast("ann", stance, target);
      await show.cast("ann", stance, again);
      await show.close();
      const { board, actors } = show.state;
      const hide = (key, value) => (key === "box" && value ? value.data.length : key === "vault" ? null : value);
      // The first write of the vault names its key, and each key is drawn at random.
      return JSON.stringify({ board, actors }, hide) + Object.values(board.system.vault)[0].length;
    };
    expect(await publicAfter("for", "bo", "bo")).toBe(await publicAfter("against", "cy", "bo"));
  });

  test("a player takes back their own until the vote closes", async () => {
    const show = await voting({ bo: 1, cy: 2 });
    await show.undo(await show.cast("ann", "against", "bo"), "ann");
    expect(awaited(show)).toContain("ann");
    const ballot = await show.cast("ann", "for", "bo");
    await show.close();
    expect(await show.refusal("ann", { type: "undo", command: ballot })).toBe("Undo.Answered");
  });

  test("those sealed in another browser are never counted as blank", async () => {
    const show = await voting({ bo: 1, cy: 2 });
    await show.cast("ann", "against", "cy");
    show.edit("secrets.ballots", {});
    expect(await show.refusal("host", { type: "closeVote", vote: show.vote.id })).toBe("Vote.Locked");
    expect(await show.ceremony({ skip: true })).toEqual(["cy 2 safe", "bo 1 risk", "ann 0 out"]);
  });
});

describe("standings", () => {
  test("add Sentiment as read, votes, modifiers, and the shadow tally if the Host opts in", async () => {
    const show = await voting({ ann: 5, bo: 1, cy: 3 }, { settings: { voteValue: 3 } });
    await show.give("ann", "overexposed", 3);
    show.mark("bo", { kind: "voteModifier", amount: 4 });
    await show.cast("bo", "against", "cy");
    show.edit("secrets.shadow.cy", 7);
    expect(await show.ceremony({ shadow: true })).toEqual(["cy 7 safe", "bo 5 risk", "ann 2 out"]);
    expect(show.vote.places[0]).toMatchObject({ sentiment: 3, votes: -3, modifier: 0, shadow: 7 });
  });

  test("are read out safest first, one at a time, and the bottom two together", async () => {
    const show = new Season().add("di", "contestant", { away: true });
    await show.award({ ann: 3, bo: 2, cy: 1, di: -5 });
    await show.host("openVote", { skip: true });
    expect(awaited(show)).toEqual([]);
    await show.close();
    expect(show.read).toEqual([]);
    await show.reveal();
    expect(show.read).toEqual(["di -5 immune"]);
    await show.reveal();
    expect(show.status("cy")).toBe("playing");
    const verdict = await show.reveal();
    expect(show.read).toEqual(["di -5 immune", "ann 3 safe", "bo 2 risk", "cy 1 out"]);
    expect(show.status("cy")).toBe("eliminated");
    await show.undo(verdict);
    expect([show.status("cy"), show.vote.stage, show.read.length]).toEqual(["playing", "revealing", 2]);
  });

  test("a tie goes against the Bland, then the higher Load, then whom the Host picks", async () => {
    const bland = await voting();
    bland.hand("ann", "archetype", "bland");
    await bland.give("bo", "quiet", 2);
    expect([await bland.ceremony(), bland.vote.tie]).toEqual([["cy 0 safe", "bo 0 risk", "ann 0 out"], "bland"]);

    const loaded = await voting();
    await loaded.give("bo", "quiet");
    expect([(await loaded.ceremony()).at(-1), loaded.vote.tie]).toEqual(["bo 0 out", "load"]);

    const level = await voting({ cy: 1 });
    for (const picked of [[], ["cy"], ["ann", "bo"]])
      expect(await level.refusal("host", { type: "closeVote", vote: level.vote.id, picked })).toBe("Vote.Tie");
    expect([(await level.ceremony({ picked: ["ann"] })).at(-1), level.vote.tie]).toEqual(["ann 0 out", "host"]);
  });

  test("several can go, and if all are immune nobody does", async () => {
    const show = new Season().add("di", "contestant");
    await show.award({ ann: 3, bo: 2, cy: 1 });
    expect(await show.refusal("host", { type: "openVote", leaving: 5 })).toBe("Vote.TooMany");
    await show.host("openVote", { leaving: "2" });
    expect(await show.ceremony()).toEqual(["ann 3 safe", "bo 2 risk", "cy 1 out", "di 0 out"]);
    expect(show.table).toEqual(["? ann safe", "? bo risk", "3 cy out", "4 di out"]);
    for (const id of ["ann", "bo"]) show.mark(id, { kind: "immune" });
    expect(await show.ceremony()).toEqual(["ann 3 immune", "bo 2 immune"]);
    expect(await show.refusal("host", { type: "eliminate", actor: "ann" })).toBe("Exit.Immune");
  });

  test("whatever the scores, the lowest who is not immune goes", () =>
    fc.assert(
      fc.asyncProperty(
        fc.uniqueArray(fc.integer({ min: -9, max: 9 }).filter(Boolean), { minLength: 3, maxLength: 3 }),
        fc.subarray(["ann", "bo", "cy"]),
        async ([ann, bo, cy], immune) => {
          const show = await voting({ ann, bo, cy });
          for (const id of immune) show.mark(id, { kind: "immune" });
          await show.ceremony();
          const exposed = Object.entries({ ann, bo, cy }).filter(([id]) => !immune.includes(id));
          const lowest = exposed.sort((a, b) => a[1] - b[1]).slice(0, 1);
          expect(["ann", "bo", "cy"].filter((id) => show.status(id) !== "playing")).toEqual(lowest.map(([id]) => id));
        },
      ),
      { seed: 4, numRuns: 15 },
    ));

  test("deleting a team, a voter or the one who would go blocks nobody", async () => {
    const show = new Season().add("di", "contestant").add("red", "team");
    for (const id of ["ann", "bo", "cy", "di"]) show.edit(`actors.${id}.system.team`, "red");
    await show.award({ ann: 2, bo: 1 });
    await show.host("openVote", { team: "red" });
    await show.cast("di", "against", "ann");
    await show.cast("ann", "against", "di");
    for (const id of ["red", "di"]) show.edit(`actors.${id}`, undefined);
    await show.close();
    show.edit("actors.cy", undefined);
    await show.reveal();
    await show.reveal();
    expect(show.read).toEqual(["ann 2 safe", "bo 1 risk", "cy 0 out"]);
    await show.endEpisode();
  });
});

describe("offers", () => {
  test("the team that lost is offered a ceremony, once, with its sum", async () => {
    const show = new Season().withTeams();
    await show.challenge("race", "elimination", { ann: 1, bo: 1, rex: 2, sam: 2 });
    await show.award({ ann: 3, bo: -1 });
    expect(offers(show)).toEqual([["red", 2]]);
    expect(preVotePick(show.state, "red")).toBeUndefined();
    await show.host("setCompetition", { on: false });
    expect(offers(show)).toEqual([]);
    await show.host("openVote", { team: "red" });
    await show.host("cancelVote");
    expect(offers(show)).toEqual([["red", 2]]);
    await show.host("openVote", { team: "red" });
    await show.ceremony();
    expect(offers(show)).toEqual([]);
  });

  test("the book's rule can be set: the sum must be negative", async () => {
    const show = new Season({ settings: { ceremonyNeedsNegative: true } }).withTeams();
    await show.challenge("race", "elimination", { ann: 1, rex: 2 });
    expect(offers(show)).toEqual([]);
    await show.award({ cy: -1 });
    expect(offers(show)).toEqual([["red", -1]]);
  });

  test("a rival team loses the top name on the Pre-Vote list that is not immune", async () => {
    const show = new Season().withTeams();
    await show.challenge("race", "elimination", { ann: 2, rex: 1 });
    show.edit("secrets.preVote", { sam: 0, rex: 1 });
    expect(preVotePick(show.state, "blue").id).toBe("sam");
    show.mark("sam", { kind: "immune" });
    expect(preVotePick(show.state, "blue").id).toBe("rex");
    await show.host("eliminate", { actor: "rex" });
    expect(offers(show)).toEqual([]);
  });

  test("after the merge the winner is immune, and the Host casts the rivals' votes", async () => {
    const show = new Season().withTeams();
    show.edit("board.system.mergedIn", 1);
    await show.challenge("contest", "elimination", { ann: 1, bo: 2, rex: 1 });
    expect(["ann", "bo"].map((id) => isImmune(show.state, show.actor(id)))).toEqual([false, true]);
    expect(offers(show)).toEqual([["", 0]]);
    await show.host("openVote");
    expect(awaited(show)).toEqual(["ann", "bo", "cy", "rex", "sam"]);
    show.edit("actors.rex.ownership.ann", 3);
    expect(await show.refusal("ann", show.ballot("rex", "for", "ann"))).toBe("Vote.Rival");
    await show.cast("rex", "against", "bo");
    await show.cast("ann", "against", "bo");
    await show.cast("sam", "against", "cy");
    const read = await show.ceremony();
    expect([read[0], read.at(-1)]).toEqual(["bo -4 immune", "cy -2 out"]);
  });
});
