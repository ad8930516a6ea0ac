import { describe, expect, test } from "vitest";
import { rules } from "../../../src/guests/storypath/rules/game";
import { defenseOf, isTakenOut } from "../../../src/guests/storypath/rules/health";
import { actingIn, lineupOf } from "../../../src/guests/storypath/rules/initiative";
import { recordsOf } from "../../../src/rules/engine/records";
import { canSee } from "../../../src/rules/engine/world";
import { hits, ROLL, skills, Story } from "./support";

const initiative = { aim: "initiative", subject: "fight" };
const attack = (targets, more) => ({ aim: "attack", skill: "closeCombat", attribute: "might", targets, ...more });
const start = (story) => story.run("host", { type: "startRound", fight: "fight", round: 1 });
const acting = (story) => actingIn(story.state).id;
const coming = (story) => lineupOf(story.state).coming.map(({ id }) => id);
const strike = (story, actor, shares) => story.onLast(actor, { type: "strike", shares });

test("the preview's fight against a mob", async () => {
  const story = new Story({
    ann: {
      attributes: { might: 4 },
      skills: skills({ closeCombat: 4, aim: 2, athletics: 2 }),
      defenses: { closeCombat: 3 },
    },
    bo: { attributes: { might: 3 }, skills: skills({ closeCombat: 3, athletics: 2 }) },
    mob: { role: "mob", vitality: 14, attributes: { might: 4 }, skills: skills({ closeCombat: 4 }) },
  });
  story.give("ann", "pistol").give("bo", "grow", "storypathPower", { when: "grown", effects: [{ kind: "scale" }] });
  await story.roll("ann", hits(4, 4), initiative);
  await story.roll("bo", hits(3, 4), initiative);
  await story.roll("mob", hits(1, 2), initiative);
  await start(story);
  expect(coming(story)).toEqual(["ann", "bo", "mob"]);

  // From Close to Engaged without a roll, and all four successes into damage.
  await story.roll("ann", hits(4, 8), attack(["mob"]));
  expect(story.state.board.system.ranges).toEqual({ ann_mob: { band: "engaged" } });
  await strike(story, "ann");
  await story.act("ann", { type: "endTurn" });
  await story.roll("bo", hits(3, 6), attack(["mob"]));
  await strike(story, "bo");
  expect([story.of("mob").system.stress, story.questions()]).toEqual([7, []]);
  await story.act("bo", { type: "endTurn", next: "ann" });

  // The preview has 3 successes miss Defense 3. Here meeting it hits. A mob's narrow hit only hinders.
  await story.roll("mob", hits(5, 8), attack(["ann", "bo"]));
  expect(await story.whyOnLast("mob", { type: "strike", shares: { ann: 3, bo: 3 } })).toBe("Shares");
  await strike(story, "mob", { ann: 3, bo: 2 });
  for (const { system } of [story.of("ann"), story.of("bo")])
    expect([system.stress, Object.values(system.setups)]).toMatchObject([0, [{ kind: "complication", amount: 1 }]]);
  await story.act("mob", { type: "endTurn" });

  expect([story.state.board.system.fight.round, acting(story)]).toEqual([2, "ann"]);
  await story.roll("ann", hits(3, 4), attack(["mob"], { skill: "aim", attribute: "dexterity", items: ["pistol"] }));
  expect(story.reading("ann").successes).toBe(5);
  await strike(story, "ann");
  expect(story.of("mob").system.stress).toBe(11);
  await story.roll("bo", hits(2, 6), attack(["mob"], { items: ["grow"] }));
  expect(story.reading("bo").successes).toBe(4);
  // Each has bought off the mob's Complication with one success.
  await strike(story, "bo");
  expect(isTakenOut(story.of("mob"))).toBe(true);
  expect(await story.why("ann", { ...ROLL, ...attack(["mob"]) })).toBe("TakenOut");
});

describe("initiative", () => {
  async function fight() {
    const fast = { skills: skills({ athletics: 3 }) };
    const story = new Story({ ann: fast, bo: fast, cy: fast, di: fast, foe: { ...fast, role: "foe" } });
    for (const [actor, count] of Object.entries({ ann: 4, foe: 3, bo: 2, cy: 1 }))
      await story.roll(actor, hits(count, 5), initiative);
    await start(story);
    return story;
  }

  test("whoever acted picks for their side's next slot, and the last picks the next round's first", async () => {
    const story = await fight();
    expect(await story.why("bo", { type: "endTurn" })).toBe("NotTurn");
    for (const next of ["ann", "foe"]) expect(await story.why("ann", { type: "endTurn", next })).toBe("BadPick");
    await story.act("ann", { type: "endTurn", next: "cy" });
    expect(coming(story)).toEqual(["foe", "cy", "bo"]);
    await story.act("foe", { type: "endTurn" });
    await story.act("cy", { type: "endTurn" });
    const ended = await story.act("bo", { type: "endTurn", next: "cy" });
    expect(coming(story)).toEqual(["cy", "foe", "ann", "bo"]);
    await story.undo(ended, "bo");
    expect([story.state.board.system.fight.round, coming(story)]).toEqual([1, ["bo"]]);
  });

  test("a latecomer interrupts nobody, the Taken Out lose their slot, and nobody rolls twice", async () => {
    const story = await fight();
    await story.act("ann", { type: "endTurn", next: "cy" });
    await story.roll("di", hits(5, 5), initiative);
    await story.act("cy", { type: "setStress", stress: 3 });
    expect(coming(story)).toEqual(["foe", "di", "bo"]);
    expect(await story.why("di", { ...ROLL, ...initiative })).toBe("HasSlot");
    story.edit("actors.foe", undefined);
    expect(acting(story)).toBe("di");
  });

  test.each([
    [0, false, "ann"],
    [0, true, "foe"],
    [1, true, "ann"],
  ])("ties go to traits, then to the Storyguide's preference", async (athletics, storyguideWinsTies, first) => {
    const story = new Story({ foe: { role: "foe" }, ann: { skills: skills({ athletics }) } }, { storyguideWinsTies });
    await story.roll("foe", hits(1, 2), initiative);
    await story.roll("ann", hits(1, 2 + athletics), initiative);
    expect(coming(story)[0]).toBe(first);
  });
});

describe("harm", () => {
  const harm = (story, amount) => story.run("host", { type: "harm", actor: "ann", amount });
  const choices = (story) => story.questions()[0].prompt.choices.map(({ id }) => id);

  test("Defense is the higher of the two, with Edges", () => {
    const story = new Story({ ann: { defenses: { closeCombat: 1, dodge: 3 } } });
    expect(defenseOf(story.of("ann"))).toBe(3);
    expect(defenseOf(story.give("ann", "feet").of("ann"))).toBe(4);
  });

  test("the track is 1, 1, 2, 2 and 4 with three stress boxes, and then a character is Taken Out", async () => {
    const story = new Story();
    await harm(story, 12);
    expect(await story.refusal("ann", { type: "withdraw", question: story.questions()[0].question.id })).toBe(
      "NotOwner",
    );
    for (const severity of ["4", "2", "2", "1"]) await story.answer("ann", severity);
    expect(choices(story)).toEqual(["1", "stress"]);
    await story.answer("ann", "1");
    expect([story.of("ann").system.stress, isTakenOut(story.of("ann"))]).toEqual([2, false]);
    await harm(story, 1);
    expect(await story.why("ann", ROLL)).toBe("TakenOut");
    expect(await story.why("ann", { type: "setStress", stress: 4 })).toBe("Number");
  });

  test("Injuries add to the Difficulty, unless they have no bearing or an Edge ignores them", async () => {
    const story = new Story();
    await harm(story, 2);
    expect(choices(story)).toEqual(["2", "4", "1", "stress"]);
    await story.answer("ann", "2", "Cracked ribs");
    const needed = async (options) => (await story.roll("ann", hits(2, 2), options)) && story.reading("ann").needed;
    expect(await needed()).toBe(3);
    expect(await needed({ spared: Object.keys(story.of("ann").system.injuries) })).toBe(1);
    story.give("ann", "jaw");
    expect(await needed()).toBe(2);
  });

  test("a mob wounds a hero by beating Defense by 3, and Stunts come out of the damage", async () => {
    const story = new Story({ ann: {}, mob: { role: "mob", skills: skills({ closeCombat: 3 }) } });
    await story.roll("mob", hits(5, 5), attack(["ann"]));
    await story.onLast("mob", { type: "buyStunt", stunt: "detail", note: "They howl." });
    await strike(story, "mob");
    expect(story.questions("ann")[0].question.data.amount).toBe(4);
    expect(await story.whyOnLast("mob", { type: "strike" })).toBe("Settled");
  });
});

test("range limits attacks, and crossing more than one band takes a roll", async () => {
  const story = new Story({ ann: {}, foe: { role: "foe" } });
  await story.act("foe", { type: "move", other: "ann", band: "distant" });
  expect(await story.why("ann", { ...ROLL, ...attack(["foe"]) })).toBe("OutOfReach");
  expect(await story.why("ann", { type: "move", other: "foe", band: "close" })).toBe("OneBand");
  await story.act("ann", { type: "move", other: "foe", band: "far" });
  await story.roll("ann", hits(2, 2));
  await story.onLast("ann", { type: "buyStunt", stunt: "closer", target: "foe" });
  await story.roll("ann", hits(1, 2), attack(["foe"]));
  expect(story.reading("ann").outcome).toBe("success");
});

test("a token's bar shows the stress boxes that are still empty", () => {
  const story = new Story({ ann: { vitality: 5, stress: 2 } });
  expect(rules.barOf(story.state, story.of("ann"))).toEqual({ value: 3, max: 5 });
});

test("the log keeps an unseen foe's Skills and Items from the players", async () => {
  const story = new Story({ ann: {}, spy: { role: "foe" } });
  story.edit("actors.spy.ownership", { default: 0 });
  for (const actor of ["ann", "spy"]) {
    await story.act(actor, { type: "setSkill", skill: "aim", dots: 4 });
    await story.act(actor, { type: "addItem", itemType: "storypathGear", name: "Rifle" });
  }
  const shown = recordsOf(story.state).filter(({ audience }) => canSee(story.state.users.bo, audience));
  expect(shown.map(({ holder }) => holder)).toEqual(["ann", "ann"]);
});
