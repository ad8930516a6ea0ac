import { expect, test } from "vitest";
import { playSeason } from "./season";

const FIRST = Number(process.env.FIRST_SEED ?? 0);
const SEASONS = Number(process.env.SEASONS ?? (import.meta.env.MODE === "soak" ? 1000 : 6));

test(`${SEASONS} simulated seasons break no law`, { timeout: 0 }, async () => {
  const counts = { accepted: 0, refused: 0, kinds: new Set() };
  const tally = (type, ok) => (ok ? counts.kinds.add(type) && counts.accepted++ : counts.refused++);
  const broken = [];
  for (let seed = FIRST; seed < FIRST + SEASONS; seed++) broken.push(await playSeason(seed, { tally }));
  console.log(`${counts.accepted} commands of ${counts.kinds.size} kinds accepted, ${counts.refused} refused`);
  expect(broken.filter(Boolean)).toEqual([]);
  expect(Math.min(counts.accepted, counts.refused)).toBeGreaterThan(SEASONS * 15);
});

const withCommand = (network, type, run) => {
  const { commands } = network.rules;
  network.rules = { ...network.rules, commands: { ...commands, [type]: { ...commands[type], run } } };
};

const PLANTED = {
  "every tab of the Host executes": (network) => (network.mayExecute = (tab) => tab.user.isHost || !tab.known.host),
  "a late write goes unnoticed": (network) => {
    const join = network.join.bind(network);
    network.join = (user) => {
      join(user);
      Object.assign(network.tabs.at(-1).executor.store, { tab: "same", term: () => 1 });
    };
  },
  "a failed write is reported as saved": (network) => {
    const push = network.events.push.bind(network.events);
    network.events.push = (event) => push({ ...event, landed: true });
  },
  "a roll charges without looking at the balance": (network) => {
    const { run } = network.rules.commands.rollCheck;
    withCommand(network, "rollCheck", (state, input, turn) => {
      run(state, { ...input, destiny: 0 }, turn);
      const entry = { ...turn.stamp(), scene: 1, of: "destiny", amount: -2, reason: "" };
      state.actors[input.actor].system.entries[entry.id] = entry;
    });
  },
  "a Conflict takes a fourth step": (network) => {
    const { run } = network.rules.commands.takeConflict;
    withCommand(network, "takeConflict", (state, input, turn) => {
      run(state, input, turn);
      for (const { type, system } of Object.values(state.actors[input.actor].items))
        if (type === "conflict") system.tier += 3;
    });
  },
};

test.each(Object.keys(PLANTED))("it catches a planted fault: %s", async (fault) => {
  let broken;
  for (let seed = 0; seed < 12 && !broken; seed++) broken = await playSeason(seed, { plant: PLANTED[fault] });
  expect(broken).toMatch(/^seed/);
});
