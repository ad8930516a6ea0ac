import { hasBegun, recordsOf, unfinished, withUnfinished } from "../../src/rules/engine/records";
import { diff } from "../../src/rules/engine/changes";
import { rules as realRules } from "../../src/rules/game";
import { HOST } from "../rules/support/memory-table";
import { game, Show } from "../rules/support/show";
import { agreementLaw, ledgerLaw, played, receiptLaw, sheetLaws, storageLaw } from "./laws";
import { randomMove } from "./moves";
import { Network } from "./network";

const EPISODES = 3;
const STEPS = 14;
const ASSISTANT = { id: "assistant", name: "Assistant", isHost: true };
const ARCHETYPES = { ann: "emotional", bo: "intelligent", cy: "leader", di: "performer", ed: "antagonist" };

function chanceFrom(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  const int = (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
  return { int, pick: (list) => list[int(list.length)] };
}

/** Five contestants with every feature between them, in two teams. */
async function opening() {
  const show = new Show();
  for (const actor of ["di", "ed"]) show.add(actor, "contestant");
  for (const [actor, archetype] of Object.entries(ARCHETYPES))
    await show.run(
      "host",
      { type: "setArchetypeLevel", actor, archetype, level: 10 },
      { id: `open${actor.padEnd(12, "x")}` },
    );
  await show.run(
    "host",
    { type: "createTeam", name: "Reds", members: ["ann", "bo", "cy"] },
    { id: "openredsxxxxxxxx" },
  );
  await show.run("host", { type: "createTeam", name: "Blues", members: ["di", "ed"] }, { id: "openbluesxxxxxxx" });
  return { ...show.state, users: { ...show.state.users, assistant: ASSISTANT } };
}
const world = await opening();

class Night {
  constructor(seed, tally, plant) {
    this.chance = chanceFrom(seed);
    this.tally = tally;
    this.network = new Network({ game, rules: realRules, world, chance: this.chance });
    plant?.(this.network);
    for (const user of Object.values(world.users)) if (user !== ASSISTANT) this.network.join(user);
  }

  get state() {
    return withUnfinished(this.network.now.world);
  }

  give(user, command, mode = {}) {
    const { network } = this;
    const period = network.rules.period(this.state);
    const request = { game: "arc", id: network.newId(), period, command, dice: [], whisper: [], blind: false, ...mode };
    network.request(user, request);
    return network.sent.get(request.id);
  }

  move() {
    const { network, chance } = this;
    const { user, command } = randomMove(network.tabsOf("host")[0]?.state ?? this.state, network.rules, chance);
    const mode = chance.int(8) ? {} : { whisper: ["host"], blind: chance.int(2) === 0 };
    return this.give(user, command, mode);
  }

  /** The Host's seat changes hands while a write is in the air, and both executors are asked for the last die. */
  async overlap() {
    const { network, chance } = this;
    const old = network.tabs.find(({ id }) => id === network.now.executor);
    const actor = chance.pick(Object.keys(ARCHETYPES));
    const spend = () => this.give(world.users[actor], { type: "rollCheck", actor, attribute: "social", destiny: 2 });
    chance.pick([spend, () => this.move()])();
    for (let ticks = 60; ticks && !old?.outbox.length; ticks--) await network.run(1);
    await network.run(chance.int(12));
    network.join(HOST);
    await network.run(200, old);
    chance.pick([spend, () => this.move()])();
    await network.run(200, old);
  }

  async mishap() {
    const { network, chance } = this;
    const live = network.tabs.filter(({ alive }) => alive);
    const hosts = live.filter(({ user }) => user.isHost);
    await chance.pick([
      () => this.overlap(),
      () => (network.failures = 1 + chance.int(2)),
      () => network.join(ASSISTANT),
      () => network.drop(chance.pick(live)),
      () => hosts.forEach((tab) => network.drop(tab)),
      () => network.sent.forEach(({ user, request }) => network.request(user, request)),
    ])();
  }

  /** Everyone comes back, and asks again for what got no answer. */
  async recover() {
    const { network } = this;
    await network.run();
    network.failures = 0;
    for (const user of Object.values(world.users)) {
      const tabs = network.tabsOf(user.id);
      tabs.slice(user === ASSISTANT ? 0 : 1).forEach((tab) => network.drop(tab));
      if (!tabs.length && user !== ASSISTANT) network.join(user);
    }
    await network.run();
    for (const { user, request, result } of network.sent.values()) if (!result) network.request(user, request);
    network.tabsOf("host")[0].send({ handOver: Infinity });
    return network.run();
  }

  async *step() {
    const { network, chance } = this;
    const before = this.state;
    const period = network.rules.period(before);
    network.sent.clear();
    for (let moves = 1 + chance.int(4); moves; moves--) {
      this.move();
      await network.run(chance.int(25));
      if (!chance.int(4)) await this.mishap();
    }
    if (!(await this.recover())) yield "the table never went quiet";
    const after = this.state;
    if (unfinished(after).length) yield "a command was left half done";
    yield* network.errors.map((error) => error.stack);
    yield* sheetLaws(after);
    yield* storageLaw(game, before, after);
    yield* agreementLaw(network.tabs.filter(({ alive }) => alive));
    const sameEpisode = network.rules.period(after) === period;
    if (sameEpisode) yield* receiptLaw(after, network.sent.values());
    // Pruning is no command, so the ledger cannot account for it.
    if (sameEpisode && recordsOf(before).every((record) => record.period === period)) yield* ledgerLaw(before, after);
    for (const { request, result } of network.sent.values()) this.tally(request.command.type, !!result?.ok);
  }

  async *undoProbe() {
    const { network } = this;
    const [host] = network.tabsOf("host");
    if (!hasBegun(host.state, network.rules.period(host.state))) return;
    const whole = () => ({ ...played(host.state), secrets: host.state.secrets });
    const before = whole();
    const sent = this.move();
    await network.run();
    if (!sent.result?.ok || sent.request.command.type === "undo") return;
    const undo = this.give(HOST, { type: "undo", command: sent.request.id });
    await network.run();
    const [left] = diff(before, whole());
    if (!undo.result?.ok) yield `${sent.request.command.type} could not be undone: ${undo.result?.reason.key}`;
    else if (left) yield `undoing ${sent.request.command.type} left ${left.path.join(".")} changed`;
  }
}

/** Plays one season, and resolves with the first broken law, if any. `plant` may put a fault into the network. */
export async function playSeason(seed, { tally = () => undefined, plant = undefined } = {}) {
  const night = new Night(seed, tally, plant);
  await night.network.run();
  for (let step = 1; step <= EPISODES * STEPS; step++) {
    for (const laws of [night.step(), night.undoProbe()])
      for await (const broken of laws) return `seed ${seed}, step ${step}: ${broken}`;
    if (step % STEPS) continue;
    night.give(HOST, { type: "cancelVote" });
    night.give(HOST, { type: "endEpisode" });
    await night.network.run();
  }
  return undefined;
}
