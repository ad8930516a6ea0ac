// Runs a licence holder's Foundry with one new world, on loopback, in a folder that is deleted afterwards.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cp, mkdtemp, rm } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { ProjectError, readManifest, write } from "../project.js";

const WORLD = "rehearsal";
const LOOPBACK = new URL("./loopback.js", import.meta.url).href;
const PATIENCE_MS = 90_000;

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function prepare(folder, { license, generation, version }, system) {
  const manifest = readManifest(system);
  await cp(license, path.join(folder, "Config/license.json"));
  // A copy, since Foundry writes to the compendiums that it opens.
  await cp(system, path.join(folder, "Data/systems", manifest.id), { recursive: true });
  const world = {
    id: WORLD,
    title: "Rehearsal",
    system: manifest.id,
    systemVersion: manifest.version,
    coreVersion: version.split(".").slice(0, 2).join("."),
    compatibility: { minimum: String(generation), verified: String(generation) },
  };
  await write(folder, `Data/worlds/${WORLD}/world.json`, JSON.stringify(world));
}

/** The port answers before the world is up, so this waits for the redirection to its log-in page. */
async function untilJoinable(url, hasStopped) {
  for (const start = Date.now(); Date.now() - start < PATIENCE_MS; await sleep(200)) {
    if (hasStopped()) throw new Error("Foundry stopped before its world was up.");
    const response = await fetch(url, { redirect: "manual", signal: AbortSignal.timeout(5000) }).catch(() => null);
    const next = response?.headers.get("location") ?? "";
    if (next.endsWith("/join")) return;
    if (next.endsWith("/license"))
      throw new Error("Foundry asks for its licence. Start it once yourself on that data folder, and accept it.");
  }
  throw new Error(`Foundry did not open its world within ${PATIENCE_MS / 1000} seconds.`);
}

/** `install` is from `findInstall`, and `system` is a built system. */
export async function launchFoundry(install, system) {
  const folder = await mkdtemp(path.join(tmpdir(), "elimination-arc-foundry-"));
  let child;
  let stopped;
  let output = "";
  async function close() {
    child?.kill("SIGKILL");
    await stopped;
    await rm(folder, { recursive: true, force: true, maxRetries: 5 });
  }

  try {
    await prepare(folder, install, system);
    const port = await freePort();
    const flags = [`--dataPath=${folder}`, `--port=${port}`, `--world=${WORLD}`, "--noupdate", "--noupnp"];
    child = spawn(install.node, ["--import", LOOPBACK, install.main, ...flags]);
    let hasStopped = false;
    stopped = new Promise((resolve) => child.once("close", resolve)).then(() => (hasStopped = true));
    child.on("error", (error) => (output += error.message));
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
    const url = `http://127.0.0.1:${port}`;
    await untilJoinable(url, () => hasStopped);
    return { url, close };
  } catch (error) {
    await close();
    throw new ProjectError(`${error.message}\n${output.slice(-2000)}`, { cause: error });
  }
}
