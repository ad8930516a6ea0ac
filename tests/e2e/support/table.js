// One test's world on the stand-in, with the controls that reach into its server.
import { expect } from "@playwright/test";
import { logIn, ping, untilReady } from "./log-in.js";
import { Seats } from "./seats.js";

/** Keeps the welcome out of the way of specs that are not about it. */
const WELCOMED = { _id: "welcomed00000000", key: "elimination-arc.welcomed", value: "true", user: null };

export class Table extends Seats {
  #server;
  #world;
  #firstLaunch;

  constructor({ server, world, newContext, firstLaunch = false }) {
    super(world.release.generation, newContext, {
      logIn: (page, seat) => logIn(page, { server, world, seat }),
      untilReady,
      untilGone: (id) => expect.poll(() => world.activeUsers, { intervals: [10] }).not.toContain(id),
      ping,
    });
    this.#server = server;
    this.#world = world;
    this.#firstLaunch = firstLaunch;
    this.load(this.dump());
  }

  latency(milliseconds) {
    this.#world.latency = milliseconds;
  }

  failWrites({ documentName, action, times = 1, skip = 0, quiet = false } = {}) {
    this.#world.faults.push({ documentName, action, times, skip, quiet });
    this.expectError(/failed this write on purpose/);
  }

  restoreWrites() {
    this.#world.faults = [];
  }

  writes() {
    return [...this.#world.writes];
  }

  load(documents) {
    const { database, system } = this.#world;
    database.load(documents);
    const { settings } = database.data;
    const isWelcomed = settings.some(({ key }) => key === WELCOMED.key);
    if (system.manifest.id === "elimination-arc" && !this.#firstLaunch && !isWelcomed) settings.push({ ...WELCOMED });
  }

  dump() {
    return structuredClone(this.#world.database.data);
  }

  addModule(module) {
    this.#world.modules.push(module);
  }

  diceSoNice() {
    this.addModule({ id: "dice-so-nice", title: "Dice So Nice (mock)" });
  }

  language(code) {
    this.#world.language = code;
  }

  hotReload(data) {
    this.#world.broadcast({ type: "hotReload", data });
  }

  close() {
    return super.close().finally(() => this.#server.deleteWorld(this.#world));
  }
}
