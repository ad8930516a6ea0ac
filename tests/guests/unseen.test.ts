import { describe, expect, test } from "vitest";
import { rules as stressRules } from "../../src/guests/stress-profile/rules/game";
import { stored as stress } from "../../src/guests/stress-profile/rules/schema";
import { recordsOf } from "../../src/rules/engine/records";
import { canSee, holdersOf } from "../../src/rules/engine/world";
import { Arena } from "../rules/support/arena";
import { MemoryTable } from "../rules/support/memory-table";
import { Saga } from "./roles/saga";
import { Story } from "./storypath/support";

const CARDS = ["notes", "questions", "rolls", "tests", "attacks", "deaths", "checks"];

/** Whether the Lurker is named on a card, in the log or on the sheet of this user's. */
function isNamedTo({ state }, userId) {
  const isShown = ({ audience }) => canSee(state.users[userId], audience);
  const cards = holdersOf(state).flatMap(({ name, system }) =>
    CARDS.flatMap((cards) => Object.values(system[cards] ?? {}).filter(isShown)).map((row) => [name, row]),
  );
  const labels = recordsOf(state).flatMap((record) => (isShown(record) ? [record.label] : []));
  return JSON.stringify([cards, labels, state.actors[userId]?.system.setups]).includes("Lurker");
}

/** For each game: a table with a character `it`, and what the Host does to them. */
const GAMES = {
  Roles: {
    start: async () => (await Saga.start()).add("it", "extra", { level: 3 }),
    async play(saga) {
      const act = (type, input) => saga.act("it", type, input);
      await act("harm", { amount: 1 });
      await act("heal", { amount: 1 });
      await act("fall", { amount: 20 });
      await act("rest");
      await act("move", { move: "rush" });
      await saga.act("thug", "move", { move: "defend", other: "it" });
      await act("setCondition", { condition: "majorDisease" });
      await saga.host("passDay");
      await saga.roll("ann", [12, 1], { action: "attack", targets: ["thug"], area: true, weapon: "ultimate" });
      await saga.act("thug", "harm", { amount: 9 });
      await saga.act("thug", "applyHit", saga.on("ann"));
      await saga.act("thug", "spill", { ...saga.on("ann"), to: "it" });
      await act("setDead");
      await act("linkContestant", { contestant: "someone" });
    },
    roll: (saga) => saga.roll("it", [5], { action: "stealth" }),
  },
  Storypath: {
    start: async () => new Story({ ann: {}, it: { role: "foe" } }),
    async play(story) {
      await story.act("it", { type: "move", other: "ann", band: "far" });
      await story.give("it", "jump", "storypathPower", {}).act("it", { type: "useItem", item: "jump" });
      await story.roll("ann", [9, 9]);
      await story.run("host", {
        type: "buyStunt",
        actor: "ann",
        roll: story.last("ann").id,
        stunt: "farther",
        target: "it",
      });
      await story.act("it", { type: "harm", amount: 3 });
      await story.answer("host", "stress");
    },
    async roll(story) {
      await story.roll("it", [9, 9]);
      await story.onLast("it", { type: "buyStunt", stunt: "complicate", target: "ann" });
    },
  },
  Deathmatch: {
    async start() {
      return new Arena().add("it", "deathmatchCreature");
    },
    async play(arena) {
      await arena.host("it", "hurt", { amount: 99 });
      await arena.host("it", "judge", { lives: true });
      await arena.host("it", "condemn");
    },
    roll: (arena) => arena.rig(5).host("it", "rollTest", { test: "stealth" }),
  },
  "Stress Profile": {
    start: async () => new MemoryTable(stress, stressRules).add("it", "stressProfile"),
    play: (table) => table.run("host", { type: "setStress", actor: "it", losses: 3 }),
    roll: (table) => table.rig(6, 1).run("host", { type: "stressCheck", actor: "it" }),
  },
};

describe.each(Object.entries(GAMES))("in %s", (game, { start, play, roll }) => {
  /** `inSight` is what the tracker or the scene says, and `isPublic` whether players have been given the character. */
  async function tableWith(inSight, isPublic) {
    const table = await start();
    table.edit("actors.it.name", "Lurker");
    table.edit("inSight", { thug: true, ...(inSight !== null && { it: inSight }) });
    if (game === "Deathmatch") table.edit("actors.it.system.onStage", isPublic);
    else table.edit("actors.it.ownership", { default: Number(isPublic) });
    return table;
  }

  test.each([
    ["hidden", false, true, false],
    ["not yet met", null, false, false],
    ["in the tracker", true, false, true],
  ])("what happens to someone %s is shown accordingly", async (_, inSight, isPublic, isNamed) => {
    const table = await tableWith(inSight, isPublic);
    await play(table);
    expect([isNamedTo(table, "host"), isNamedTo(table, "ann")]).toEqual([true, isNamed]);
  });

  test.each([false, true])("a public roll follows whether the roller is in sight (%s)", async (inSight) => {
    const table = await tableWith(inSight, true);
    await roll(table);
    expect([isNamedTo(table, "host"), isNamedTo(table, "ann")]).toEqual([true, inSight]);
  });
});

test("a hidden ally who is picked to act next is not named", async () => {
  const story = new Story({ ann: {}, it: {} });
  story.edit("actors.it.name", "Lurker");
  story.edit("inSight", { it: false });
  await story.roll("ann", [9, 9], { aim: "initiative", subject: "fight" });
  await story.roll("it", [2, 2], { aim: "initiative", subject: "fight" });
  await story.run("host", { type: "startRound", fight: "fight", round: 1 });
  await story.act("ann", { type: "endTurn", next: "it" });
  expect(isNamedTo(story, "ann")).toBe(false);
});

test("a creature that kills from off stage is not named on the death's card", async () => {
  const arena = new Arena().add("it", "deathmatchCreature");
  arena.edit("actors.it.name", "Lurker");
  await arena.kill("bo", "it");
  expect([arena.system("bo").dead, isNamedTo(arena, "ann")]).toEqual([true, false]);
});

test("a Host with no players yet reads the characters' names", async () => {
  const story = new Story({ it: {}, pal: {} });
  story.edit("users", { host: story.state.users.host });
  story.edit("actors.pal.name", "Lurker");
  await story.roll("it", [9, 9], { helpers: ["pal"] });
  expect(JSON.stringify(story.last("it").modifiers)).toContain("Lurker");
});
