// What can be tested without Foundry. A few lines of server take its place.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { findInstall } from "../../tools/foundry/install.js";
import { launchFoundry } from "../../tools/foundry/launch.js";
import { PROJECT_ROOT, readJson, readText } from "../../tools/project.js";
import { folderWith, project } from "./fixture.js";

const [SUITED, UNSUITED] = Number.parseInt(process.versions.node) < 24 ? [13, 14] : [14, 13];

const server = (next) => `
  import { createServer } from "node:http";
  const flags = Object.fromEntries(process.argv.slice(2).map((flag) => flag.slice(2).split("=")));
  const server = createServer((_, response) =>
    response.writeHead(302, { location: "${next}" }).end(JSON.stringify({ ...flags, ...server.address() })),
  ).listen(flags.port, "::1");`;

const app = (main = "", generation = SUITED) =>
  folderWith({ "resources/app/main.mjs": main, "resources/app/package.json": { version: `${generation}.360.0` } });
const data = () => folderWith({ "Config/license.json": "a mock", "Config/options.json": "{}" });
const launch = (main, folder = data()) => launchFoundry(findInstall({ app: app(main), data: folder }), project());

test("with no install, or a wrong argument, it fails and says what it needs", () => {
  for (const args of [[], ["--foundry"]]) {
    const run = spawnSync(process.execPath, [path.join(PROJECT_ROOT, "tools/test-foundry.js"), ...args]);
    expect(run.status).toBe(1);
    expect(String(run.stderr)).toMatch(/^(No Foundry install was named|Unknown option)[^]*--app DIR[^]*--data DIR/);
  }
});

test("each thing that is wrong with an install is named", () => {
  const finding = (given) => () => findInstall({ app: app(), data: data(), ...given });
  expect(finding({ data: undefined })).toThrow("No data folder");
  expect(finding({ app: folderWith() })).toThrow("is not a Foundry install");
  expect(finding({ data: folderWith() })).toThrow("has no Config/license.json");
  expect(finding({ app: app("", 12) })).toThrow("holds version 12.360.0");
  expect(finding({ app: app("", UNSUITED) })).toThrow("does not run on Node.js");
  expect(finding({ node: path.join(folderWith(), "node") })).toThrow("is not a Node.js");
});

test("it runs on loopback, in a folder of its own that is then deleted", async () => {
  const own = data();
  const { url, close } = await launch(server("/join"), own);
  let seen;
  try {
    seen = await (await fetch(url, { redirect: "manual" })).json();
    expect(seen.address).toBe("127.0.0.1");
    expect(readJson(seen.dataPath, `Data/worlds/${seen.world}/world.json`)).toMatchObject({
      system: "elimination-arc",
      coreVersion: `${SUITED}.360`,
    });
    expect(readJson(seen.dataPath, "Data/systems/elimination-arc/system.json").id).toBe("elimination-arc");
    expect(readdirSync(path.join(seen.dataPath, "Config"))).toEqual(["license.json"]);
  } finally {
    await close();
  }
  expect(existsSync(seen.dataPath)).toBe(false);
  expect(readText(own, "Config/license.json")).toBe("a mock");
  await expect(fetch(url)).rejects.toThrow();
});

test("a Foundry that wants its licence, or stops, is reported", async () => {
  await expect(launch(server("/license"))).rejects.toThrow("asks for its licence");
  await expect(launch("console.error('Out of cheese')")).rejects.toThrow(/stopped before[^]*Out of cheese/);
});
