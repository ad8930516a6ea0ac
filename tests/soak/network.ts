// A table in miniature: one server that orders all writes, and browser tabs that each hear of them late. Every tab
// runs the real executor. Chance decides what happens next, so one seed replays one night exactly.
import { freeze } from "immer";
import * as v from "valibot";
import { applyChanges } from "../../src/rules/engine/apply";
import { diff } from "../../src/rules/engine/changes";
import { withUnfinished } from "../../src/rules/engine/records";
import { Executor } from "../../src/table/executor";
import { Vault } from "../../src/table/vault";

class Dropped extends Error {}

function keyring() {
  let codes = [];
  return { read: () => codes, write: async (next) => void (codes = next) };
}

class Tab {
  alive = true;
  outbox = [];
  #waiting = new Map();
  #seen;

  constructor(network, user) {
    Object.assign(this, { network, user, id: `tab${network.tabs.length}`, heard: network.events.length });
    this.known = network.now;
    this.vault = new Vault((network.keyrings[user.id] ??= keyring()));
    this.executor = new Executor(network.rules, {
      tab: this.id,
      term: () => this.known.term,
      vault: this.vault,
      read: () => this.state,
      user: () => user,
      mayExecute: () => this.alive && network.mayExecute(this),
      write: (changes) => this.#write(changes),
      publish: async () => undefined,
      handOver: (order) => this.send({ handOver: order }),
      random: (count, sides) => Array.from({ length: count }, () => network.chance.int(sides) + 1),
      newId: () => network.newId(),
      report: (error) => void (error instanceof Dropped || network.errors.push(error)),
    });
  }

  get isNamed() {
    return this.known.host === this.user.id && this.known.executor === this.id;
  }

  get state() {
    const { world } = this.known;
    if (this.#seen?.world !== world) {
      const { vault } = world.board.system;
      const open = () => v.parse(this.network.game.secrets, this.vault.read(vault).secrets);
      const secrets = !this.user.isHost ? null : this.#seen?.vault === vault ? this.#seen.secrets : open();
      this.#seen = { world, vault, secrets, state: withUnfinished(freeze({ ...world, secrets }, true)) };
    }
    return this.#seen.state;
  }

  send(message) {
    if (this.alive) this.outbox.push(message);
  }

  claim() {
    this.send({ claim: this.known.term + 1 });
  }

  /** As in Foundry: the Actors are one write and their Items another, and either can fail. */
  async #write(changes) {
    const { world } = this.known;
    const needed = diff(world, applyChanges(world, changes));
    const ofItems = ({ path }) => path[2] === "items";
    for (const batch of [needed.filter((each) => !ofItems(each)), needed.filter(ofItems)].filter(
      ({ length }) => length,
    )) {
      const write = { changes: JSON.parse(JSON.stringify(batch)) };
      this.send(write);
      if (!(await new Promise((resolve) => this.#waiting.set(write, resolve)))) throw new Dropped();
    }
  }

  hear() {
    const { now, message, landed } = this.network.events[this.heard++];
    const wasHost = this.known.host === this.user.id;
    this.known = now;
    if (!wasHost && now.host === this.user.id) this.claim();
    this.#waiting.get(message)?.(landed);
    if (message.request && this.isNamed) this.execute(message.request, message.user);
    if (this.isNamed) void this.executor.catchUp(message.handOver);
  }

  execute(request, user) {
    void this.executor.execute(request, user).then((result) => result && this.alive && this.network.answer(result));
  }
}

export class Network {
  tabs = [];
  events = [];
  errors = [];
  keyrings = {};
  failures = 0;
  /** By id: `{request, user, result}`. */
  sent = new Map();
  #ids = 0;

  constructor({ game, rules, world, chance }) {
    Object.assign(this, { game, rules, chance, now: { term: 1, world: freeze({ ...world, secrets: null }, true) } });
  }

  newId = () => `id${String(++this.#ids).padStart(14, "0")}`;

  mayExecute = (tab) => tab.isNamed || !tab.known.host;

  tabsOf = (id) => this.tabs.filter(({ alive, user }) => alive && user.id === id);

  #tell(message, changed = {}, landed = true) {
    this.now = { ...this.now, ...changed };
    this.events.push({ now: this.now, message, landed });
  }

  #rollCall() {
    this.#tell({}, { host: ["host", "assistant"].find((id) => this.tabsOf(id).length) });
  }

  join(user) {
    const tab = new Tab(this, user);
    this.tabs.push(tab);
    if (this.now.host === user.id) tab.claim();
    this.#rollCall();
  }

  /** What it had not yet sent is lost. */
  drop(tab) {
    Object.assign(tab, { alive: false, outbox: [] });
    this.#rollCall();
    // Another tab of the Host notices the silence.
    if (this.now.executor === tab.id) this.tabsOf(this.now.host).at(-1)?.claim();
  }

  #serve(tab) {
    const message = tab.outbox.shift();
    if (message.claim) return this.#tell(message, { executor: tab.id, term: message.claim });
    if (!message.changes) return this.#tell(message);
    if (this.failures > 0 && this.failures--) return this.#tell(message, {}, false);
    return this.#tell(message, { world: freeze(applyChanges(this.now.world, message.changes), true) });
  }

  request(user, request) {
    this.sent.set(request.id, this.sent.get(request.id) ?? { request, user });
    const [tab] = this.tabsOf(user.id);
    if (tab?.known.host) tab.send({ request, user });
    else tab?.execute(request, user);
  }

  answer(result) {
    const sent = this.sent.get(result.id);
    // A repeat may be refused where the first try worked, as when the episode has ended since.
    if (sent && !sent.result?.ok) sent.result = result;
  }

  /** Lets up to `ticks` things happen. A `slow` tab's writes stay in the air. Resolves with whether all went quiet. */
  async run(ticks = 5000, slow = undefined) {
    for (; ticks > 0; ticks--) {
      await new Promise(setImmediate);
      const possible = this.tabs.flatMap((tab) => [
        ...(tab.alive && tab.outbox.length && tab !== slow ? [() => this.#serve(tab)] : []),
        ...(tab.alive && tab.heard < this.events.length && tab !== slow ? [() => tab.hear()] : []),
      ]);
      if (!possible.length) return true;
      this.chance.pick(possible)();
    }
    return false;
  }
}
