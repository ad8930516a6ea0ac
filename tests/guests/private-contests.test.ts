// A roll that another character answers follows the roll mode, or is refused before anything is paid.
import { describe, expect, test } from "vitest";
import { swaysSeenBy } from "../../src/guests/deathmatch/rules/social";
import { rules as stressRules } from "../../src/guests/stress-profile/rules/game";
import { stored as stress } from "../../src/guests/stress-profile/rules/schema";
import { recordsOf } from "../../src/rules/engine/records";
import { inOrder } from "../../src/rules/engine/schema";
import { canSee, holdersOf } from "../../src/rules/engine/world";
import { Arena } from "../rules/support/arena";
import { MemoryTable } from "../rules/support/memory-table";
import { Saga } from "./roles/saga";
import { ROLL, Story } from "./storypath/support";

const TO_HOST = { whisper: ["host"] };
const BLIND = { whisper: ["host"], blind: true };
const CARDS = ["notes", "questions", "rolls", "checks", "socials"];

/** Every card and line of the log that this user is shown. */
const shownTo = ({ state }, user) =>
  [
    ...holdersOf(state).flatMap(({ system }) => CARDS.flatMap((cards) => Object.values(system[cards] ?? {}))),
    ...recordsOf(state),
  ].filter(({ audience }) => canSee(state.users[user], audience));

const latest = (table, actor, cards) => inOrder(table.state.actors[actor].system[cards]).at(-1).id;

async function criticalScene() {
  const table = new MemoryTable(stress, stressRules);
  for (const id of ["ann", "bo"]) table.add(id, "stressProfile", { losses: 2 });
  await table.run("host", { type: "setScene", scene: "critical" });
  return table;
}

/** `open` is Ann's roll against Bo, and `answer` is his. Each comes with its dice, and Ann wins. */
const GAMES = {
  "a Stress Check": {
    start: criticalScene,
    open: [{ type: "stressCheck", against: "bo" }, []],
    answer: (table) => [{ type: "meetCheck", challenger: "ann", check: latest(table, "ann", "checks") }, [6, 1]],
  },
  "a Social Roll": {
    start: async () => new Arena(),
    open: [{ type: "socialRoll", target: "bo", skill: "deception" }, [15]],
    answer: (table) => [
      { type: "resist", initiator: "ann", social: latest(table, "ann", "socials"), defence: "insight" },
      [2],
    ],
  },
  "a traveller's attack": {
    start: () => Saga.start(),
    open: [{ type: "roll", action: "attack", targets: ["bo"] }, [12]],
    answer: (table) => [{ type: "oppose", ...table.on("ann") }, [1]],
  },
  "a Storypath contest": {
    start: async () => new Story({ ann: {}, bo: {} }),
    open: [{ ...ROLL, opponent: "bo", contested: true }, [9, 9]],
    answer: (table) => [{ ...ROLL, aim: "answer", opponent: "ann", subject: latest(table, "ann", "rolls") }, [2, 2]],
  },
};

describe.each(Object.entries(GAMES))("%s", (_, { start, open, answer }) => {
  const give = (table, user, actor, [command, faces], mode = {}) =>
    table.rig(...faces).run(user, { actor, ...command }, mode);

  async function refusedFree(table, user, actor, [command], mode) {
    const before = table.state;
    const reason = await table.refusal(user, { actor, ...command }, mode);
    expect(table.state).toEqual(before);
    return reason;
  }

  async function againstTheHost() {
    const table = await start();
    table.edit("actors.bo.ownership", { default: 1 });
    return table;
  }

  test("is refused in a mode that leaves out the player who must answer", async () => {
    const table = await start();
    for (const mode of [TO_HOST, BLIND, { whisper: ["ann"] }])
      expect(await refusedFree(table, "ann", "ann", open, mode)).toMatch(/^Mode\./);
    expect(await refusedFree(table, "host", "ann", open, TO_HOST)).toBe("Mode.LeftOut");
  });

  test("against the Host's character stays private, with its answer and all that follows", async () => {
    const table = await againstTheHost();
    expect(await refusedFree(table, "ann", "ann", open, { whisper: ["ann"] })).toBe("Mode.LeftOut");
    const before = shownTo(table, "cy");
    // The Narrator's characters answer at once.
    const isAtOnce = table instanceof Saga;
    await give(table, "ann", "ann", [open[0], [...open[1], ...(isAtOnce ? [1] : [])]], TO_HOST);
    if (!isAtOnce) await give(table, "host", "bo", answer(table));
    expect([table.faces, shownTo(table, "cy")]).toEqual([[], before]);
    expect(shownTo(table, "ann").length).toBeGreaterThan(before.length);
  });

  test("in the open cannot be answered in private", async () => {
    const table = await start();
    await give(table, "ann", "ann", open);
    for (const mode of [TO_HOST, BLIND])
      expect(await refusedFree(table, "bo", "bo", answer(table), mode)).toBe("Mode.Answer");
    await give(table, "bo", "bo", answer(table));
    expect(table.faces).toEqual([]);
  });
});

test("a private Social Roll is on nobody else's panel, and its wearing off is not announced", async () => {
  const arena = new Arena().add("rex", "deathmatchContestant");
  await arena.rig(15).run("ann", { type: "socialRoll", actor: "ann", target: "rex", skill: "deception" }, TO_HOST);
  await arena.rig(2).answer("host", "insight");
  const sways = (user) => swaysSeenBy(arena.state, arena.state.users[user]).length;
  expect(["ann", "host", "cy"].map(sways)).toEqual([1, 1, 0]);
  await arena.run("host", { type: "endSession" });
  expect(inOrder(arena.state.board.system.notes).at(-1).lines).toEqual([]);
});

test("a blind Storypath contest is sealed, and can be answered once it is revealed", async () => {
  const story = new Story({ ann: {}, foe: { role: "foe" } });
  await story.rig(9, 9).run("ann", { ...ROLL, actor: "ann", opponent: "foe", contested: true }, BLIND);
  expect(story.last("ann")).toBeUndefined();
  await story.run("host", { type: "reveal", actor: "ann", blind: latest(story, "ann", "blinds") });
  await story.roll("foe", [2, 2], { aim: "answer", opponent: "ann", subject: story.last("ann").id });
  expect(story.reading("ann").outcome).toBe("success");
});

test("the question after a private Stress Check is not put to the table", async () => {
  const table = await criticalScene();
  await table.rig(1, 6).run("ann", { type: "stressCheck", actor: "ann" }, TO_HOST);
  expect(["ann", "host", "bo"].map((user) => table.questions(user).length)).toEqual([1, 1, 0]);
});

test("nor is the damage of a private attack, also what an Injury leaves of it", async () => {
  const story = new Story({ ann: {}, bo: {} });
  const attack = { ...ROLL, actor: "ann", skill: "aim", aim: "attack", targets: ["bo"], enhancement: 2 };
  await story.rig(9, 9).run("ann", attack, TO_HOST);
  await story.onLast("ann", { type: "strike" });
  const asked = () => ["bo", "host", "cy"].map((user) => story.questions(user).length);
  expect(asked()).toEqual([1, 1, 0]);
  await story.answer("bo", "1");
  expect([asked(), shownTo(story, "cy")]).toEqual([[1, 1, 0], []]);
});

test("rumours go on the shared board, so they are not rolled in private", async () => {
  const saga = await Saga.start();
  const before = saga.state;
  expect(await saga.refusal("ann", { type: "rumourRoll", actor: "ann" }, TO_HOST)).toBe("Mode.Shared");
  expect(await saga.refusal("host", { type: "rumourRound" }, TO_HOST)).toBe("Mode.Shared");
  expect(saga.state).toEqual(before);
});

test("a surrender rolls nothing, so it is taken in any mode", async () => {
  const saga = await Saga.start();
  await saga.roll("ann", [12], { action: "attack", targets: ["bo"] });
  await saga.run("bo", { type: "oppose", actor: "bo", ...saga.on("ann"), surrender: true }, BLIND);
  expect(saga.verdict("ann", "bo")).toBe("success");
});
