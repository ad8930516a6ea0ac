// The pages that have joined one test's world, on the stand-in or on Foundry.
import { userIdOf } from "../../stand-in/common/seats.js";

/** Dice that a spec has not rigged fall the same way on every run. */
const seedDice = (page) =>
  page.evaluate(() => {
    let state = 2027;
    CONFIG.Dice.randomUniform = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  });

export class Seats {
  #browsers = new Map();
  #contexts = [];
  #pages = new Map();
  #errors = [];
  #expected = [];
  #newContext;
  #door;

  /** `door` has `logIn(page, seat)`, `untilReady(page)`, `untilGone(userId, otherPages)` and `ping(page)`. */
  constructor(generation, newContext, door) {
    this.generation = generation;
    this.#newContext = newContext;
    this.#door = door;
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
    await this.#door.logIn(page, seat);
    await seedDice(page);
    return page;
  }

  /** Resolves once the other pages have heard. */
  async leave(page) {
    const { seat } = this.#pages.get(page);
    await page.close();
    if (this.#open().some((other) => this.#pages.get(other).seat === seat)) return;
    await this.#door.untilGone(userIdOf(seat), this.#open());
    await this.sync();
  }

  async reload(page) {
    await page.reload({ waitUntil: "domcontentloaded" });
    await this.#door.untilReady(page);
    await seedDice(page);
  }

  #open() {
    return [...this.#pages.keys()].filter((page) => !page.isClosed());
  }

  /** Resolves once every page has received everything that any page had sent. */
  async sync() {
    const ping = () => Promise.all(this.#open().map((page) => this.#door.ping(page)));
    await ping();
    await ping();
  }

  delivered(page) {
    return this.#pages.get(page).frames.join("\n");
  }

  expectError(pattern) {
    this.#expected.push(pattern);
  }

  /** Returns the errors that the test did not declare. */
  async close() {
    const unexpected = this.#errors.filter((error) => !this.#expected.some((pattern) => pattern.test(error)));
    await Promise.all(this.#contexts.map((context) => context.close()));
    return unexpected;
  }
}
