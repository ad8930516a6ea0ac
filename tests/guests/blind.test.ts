import { describe, expect, test } from "vitest";
import { rules as stressRules } from "../../src/guests/stress-profile/rules/game";
import { stored as stress } from "../../src/guests/stress-profile/rules/schema";
import { coreClues } from "../../src/guests/storypath/rules/tasks";
import { inOrder } from "../../src/rules/engine/schema";
import { Arena } from "../rules/support/arena";
import { MemoryTable } from "../rules/support/memory-table";
import { Saga } from "./roles/saga";
import { ROLL, Story } from "./storypath/support";

const BLIND = { whisper: ["host"], blind: true };
const ann = (table) => table.state.actors.ann.system;

/** What every browser is sent. Of ciphertext, only the length can be read. */
const published = ({ state: { board, actors } }) =>
  JSON.stringify([board, actors], (key, value) => {
    if (key === "vault") return Object.values(value).map(({ length }) => length);
    return key === "box" ? value?.data.length : value;
  });

const revealing = (table, at = 0) => ({ type: "reveal", actor: "ann", blind: inOrder(ann(table).blinds)[at].id });

async function criticalScene(losses = 0) {
  const table = new MemoryTable(stress, stressRules).add("ann", "stressProfile", { losses });
  await table.run("host", { type: "setScene", scene: "critical" });
  return [table, { type: "stressCheck" }];
}

/** `start` gives a table and a roll. `result` reads what follows from the dice. */
const ROLLS = {
  "a Stress Check": {
    start: criticalScene,
    faces: [
      [6, 1],
      [3, 3, 1, 6],
    ],
    result: (table) => ann(table).losses,
    results: [0, 1],
  },
  "a Deathmatch skill": {
    start: async () => [new Arena(), { type: "rollTest", test: "insight", dc: 10 }],
    faces: [[20], [1]],
    result: (table) => table.latest("ann", "tests").roll.faces,
    results: [[20], [1]],
  },
  "a Deathmatch attack": {
    async start() {
      const arena = new Arena();
      await arena.act("ann", "addItem", { of: "deathmatchAttack", name: "Sword" });
      return [arena, { type: "attack", item: Object.keys(arena.actor("ann").items)[0], target: "bo" }];
    },
    faces: [[20, 4], [1]],
    result: (table) => table.latest("ann", "attacks").damage.map(({ amount }) => amount),
    results: [[6, 4], []],
  },
  "a traveller's stealth": {
    start: async () => [await Saga.start(), { type: "roll", action: "stealth", dc: 6 }],
    faces: [[12], [1]],
    result: (table) => "hidden" in ann(table).conditions,
    results: [true, false],
  },
  "a traveller's attack with an ability": {
    start: async () => [
      await Saga.start(),
      { type: "roll", action: "attack", targets: ["thug"], ability: "hedge-warden/0" },
    ],
    faces: [
      [12, 1],
      [1, 12],
    ],
    result: (table) => table.verdict("ann", "thug"),
    results: ["success", "failure"],
  },
  "a traveller's luck": {
    start: async () => [await Saga.start(), { type: "luck" }],
    faces: [[12], [4]],
    result: (table) => table.note("ann").lines[0].key,
    results: ["EA.Roles.Luck.Result.succeedMajor", "EA.Roles.Luck.Result.fail"],
  },
  "a search for a Clue": {
    async start() {
      const story = new Story();
      await story.run("host", { type: "startTask", name: "Who?", needed: 1, intervals: 1 });
      return [story, { ...ROLL, aim: "task", subject: Object.keys(story.state.board.system.tasks)[0] }];
    },
    faces: [
      [10, 10],
      [1, 1],
    ],
    result: (table) => coreClues(Object.values(table.state.board.system.tasks)[0]),
    results: [1, 0],
  },
};

describe.each(Object.entries(ROLLS))("%s, rolled blind", (_, { start, faces, result, results }) => {
  async function rolled(dice) {
    const [table, command] = await start();
    await table.rig(...dice).run("ann", { actor: "ann", ...command }, BLIND);
    expect(table.faces).toEqual([]);
    return table;
  }

  test("is stored alike for success and failure, and takes effect on its reveal", async () => {
    const tables = [await rolled(faces[0]), await rolled(faces[1])];
    expect(published(tables[0])).toBe(published(tables[1]));
    for (const table of tables) {
      expect(await table.refusal("ann", revealing(table))).toBe("HostOnly");
      await table.run("host", revealing(table));
      expect(await table.refusal("host", revealing(table))).toBe("EA.Guests.Blind.Gone");
    }
    expect(tables.map(result)).toEqual(results);
  });

  test("is sealed again by undoing the reveal", async () => {
    const table = await rolled(faces[1]);
    const before = table.played;
    await table.undo(await table.run("host", revealing(table)));
    expect(table.played).toEqual(before);
  });
});

test("a blind roll is paid for at once, and keeps its audience when revealed", async () => {
  const story = new Story();
  await story.fill(1);
  await story.rig(8, 8, 8).run("ann", { ...ROLL, actor: "ann", momentum: 1 }, BLIND);
  expect([story.momentum, story.last("ann")]).toEqual([0, undefined]);
  await story.run("host", revealing(story));
  expect([story.momentum, story.last("ann").audience]).toEqual([0, { by: "ann", whisper: ["host"], blind: false }]);
});

test("the end of a session reveals what is left, and takes no more Notches than there are", async () => {
  const [table, command] = await criticalScene(7);
  for (let count = 0; count < 3; count++) await table.rig(1, 6).run("ann", { actor: "ann", ...command }, BLIND);
  expect(ann(table).losses).toBe(7);
  await table.run("host", { type: "endSession" });
  expect([ann(table).losses, table.state.secrets.blinds]).toEqual([9, {}]);
  expect(table.questions().map(({ question }) => question.kind)).toEqual(["fate"]);
});

test("initiative in the blind mode is private, since the tracker needs it at once", async () => {
  const arena = new Arena();
  await arena.rig(7).run("ann", { type: "rollTest", actor: "ann", test: "initiative" }, BLIND);
  expect(arena.latest("ann", "tests")).toMatchObject({ roll: { faces: [7] }, audience: { whisper: ["host"] } });
});
