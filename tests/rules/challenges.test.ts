import { describe, expect, test } from "vitest";
import { purposeIn } from "../../src/rules/challenges/rolls";
import { library, toHost } from "./support/show";
import { Stage } from "./support/stage";

const EVERYONE = ["ann", "bo", "cy", "rex", "roy", "rue"];

async function started(brief) {
  const show = new Stage();
  await show.start(brief);
  return show;
}

const figures = (show, user) => show.standings(user).map(({ total, sealed, odds }) => ({ total, sealed, odds }));

describe("a request", () => {
  test("sets the Difficulty and the circumstances, whatever the roller sends, and takes one roll each", async () => {
    const show = new Stage();
    await show.give("ann", "leg");
    await show.start({ attributes: ["physical"], difficulty: 3, circumstances: ["Using Legs"] });
    const roll = { type: "rollCheck", actor: "ann", attribute: "physical", purpose: purposeIn(show.challenge) };
    expect(await show.refusal("ann", { ...roll, attribute: "social" })).toBe("Challenge.Attribute");
    expect(await show.refusal("host", { ...roll, actor: "rex" })).toBe("Challenge.NotIn");
    await show.enter("ann", [6, 6, 6, 1]);
    expect(show.result("ann")).toEqual({ successes: 2, outcome: "failure" });
    expect(await show.refusal("ann", roll)).toBe("Challenge.Rolled");
    expect(await show.refusal("ann", { type: "startChallenge", difficulty: 2 })).toBe("HostOnly");
  });

  test("closes by itself, and Spotlight Seeker follows a later correction", async () => {
    const show = await started({ difficulty: 1 });
    show.grant("ann", "spotlight-seeker");
    await show.enter("ann", [6, 1]);
    await show.enter("bo", [3, 1]);
    await show.enter("cy", [2, 1]);
    expect(show.awaited()).toEqual(["bo conversion"]);
    await show.convert("bo");
    expect(show.outcome).toMatchObject({ winners: ["ann"], losers: ["bo", "cy"] });
    expect(show.sentiment("ann")).toBe(1);
    await show.run("host", { type: "veto", ...show.on("ann") });
    expect(show.sentiment("ann")).toBe(0);
    expect(show.outcome.winners).toEqual([]);
  });

  test("Spotlight Seeker earns nothing beside another success", async () => {
    const show = await started({ difficulty: 1, entrants: ["ann", "bo"] });
    show.grant("ann", "spotlight-seeker");
    await show.enter("ann", [6, 1]);
    await show.enter("bo", [6, 1]);
    expect([show.challenge.open, show.sentiment("ann")]).toEqual([false, 0]);
  });

  test("keeps a secret Difficulty and blind dice from the players until it closes", async () => {
    const views = [];
    for (const [difficulty, faces] of [
      [2, [6, 6, 1]],
      [7, [1, 2, 1]],
    ]) {
      const show = await started({ difficulty, secretDifficulty: true, blind: true });
      await show.enter("ann", faces);
      const { board, actors } = show.played;
      views.push([board, actors, figures(show, "ann"), show.seenBy("ann").confided]);
      await show.close();
      expect(show.latest("ann")).toMatchObject({ difficulty, blind: null });
      expect(show.outcome.winners).toEqual(difficulty === 2 ? ["ann"] : []);
    }
    expect(views[0]).toEqual(views[1]);
  });
});

describe("a contest", () => {
  const duel = { format: "contest", entrants: ["ann", "bo"] };

  test("is won by more Successes, and only the winner is critical", async () => {
    const show = new Stage({ settings: { criticalsBeatAny: true } });
    await show.start(duel);
    await show.enter("ann", [6, 6]);
    await show.enter("bo", [5, 5, 5]);
    await show.close();
    expect(show.outcome).toMatchObject({ winners: ["bo"], losers: ["ann"], ranking: ["bo", "ann"] });
    expect([show.result("ann").outcome, show.result("bo").outcome]).toEqual(["failure", "criticalSuccess"]);
    await show.run("host", { type: "veto", ...show.on("bo") });
    expect(show.outcome.winners).toEqual(["ann"]);
    expect([show.sentiment("ann"), show.sentiment("bo")]).toEqual([2, 0]);
  });

  test("on a tie, only those who tied roll again, and then the Host may pick", async () => {
    const show = await started({ format: "contest" });
    await show.enter("ann", [6, 6]);
    await show.enter("bo", [6, 6]);
    await show.enter("cy", [6, 1]);
    await show.close();
    expect([show.outcome, show.sentiment("ann")]).toEqual([undefined, 0]);
    await show.act("host", "breakTie");
    expect(show.awaited()).toEqual(["ann roll", "bo roll"]);
    await show.enter("ann", [6, 1]);
    await show.enter("bo", [5, 1]);
    await show.close();
    expect(await show.refused("host", "breakTie", { side: "cy" })).toBe("Challenge.NoTie");
    await show.act("host", "breakTie", { side: "bo" });
    expect(show.outcome).toMatchObject({ winners: ["bo"], ranking: ["bo", "ann", "cy"] });
    expect([show.result("ann").outcome, show.result("bo").outcome]).toEqual(["failure", "success"]);
  });
});

describe("a Group Challenge", () => {
  const group = { format: "group", difficulty: 4 };

  test("has exact odds, which follow the rolls", async () => {
    const show = await started({ ...group, attributes: ["social"] });
    // Four or more of six dice: 73 of 729 at one chance in three, and 496 of 729 at two in three.
    const [{ odds }] = show.standings("bo");
    expect(odds[0]).toBeCloseTo(73 / 729, 12);
    expect(odds[2]).toBeCloseTo(496 / 729, 12);
    await show.enter("ann", [6, 5]);
    await show.enter("bo", [6, 3]);
    // One more is needed: cy rolls it five times in nine, or bo converts.
    const [now] = show.standings("cy");
    expect(now.total).toBe(3);
    expect(now.odds.map((chance) => Math.round(chance * 9))).toEqual([5, 9, 9]);
  });

  test("gives +1 to those who added to a win, and takes it back when a correction turns it into a loss", async () => {
    const show = await started(group);
    await show.enter("ann", [6, 5, 5, 1]);
    await show.enter("bo", [6, 1]);
    await show.enter("cy", [2, 1]);
    expect(show.result("bo").outcome).toBe("success");
    await show.close();
    expect(show.outcome).toMatchObject({ winners: ["ann", "bo", "cy"], winningTeams: ["reds"], losingTeams: [] });
    expect(["ann", "bo", "cy"].map(show.sentiment)).toEqual([1, 1, -2]);
    const veto = await show.run("host", { type: "veto", ...show.on("bo") });
    expect(show.outcome.losingTeams).toEqual(["reds"]);
    expect(["ann", "bo", "cy"].map(show.sentiment)).toEqual([0, 0, -2]);
    await show.undo(veto);
    expect(["ann", "bo", "cy"].map(show.sentiment)).toEqual([1, 1, -2]);
  });

  test.each([
    [3, "Damaged Leg"],
    [4, "Broken Leg"],
  ])("with the failure rule, 1 Success against %i leaves a %s", async (difficulty, conflict) => {
    const show = await started({ ...group, difficulty, hurts: true, entrants: ["ann", "bo"] });
    await show.enter("ann", [6, 1]);
    await show.enter("bo", [1, 1]);
    await show.close();
    await show.act("ann", "takeHarm", { actor: "ann", pick: "leg" });
    expect(show.conflicts("ann")).toEqual([conflict]);
    expect(await show.refused("ann", "takeHarm", { actor: "ann", pick: "arm" })).toBe("Challenge.NoHarm");
    expect(show.awaited()).toEqual(["bo harm"]);
    await show.act("host", "dealHarm");
    expect(show.conflicts("bo")).toHaveLength(1);
    await show.act("host", "correctChallenge", { difficulty: 1 });
    expect([...show.conflicts("ann"), ...show.conflicts("bo")]).toEqual([]);
  });

  test("a feature used after the close counts, and undoing Coordinate reopens what it decided", async () => {
    const show = await started(group);
    for (const key of ["inspire", "coordinate"]) show.grant("cy", key);
    const coordinated = await show.act("cy", "coordinate", { actor: "cy" });
    for (const id of ["ann", "bo"]) await show.enter(id, [6, 1]);
    await show.enter("cy", [1, 1]);
    await show.close();
    expect(show.outcome.winners).toEqual([]);
    await show.run("cy", {
      type: "useAbility",
      actor: "cy",
      item: "inspire",
      effect: 0,
      on: show.on("bo"),
    });
    expect([show.outcome.winners.length, show.sentiment("ann")]).toEqual([3, 1]);
    await show.undo(coordinated);
    expect([show.challenge.open, show.sentiment("ann"), show.destiny("cy")]).toEqual([true, 0, 3]);
  });

  test("a private roll changes nothing for those left out until the close", async () => {
    const show = await started(group);
    const before = figures(show, "bo");
    await show.enter("ann", [6, 6, 6, 6], { whisper: ["ann"] });
    expect(figures(show, "bo")).toEqual(before);
    expect([show.standings("ann")[0].total, show.standings("host")[0].total]).toEqual([4, 4]);
    await show.enter("bo", [1, 1], toHost);
    await show.close();
    expect(show.outcome.winners).toEqual(["ann", "bo"]);
  });

  test("Coordinate lowers the Difficulty by 1 for every 3, once, before the Leader's roll", async () => {
    const show = await started({ ...group, difficulty: 7, entrants: EVERYONE });
    for (const id of ["ann", "bo"]) show.grant(id, "coordinate");
    expect(await show.refused("cy", "coordinate", { actor: "cy" })).toBe("NoAbility");
    await show.act("ann", "coordinate", { actor: "ann" });
    expect([show.standings()[0].target, show.destiny("ann")]).toEqual([5, 2]);
    expect(await show.refused("ann", "coordinate", { actor: "ann" })).toBe("Challenge.Used");
    await show.enter("bo", [6, 6, 6, 6]);
    expect(await show.refused("bo", "coordinate", { actor: "bo" })).toBe("Challenge.Rolled");
    await show.enter("ann", [6, 6]);
    await show.enter("cy", [1, 1]);
    await show.close();
    // Only three took part in the end, so it took 6.
    expect(show.outcome.winners).toHaveLength(3);
  });

  describe("Hidden Hand", () => {
    async function hidden(faces) {
      const show = await started({ ...group, difficulty: 3 });
      show.grant("ann", "hidden-hand");
      await show.enter("ann", faces, { hidden: true });
      await show.enter("bo", [6, 1]);
      return show;
    }

    test("shows its dice to its owner alone, and nothing public varies with them", async () => {
      const [high, low] = [await hidden([6, 6, 3]), await hidden([1, 1, 2])];
      expect(Object.values(high.seenBy("ann").confided.dice)).toEqual([[{ face: 6 }, { face: 6 }, { face: 3 }]]);
      expect(high.seenBy("bo").confided.dice).toEqual({});
      expect(high.played.actors).toEqual(low.played.actors);
      expect(figures(high, "bo")).toEqual(figures(low, "bo"));
      expect(await high.refusal("ann", { type: "convert", ...high.on("ann"), steps: ["leg"] })).toBe(
        "Check.NoConversion",
      );
      const purpose = purposeIn(high.challenge, true);
      expect(await high.refusal("cy", { type: "rollCheck", actor: "cy", attribute: "social", purpose })).toBe(
        "NoAbility",
      );
    });

    test("once added it counts, and can be converted", async () => {
      const show = await hidden([6, 3, 1]);
      await show.act("ann", "playHand", { actor: "ann", add: true });
      await show.convert("ann", "leg");
      expect(show.standings("cy")[0]).toMatchObject({ total: 3, sealed: 0 });
    });

    test("withheld it adds and earns nothing, and undecided it is added", async () => {
      const [withheld, undecided] = [await hidden([6, 6, 6]), await hidden([6, 6, 6])];
      await withheld.act("ann", "playHand", { actor: "ann", add: false });
      for (const show of [withheld, undecided]) await show.close();
      expect([withheld.outcome.winners, withheld.sentiment("ann")]).toEqual([[], 0]);
      expect([undecided.outcome.winners, undecided.sentiment("ann")]).toEqual([["ann", "bo"], 3]);
    });

    test("does not let its owner see a roll that is blind anyway", async () => {
      const show = await started({ ...group, blind: true });
      show.grant("ann", "hidden-hand");
      await show.enter("ann", [6, 6], { hidden: true });
      await show.act("ann", "playHand", { actor: "ann", add: true });
      expect([show.seenBy("ann").confided.dice, show.latest("ann").dice]).toEqual([{}, []]);
    });
  });

  test("a Tier 3 Conflict starts one at its Resolve Number, for its holder's team", async () => {
    const show = new Stage();
    await show.give("bo", "idiocy", 2);
    const command = { type: "challengeConflict", actor: "bo", item: show.item("bo", "idiocy").id };
    expect(await show.refusal("host", command)).toBe("Challenge.NoResolve");
    await show.give("bo", "idiocy");
    await show.run("host", command);
    expect(show.challenge).toMatchObject({ format: "group", difficulty: 10 });
    expect(Object.keys(show.challenge.entrants)).toEqual(["bo", "ann", "cy"]);
  });
});

describe("a race", () => {
  const race = { format: "race", entrants: EVERYONE, stakes: "elimination" };

  test("needs equal numbers unless the Host allows otherwise", async () => {
    const show = new Stage();
    const brief = { ...race, type: "startChallenge", entrants: ["ann", "rex", "roy"] };
    expect(await show.refusal("host", brief)).toBe("Challenge.Uneven");
    expect(await show.refusal("host", { ...brief, entrants: ["ann", "bo"] })).toBe("Challenge.Alone.race");
    expect(await show.refusal("host", { ...brief, uneven: true })).toBe("accepted");
  });

  test("is lost by the lowest total, and its odds are those of a higher one", async () => {
    const show = await started({ ...race, entrants: ["ann", "rex"], attributes: ["social"] });
    // Two dice each: 4/9 × 4/9 for one against none, and 1/9 × 8/9 for two against fewer.
    expect(show.standings()[0].odds[0]).toBeCloseTo(24 / 81, 12);
    await show.rig(6, 5).act("host", "rollEntrants");
    await show.enter("ann", [6, 1]);
    await show.close();
    expect(show.outcome).toMatchObject({ stakes: "elimination", losingTeams: ["reds"], winners: ["rex"] });
  });

  test("gives both teams' odds from one assumption: rivals convert by temper", async () => {
    const show = new Stage();
    show.edit("actors.blues.system.temper", "all");
    await show.start({ ...race, entrants: ["ann", "rex"], attributes: ["social"] });
    // None, one or two Successes: 4, 4 and 1 in 9 as rolled, and 1, 4 and 4 converting all. A tie is 24 in 81.
    const [reds, blues] = show.standings().map(({ odds }) => odds.map((chance) => Math.round(chance * 81)));
    expect([reds[0], reds[2]]).toEqual([9, 24]);
    expect(blues).toEqual([48, 48, 48]);
  });

  test("of three teams has one loser, and its odds are those of not coming last", async () => {
    const show = new Stage().add("greens", "team", { temper: "never" });
    show.edit("actors.rue.system.team", "greens");
    await show.start({ ...race, entrants: ["ann", "rex", "rue"], attributes: ["social"] });
    await show.rig(6, 6, 1, 1).act("host", "rollEntrants");
    expect(show.standings()[0].odds[0]).toBeCloseTo(5 / 9, 12);
    await show.enter("ann", [6, 1]);
    await show.close();
    expect(show.outcome).toMatchObject({
      winningTeams: ["blues"],
      losingTeams: ["greens"],
      ranking: ["rex", "ann", "rue"],
    });
  });

  test.each([
    ["never", 0],
    ["one", 3],
    ["all", 6],
  ])("rivals whose temper is %s convert %i of 6 Partials, with no cards of their own", async (temper, total) => {
    const show = await started(race);
    await show.run("host", { type: "setTemper", team: "blues", temper });
    await show.rig(3, 4, 3, 4, 3, 4).act("host", "rollEntrants");
    expect(show.standings()[1].total).toBe(total);
    expect(["rex", "roy", "rue"].flatMap(show.conflicts)).toHaveLength(total);
    expect(show.latest("rex")).toMatchObject({ open: false, on: show.challenge.id });
    expect(await show.refused("host", "rollEntrants")).toBe("Challenge.AllRolled");
  });

  test("goes on when a team, a rival and a contestant are deleted, and someone is away", async () => {
    const show = await started(race);
    await show.enter("ann", [6, 6, 1]);
    for (const id of ["blues", "rex", "bo"]) show.edit(`actors.${id}`, undefined);
    show.edit("actors.cy.system.away", true);
    expect(show.awaited()).toEqual(["roy roll", "rue roll"]);
    await show.rig(6, 1, 1, 1).act("host", "rollEntrants");
    await show.close();
    expect(show.outcome).toMatchObject({ participants: ["ann", "roy", "rue"], losingTeams: ["blues"] });
    show.edit("actors.ann", undefined);
    await show.run("host", { type: "veto", ...show.on("roy") });
    expect(show.outcome.winners).toEqual(["ann"]);
  });

  test("undoing its start undoes its rolls, and undoing an excuse does not", async () => {
    const show = new Stage();
    const before = show.played;
    const start = await show.start(race);
    const excuse = await show.act("host", "setEntrant", { actor: "cy", takesPart: false });
    await show.enter("ann", [6, 6]);
    await show.undo(excuse);
    expect(show.standings()[0].total).toBe(2);
    await show.rig(6, 1, 1, 1, 1, 1).act("host", "rollEntrants");
    await show.close();
    await show.undo(start);
    expect(show.played).toEqual(before);
  });
});

test("the end of an episode closes an open challenge, and the next one prunes it", async () => {
  const show = await started({ format: "group", difficulty: 2, secretDifficulty: true, blind: true });
  await show.enter("ann", [6, 6]);
  await show.endEpisode();
  expect(show.challenge).toMatchObject({ open: false, difficulty: 2, entrants: { ann: { scores: [2] } } });
  await show.endScene();
  expect([show.challenge, show.state.secrets.difficulties]).toEqual([undefined, {}]);
});

test("the seven ready challenges start at the book's Difficulties, with prompts and fallout", async () => {
  const show = new Stage();
  const found = {};
  for (const template of Object.keys(library.challenge)) {
    await show.start({ template });
    const { format, difficulty, prompts, fallout } = show.challenge;
    expect(prompts.length && fallout).toBeTruthy();
    found[template] = `${format} ${difficulty}`;
  }
  expect(found).toEqual({
    speech: "solo 3",
    realization: "solo 5",
    betrayal: "solo 4",
    meltdown: "group 7",
    "win-back": "group 6",
    "hosts-trap": "group 8",
    alliance: "group 6",
  });
});

test("nobody waits for the roll or the Conflict of someone who has gone home", async () => {
  const show = new Stage();
  await show.start({ format: "group", difficulty: 2, hurts: true });
  await show.run("host", { type: "eliminate", actor: "cy" });
  expect(show.awaited()).toEqual(["ann roll", "bo roll"]);
  await show.enter("ann", [1, 1]);
  await show.enter("bo", [1, 1]);
  await show.close();
  await show.run("host", { type: "eliminate", actor: "bo" });
  expect(show.awaited()).toEqual(["ann harm"]);
});
