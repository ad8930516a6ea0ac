import { describe, expect, test } from "vitest";
import { Season } from "./support/season";

const setRole = (show, role, on = true) => show.run("cy", { type: "setRole", actor: "cy", role, on });
const asked = (show) => show.questions().map(({ question, prompt }) => `${question.kind} ${prompt.to}`);

describe("after elimination", () => {
  test("a Spectator owns the rivals, new ones too, and gives back exactly what was lent", async () => {
    const show = new Season().withTeams();
    show.edit("actors.rex.ownership.cy", 1);
    const levels = (...ids) => ids.map((id) => show.actor(id).ownership.cy);
    expect(await show.refusal("cy", { type: "setRole", actor: "cy", role: "spectator", on: true })).toBe(
      "Exit.Playing",
    );
    await show.host("eliminate", { actor: "cy" });
    await setRole(show, "ghost");
    expect(levels("rex", "sam")).toEqual([1, undefined]);
    await setRole(show, "spectator");
    show.add("tam", "rival");
    await show.endScene();
    expect(levels("rex", "sam", "tam", "ann")).toEqual([3, 3, 3, undefined]);
    await show.host("promoteRival", { actor: "tam", player: "cy" });
    await setRole(show, "spectator", false);
    expect(levels("rex", "sam", "tam")).toEqual([1, undefined, 3]);
    await setRole(show, "spectator");
    show.edit("actors.cy", undefined);
    await show.endScene();
    expect(levels("rex", "sam")).toEqual([1, undefined]);
  });

  test("marking one's own sheet as eliminated gives no rights over rivals", async () => {
    const show = new Season().withTeams();
    show.edit("actors.cy.system.status", "eliminated");
    expect(await show.refusal("cy", { type: "setRole", actor: "cy", role: "spectator", on: true })).toBe(
      "Exit.Playing",
    );
  });

  test("winning a Rejoin Challenge brings someone back, once, and undoing it sends them out again", async () => {
    const show = new Season().withTeams();
    for (const actor of ["bo", "cy"]) await show.host("eliminate", { actor });
    await setRole(show, "spectator");
    await show.endEpisode();
    await show.undo(await show.challenge("contest", "rejoin", { bo: 1, cy: 2 }));
    expect(show.status("cy")).toBe("eliminated");
    await show.host("closeChallenge", { challenge: Object.keys(show.state.board.system.challenges)[0] });
    expect([show.status("bo"), show.status("cy")]).toEqual(["eliminated", "playing"]);
    expect(show.actor("rex").ownership.cy).toBeUndefined();
    expect(show.table).toContain("? cy out back");
    await show.host("eliminate", { actor: "cy" });
    expect(show.table.slice(-2)).toEqual(["4 cy out out", "5 bo out -"]);
  });
});

describe("the finale", () => {
  async function finale(decidedBy) {
    const show = new Season().add("di", "contestant").add("rex", "rival");
    expect(await show.refusal("host", { type: "openFinale" })).toBe("Vote.Finalists");
    await show.host("eliminate", { actor: "rex" });
    await show.endEpisode();
    await show.host("eliminate", { actor: "di" });
    await show.host("openFinale", { decidedBy });
    return show;
  }

  test("the jury decides, the challenge breaks a tie, and everyone is placed", async () => {
    const show = await finale("jury");
    expect(await show.refusal("ann", show.ballot("ann", "for", "bo"))).toBe("Vote.NoSay");
    expect(await show.refusal("di", show.ballot("di", "against", "bo"))).toBe("Vote.JuryFor");
    show.hand("di", "feature", "pull-strings");
    await show.cast("di", "for", "ann");
    await show.cast("rex", "for", "bo");
    await show.challenge("contest", "finale", { ann: 1, bo: 2, cy: 3 });
    expect(await show.ceremony()).toEqual(["cy 0 finalist", "ann 1 finalist", "bo 1 winner"]);
    expect(show.vote.tie).toBe("challenge");
    await show.endEpisode();
    expect(show.table).toEqual([
      "1 bo safe winner",
      "2 ann safe finalist",
      "3 cy safe finalist",
      "4 di safe out",
      "5 rex out -",
    ]);
  });

  test("or the challenge decides, and the jury breaks a tie", async () => {
    const show = await finale("challenge");
    await show.cast("di", "for", "cy");
    expect(await show.refusal("host", { type: "closeVote", vote: show.vote.id })).toBe("Vote.NoChallenge");
    await show.challenge("contest", "finale", { ann: 2, bo: 1, cy: 2 });
    expect([await show.ceremony(), show.vote.tie]).toEqual([
      ["bo 0 finalist", "ann 0 finalist", "cy 1 winner"],
      "jury",
    ]);
  });

  test("finalists who are level share a placing, which shows only with the crown", async () => {
    const show = await finale("jury");
    await show.cast("di", "for", "bo");
    await show.close();
    await show.reveal();
    expect(show.vote.places).toMatchObject([{ name: "cy", rank: 3 }]);
    await show.reveal();
    expect(show.table.slice(0, 4)).toEqual([
      "1 bo safe winner",
      "2 ann safe finalist",
      "2 cy safe finalist",
      "4 di safe out",
    ]);
  });

  test("Emotional Resolution is offered to those who ever ended a Tier 3 Conflict", async () => {
    const show = await finale("jury");
    for (const [id, tier] of Object.entries({ di: 3, ann: 2 })) {
      show.hand(id, "feature", "emotional-resolution");
      show.mend(id, tier);
    }
    expect((await show.ceremony({ picked: ["cy"] })).at(-1)).toBe("cy 0 winner");
    expect(asked(show)).toEqual(["ownEnding di"]);
    await show.answer("di", "yes", "I open a bakery.");
    expect(Object.values(show.actor("di").system.questions)[0].answer.reply).toBe("I open a bakery.");
  });
});

describe("features", () => {
  test("Pull Strings counts twice, and Fan Club ignores one vote against", async () => {
    const show = new Season();
    show.hand("ann", "feature", "pull-strings");
    for (const id of ["bo", "cy"]) show.hand(id, "feature", "fan-club");
    await show.host("openVote");
    await show.cast("ann", "against", "bo");
    await show.cast("cy", "against", "bo");
    await show.cast("bo", "for", "cy");
    expect(await show.ceremony()).toEqual(["cy 2 safe", "ann 0 risk", "bo -4 out"]);
  });

  test("Fan Favourite buys immunity once a season, and costs nothing once the vote is counted", async () => {
    const show = new Season();
    await show.award({ ann: 10, bo: 6, cy: 7 });
    const use = (actor) => ({ type: "useAbility", actor, item: show.item(actor, "fan-favourite").id, effect: 0 });
    for (const id of ["ann", "bo"]) show.hand(id, "feature", "fan-favourite");
    await show.host("openVote");
    await show.run("ann", use("ann"));
    expect(await show.refusal("ann", use("ann"))).toBe("Limit");
    await show.close();
    expect(await show.refusal("bo", use("bo"))).toBe("Feature.Timing.beforeCeremony");
    await show.reveal();
    await show.reveal();
    expect(show.read).toEqual(["ann 5 immune", "cy 7 risk", "bo 6 out"]);
  });

  test("In Their Place swaps a teammate's exit, with consent, once a season", async () => {
    const show = new Season().withTeams();
    for (const id of ["ann", "rex"]) show.hand(id, "feature", "in-their-place");
    await show.award({ ann: 2, bo: 1 });
    await show.host("openVote", { team: "red" });
    await show.ceremony();
    expect(asked(show)).toEqual(["substitute ann"]);
    await show.answer("ann");
    expect([asked(show), show.status("ann")]).toEqual([["substituteConsent cy"], "playing"]);
    await show.answer("cy");
    expect(show.read).toEqual(["ann 2 out", "bo 1 risk", "cy 0 risk"]);
    expect([show.status("ann"), show.status("cy")]).toEqual(["eliminated", "playing"]);
    expect(show.actor("cy").system.levelsWaiting).toBe(1);
    await show.host("bringBack", { actor: "ann" });
    await show.host("eliminate", { actor: "bo" });
    expect(asked(show)).toEqual([]);
  });

  test.each([false, true])("Last Laugh lands on the next episode (answered in it: %s)", async (isLate) => {
    const show = new Season();
    show.hand("cy", "feature", "last-laugh");
    await show.host("eliminate", { actor: "cy" });
    if (isLate) await show.endEpisode();
    await show.answer("cy", "bo");
    if (!isLate) {
      expect(show.sentiment("bo")).toBe(0);
      await show.endEpisode();
    }
    expect(show.sentiment("bo")).toBe(-3);
    expect(Object.values(show.state.board.system.spotlights)).toMatchObject([{ actor: "bo", period: 2 }]);
  });
});
