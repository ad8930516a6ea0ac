// Times the built system in a browser, on the stand-in. docs/performance.md gives the method and the options.
import os from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { runnerImport } from "vite";
import { launchOptions } from "../../tools/browser.js";
import { PROJECT_ROOT } from "../../tools/project.js";
import { Table } from "../e2e/support/table.js";
import { startStandIn } from "../stand-in/server/index.js";
import { constants, measureWorld, startUp } from "./measures.js";
import { median, Meter } from "./meter.js";

const WORLDS = { empty: null, small: { cast: 6, filed: 0 }, large: { cast: 60, filed: 26, cards: 10_000 } };

const { values: options } = parseArgs({
  options: {
    json: { type: "boolean" },
    world: { type: "string", multiple: true, default: Object.keys(WORLDS) },
    only: { type: "string", default: "." },
    once: { type: "boolean" },
    system: { type: "string", default: path.join(PROJECT_ROOT, "dist") },
    profile: { type: "string" },
  },
});

const dist = options.system;
const { makeWorld } = (await runnerImport(path.join(PROJECT_ROOT, "tests/bench/worlds.ts"), { logLevel: "error" }))
  .module;

async function measure(name, table) {
  const plan = WORLDS[name];
  const { documents = {}, ids, keys = [] } = plan ? await makeWorld(plan) : {};
  table.load(documents);
  const profiles = options.profile && path.join(options.profile, name);
  const meter = new Meter(table, { only: new RegExp(options.only, "i"), once: options.once, profiles });
  const host = await meter.join("host");
  await host.evaluate(
    async (codes) => void (await game.settings.set("elimination-arc", "keys", { [game.world.id]: codes })),
    keys,
  );
  const player = await meter.join("player1");
  await meter.quiet();
  const bench = { meter, host, player, ids, dist, size: plan?.cast };
  if (plan) await measureWorld(bench);
  else for (const page of [host, player, host, player, host, player]) await startUp(meter, page, dist);
  if (name === "small") await constants(bench);
  const medians = (samples) =>
    Object.fromEntries(
      Object.keys(samples[0]).map((key) => [key, Number(median(samples.map((each) => each[key])).toFixed(1))]),
    );
  return Object.fromEntries([...meter.samples].map(([measured, samples]) => [measured, medians(samples)]));
}

const server = await startStandIn({ system: dist });
const browser = await chromium.launch(launchOptions());
const machine = { cpu: os.cpus()[0]?.model, cores: os.availableParallelism(), browser: browser.version() };
const worlds = {};
try {
  for (const name of options.world) {
    if (!(name in WORLDS)) throw new Error(`The worlds are ${Object.keys(WORLDS).join(", ")}.`);
    console.error(`Measuring the ${name} world…`);
    const table = new Table({ server, world: server.createWorld(), newContext: (each) => browser.newContext(each) });
    worlds[name] = await measure(name, table);
    const errors = await table.close();
    if (errors.length) throw new Error(errors.join("\n"));
  }
} finally {
  await browser.close();
  await server.close();
}

Object.assign(machine, {
  load: os.loadavg().map((load) => Number(load.toFixed(2))),
  seconds: Math.round(process.uptime()),
});
if (options.json) console.log(JSON.stringify({ machine, worlds }, null, 2));
else {
  for (const [name, figures] of Object.entries(worlds)) {
    console.log(`\nThe ${name} world: medians, in milliseconds and bytes`);
    console.table(figures);
  }
  console.log(machine);
}
