// Takes the samples: time to paint in one page, and processor time, writes and bytes over the whole table.
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 60_000;
const POLL_MS = 25;
/** A page that works less than this between two polls has finished. */
const QUIET_MS = 1.5;
/** Longer than cards that are out of view wait to be redrawn, so that their time is counted too. */
const CALM_MS = 200;

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/**
 * Runs in the page. Resolves with the milliseconds from `act` to the end of the first frame that shows its result:
 * `until` matches an element that was not there, or whose text has changed.
 */
async function timeToPaint(act, until, patience) {
  const look = () => {
    const element = document.querySelector(until);
    return element && `${element.closest("[data-card]")?.dataset.card} ${element.textContent}`;
  };
  const before = look();
  const { promise, resolve, reject } = Promise.withResolvers();
  const observer = new MutationObserver(() => ![before, null].includes(look()) && resolve());
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  const timer = setTimeout(() => reject(new Error(`"${until}" never changed.`)), patience);
  const start = performance.now();
  await Promise.all([act(), promise]).finally(() => observer.disconnect());
  clearTimeout(timer);
  await new Promise(requestAnimationFrame);
  await scheduler.postTask(() => undefined, { priority: "user-blocking" });
  return performance.now() - start;
}

export class Meter {
  /** By name, a list of `{ms, cpu, hostCpu, writes, bytes}` or of other figures. */
  samples = new Map();
  #sessions = new Map();
  #sent = 0;
  #settled = 0;

  /** `only` picks measures by name. With `profiles`, each of their samples is profiled into that folder. */
  constructor(table, { only, once, profiles }) {
    Object.assign(this, { table, only, once, profiles });
  }

  wants = (name) => this.only.test(name);

  record(name, figures) {
    if (this.wants(name)) this.samples.set(name, [...(this.samples.get(name) ?? []), figures]);
  }

  async join(seat) {
    const page = await this.table.join(seat, { viewport: { width: 1600, height: 900 }, reducedMotion: "reduce" });
    page.setDefaultTimeout(PATIENCE_MS);
    await page.addInitScript(`globalThis.timeToPaint = ${timeToPaint}; performance.setResourceTimingBufferSize(2000);`);
    const session = await page.context().newCDPSession(page);
    session.on("Network.webSocketFrameSent", ({ response }) => (this.#sent += Buffer.byteLength(response.payloadData)));
    await session.send("Network.enable");
    await session.send("Performance.enable", { timeDomain: "threadTicks" });
    this.#sessions.set(page, session);
    if (seat === "host") this.host = page;
    return page;
  }

  #each = (work) => Promise.all([...this.#sessions].map(([page, session]) => work(session, page)));

  /** The processor time of each page's main thread so far, in milliseconds. */
  async #cpu() {
    const times = await this.#each(async (session, page) => {
      const { metrics } = await session.send("Performance.getMetrics");
      const seconds = (name) => metrics.find((each) => each.name === name).value;
      return [page, (seconds("TaskDuration") - seconds("DevToolsCommandDuration")) * 1000];
    });
    return new Map(times);
  }

  /** Waits until no page has worked for `calmMs`. */
  async quiet(calmMs = CALM_MS) {
    let last = await this.#cpu();
    for (let calm = 0; calm < calmMs;) {
      await sleep(POLL_MS);
      const now = await this.#cpu();
      calm = [...now].every(([page, time]) => time - last.get(page) < QUIET_MS) ? calm + POLL_MS : 0;
      last = now;
    }
    return last;
  }

  /** The longer wait is needed only after a write. */
  async #settle() {
    const writes = this.table.writes().length;
    const times = await this.quiet(writes === this.#settled ? POLL_MS * 2 : CALM_MS);
    this.#settled = writes;
    return times;
  }

  async #profiled(name, work) {
    if (!this.profiles || !this.wants(name)) return work();
    await this.#each(async (session) => {
      await session.send("Profiler.enable");
      await session.send("Profiler.setSamplingInterval", { interval: 250 });
      await session.send("Profiler.start");
    });
    await work();
    mkdirSync(this.profiles, { recursive: true });
    await this.#each(async (session, page) => {
      const file = [name, page === this.host ? "host" : "player", this.samples.get(name).length].join(" ");
      const { profile } = await session.send("Profiler.stop");
      writeFileSync(path.join(this.profiles, `${file.replace(/\W+/g, "-")}.cpuprofile`), JSON.stringify(profile));
    });
  }

  /** One sample. `act` resolves with its own milliseconds. */
  sample(name, page, act) {
    return this.#profiled(name, async () => {
      const before = await this.#settle();
      const [writes, sent] = [this.table.writes().length, this.#sent];
      const ms = await act();
      const after = await this.#settle();
      const spent = (each) => after.get(each) - before.get(each);
      this.record(name, {
        ms,
        cpu: spent(page),
        ...(page !== this.host && { hostCpu: spent(this.host) }),
        writes: this.table.writes().length - writes,
        bytes: this.#sent - sent,
      });
    });
  }

  /** From a click on `button` to the paint of `until`. */
  async click(name, button, until) {
    const element = await button.elementHandle();
    await this.sample(name, button.page(), () =>
      element.evaluate((target, args) => globalThis.timeToPaint(() => target.click(), ...args), [until, PATIENCE_MS]),
    );
  }

  /** From asking for a document's sheet, as the sidebar does, to its paint. Resolves with the sheet's locator. */
  async open(name, page, uuid) {
    const sheet = await page.evaluateHandle(async (each) => (await fromUuid(each)).sheet, uuid);
    const window = `[id="${await sheet.evaluate(({ id }) => id)}"]`;
    await this.sample(name, page, () =>
      sheet.evaluate(
        (app, args) => globalThis.timeToPaint(() => app.render({ force: true }), ...args),
        [`${window} [data-application-part]`, PATIENCE_MS],
      ),
    );
    return page.locator(window);
  }

  /** From calling a function of `game.system.api` to its answer. */
  call(name, page, method, ...args) {
    return this.sample(name, page, () =>
      page.evaluate(
        async ([key, given]) => {
          const start = performance.now();
          const result = await game.system.api[key](...given);
          if (result.ok === false) throw new Error(result.reason);
          return performance.now() - start;
        },
        [method, args],
      ),
    );
  }
}
