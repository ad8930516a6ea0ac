// Finding a licence holder's own Foundry.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
import { ProjectError, readJson } from "../project.js";

const NEEDS = `This runs the browser specs on your own licensed Foundry VTT, version 13 or 14. It downloads nothing, and needs:

  --app DIR    Foundry's Node.js build, unzipped: the folder that holds main.mjs or main.js
  --data DIR   a user data folder in which you have entered your key and accepted the licence on this machine.
               Only Config/license.json is read from it; the specs run in a temporary folder
  --node FILE  the Node.js that Foundry needs, if not this one: 24 for v14, 20 or 22 for v13

  npm run test:foundry -- --app ~/foundryvtt --data ~/foundrydata [-- Playwright's arguments]

Without Foundry, npm test runs the same specs on a stand-in.`;

const ENTRIES = ["main.mjs", "main.js", "resources/app/main.mjs", "resources/app/main.js"];
const RUNS_ON = { 13: (node) => node >= 20 && node < 24, 14: (node) => node >= 24 };

export const lacking = (cause) => new ProjectError(`${cause}\n\n${NEEDS}`);

/** `from` is the folder that relative paths start in. */
export function findInstall({ app, data, node = process.execPath }, from = "") {
  if (!app || !data) throw lacking(app ? "No data folder was named." : "No Foundry install was named.");
  const main = ENTRIES.map((entry) => path.resolve(from, app, entry)).find(existsSync);
  if (!main) throw lacking(`${app} is not a Foundry install: it has no main.mjs or main.js.`);
  const license = path.resolve(from, data, "Config/license.json");
  if (!existsSync(license)) throw lacking(`${data} has no Config/license.json.`);

  const { version } = readJson(path.dirname(main), "package.json");
  const generation = Number.parseInt(version);
  if (!RUNS_ON[generation]) throw lacking(`${app} holds version ${version}.`);
  const nodeVersion = spawnSync(node, ["-p", "process.versions.node"], { encoding: "utf8" }).stdout?.trim();
  if (!nodeVersion) throw lacking(`${node} is not a Node.js that can be run.`);
  if (!RUNS_ON[generation](Number.parseInt(nodeVersion)))
    throw lacking(`Foundry ${version} does not run on Node.js ${nodeVersion}.`);
  return { main, license, node, generation, version };
}
