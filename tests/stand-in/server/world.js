// One world and the tabs connected to it, with the faults that a test can switch on.
import { revive } from "../common/changes.js";
import { RELEASES, ROLES } from "../common/documents.js";
import { Database } from "./database.js";

export class World {
  /** Every document write that was accepted. */
  writes = [];
  /** Milliseconds added to a round trip, half in each direction. */
  latency = 0;
  /** Mock modules: `{id, title, active, packs: [{name, label, type, documents}]}`. */
  modules = [];
  faults = [];
  #tabs = new Set();

  constructor(system, { id, generation = 14, sharedBrowser = false, seed = null, language = "en" }) {
    if (!RELEASES[generation]) throw new Error(`The generation must be 13 or 14, not ${generation}.`);
    Object.assign(this, { id, system, release: RELEASES[generation], sharedBrowser, seed, language });
    this.database = new Database(system.manifest, this.release);
  }

  get packs() {
    const of = (packageName, packageType, packs = []) =>
      packs.map((pack) => ({ folders: [], ...pack, id: `${packageName}.${pack.name}`, packageName, packageType }));
    const modules = this.modules.filter(({ active = true }) => active);
    return [
      of(this.system.manifest.id, "system", this.system.packs),
      modules.map((m) => of(m.id, "module", m.packs)),
    ].flat(2);
  }

  get activeUsers() {
    return [...new Set([...this.#tabs].map((tab) => tab.userId))];
  }

  connect(socket, userId) {
    const tab = { socket, userId, inbound: Promise.resolve(), outbound: Promise.resolve() };
    this.#tabs.add(tab);
    socket.on("error", () => socket.terminate());
    socket.on("message", (text) => this.#inTurn(tab, "inbound", () => this.#receive(tab, JSON.parse(text, revive))));
    socket.on("close", () =>
      this.#inTurn(tab, "inbound", () => {
        this.#tabs.delete(tab);
        if (!this.activeUsers.includes(userId)) this.broadcast({ type: "activity", userId, active: false });
      }),
    );
    this.#send(tab, { type: "world", ...this.#snapshot(userId) });
    this.broadcast({ type: "activity", userId, active: true }, (other) => other !== tab);
  }

  broadcast(message, accepts = () => true) {
    for (const tab of this.#tabs) if (accepts(tab)) this.#send(tab, message);
  }

  #snapshot(userId) {
    const seed = this.database.user(userId).role === ROLES.GAMEMASTER ? this.seed : null;
    if (seed) this.seed = null;
    const packs = this.packs.map(({ documents, ...metadata }) => ({
      ...metadata,
      index: documents.map(({ _id, name, img, type, sort, folder }) => ({ _id, name, img, type, sort, folder })),
    }));
    const modules = this.modules.map((module) => ({ active: true, ...module, packs: undefined }));
    return { documents: this.database.data, activeUsers: this.activeUsers, packs, modules, seed };
  }

  /** Delays a step by the latency without ever letting it overtake an earlier one. */
  #inTurn(tab, direction, step) {
    const due = this.latency && new Promise((resolve) => setTimeout(resolve, this.latency / 2));
    tab[direction] = Promise.all([tab[direction], due]).then(step);
  }

  #send(tab, message) {
    const text = JSON.stringify(message);
    this.#inTurn(tab, "outbound", () => tab.socket.send(text));
  }

  #receive(tab, { type, id, ...request }) {
    try {
      const handlers = { modify: this.#modify, pack: this.#readPack, emit: this.#relay, ping() {} };
      const result = handlers[type].call(this, tab, request);
      if (id) this.#send(tab, { type: "reply", id, result });
    } catch (error) {
      this.#send(tab, { type: "reply", id, error: error.message });
    }
  }

  #faultFor({ documentName, action }) {
    const matches = (f) => (f.documentName ?? documentName) === documentName && (f.action ?? action) === action;
    const fault = this.faults.find((f) => f.times > 0 && matches(f));
    if (!fault || fault.skip-- > 0) return null;
    fault.times -= 1;
    return fault;
  }

  #modify(tab, request) {
    const { action, documentName, parentUuid, entries } = request;
    const fault = this.#faultFor(request);
    if (fault?.quiet) return { ...request, entries: [] };
    if (fault) throw new Error(`The stand-in failed this write on purpose (${action} ${documentName}).`);
    const bytes = Buffer.byteLength(JSON.stringify(entries));
    const result = this.database.modify(this.database.user(tab.userId), request);
    const ids = entries.map((entry) => entry._id ?? entry);
    this.writes.push({ user: tab.userId.replace(/0+$/, ""), action, documentName, parentUuid, ids, bytes });
    this.broadcast({ type: "modified", ...result }, (other) => other !== tab);
    return result;
  }

  /** Any user may ask for any pack: its ownership only hides it on screen. */
  #readPack(_tab, { pack, ids }) {
    const { documents } = this.packs.find(({ id }) => id === pack);
    return ids ? documents.filter(({ _id }) => ids.includes(_id)) : documents;
  }

  /** Addressed messages reach every tab of their recipients. No message returns to the tab that sent it. */
  #relay(tab, { channel, payload, recipients }) {
    const { id, socket } = this.system.manifest;
    const open = [...(socket ? [`system.${id}`] : []), ...this.modules.map((module) => `module.${module.id}`)];
    if (!open.includes(channel)) throw new Error(`No package has declared the socket channel "${channel}".`);
    const addressed = (other) => other !== tab && (recipients?.includes(other.userId) ?? true);
    this.broadcast({ type: "emit", channel, payload, senderId: tab.userId }, addressed);
  }
}
