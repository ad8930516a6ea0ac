// One test's world, and the pages that have joined it.
import { expect } from "@playwright/test";
import { userIdOf } from "../../stand-in/common/seats.js";
import { logIn, untilReady } from "./log-in.js";

/** Keeps the welcome out of the way of specs that are not about it. */
const WELCOMED = { _id: "welcomed00000000", key: "elimination-arc.welcomed", value: "true", user: null };

export class Table {
  #browsers = new Map();
  #contexts = [];
  #pages = new Map();
  #errors = [];
  #expected = [];
  #server;
  #world;
  #newContext;
  #firstLaunch;

  constructor({ server, world, newContext, firstLaunch = false }) {
    this.#server = server;
    this.#world = world;
    this.#newContext = newContext;
    this.generation = world.release.generation;
    this.#firstLaunch = firstLaunch;
    this.load(this.dump());
  }

  userId(seat) {
    return userIdOf(seat);
  }

  /** A seat keeps its browser, and so its client settings, until `newBrowser` gives it another. */
  async join(seat, { newBrowser = false, newTab: _sameBrowser, ...contextOptions } = {}) {
    if (newBrowser || !this.#browsers.has(seat)) {
      const context = await this.#newContext(contextOptions);
      this.#contexts.push(context);
      this.#browsers.set(seat, context);
    }
    const page = await this.#browsers.get(seat).newPage();
    const record = { seat, frames: [] };
    this.#pages.set(page, record);
    page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => record.frames.push(payload)));
    page.on("pageerror", (error) => this.#errors.push(`${seat}: ${error.stack || error.message}`));
    page.on("console", (message) => {
      if (message.type() === "error") this.#errors.push(`${seat}: ${message.text()} (${message.location().url})`);
    });
    await logIn(page, { server: this.#server, world: this.#world, seat });
    return page;
  }

  /** Resolves once the other pages have heard. */
  async leave(page) {
    const { seat } = this.#pages.get(page);
    await page.close();
    if (this.#open().some((other) => this.#pages.get(other).seat === seat)) return;
    await expect.poll(() => this.#world.activeUsers, { intervals: [10] }).not.toContain(userIdOf(seat));
    await this.sync();
  }

  async reload(page) {
    await page.reload({ waitUntil: "domcontentloaded" });
    await untilReady(page);
  }

  #open() {
    return [...this.#pages.keys()].filter((page) => !page.isClosed());
  }

  /** Resolves once every page has received everything that any page had sent. */
  async sync() {
    const ping = () => Promise.all(this.#open().map((page) => page.evaluate(() => globalThis.standIn.ping())));
    await ping();
    await ping();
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

  delivered(page) {
    return this.#pages.get(page).frames.join("\n");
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

  expectError(pattern) {
    this.#expected.push(pattern);
  }

  /** Returns the errors that the test did not declare. */
  async close() {
    const unexpected = this.#errors.filter((error) => !this.#expected.some((pattern) => pattern.test(error)));
    await Promise.all(this.#contexts.map((context) => context.close()));
    this.#server.deleteWorld(this.#world);
    return unexpected;
  }
}
