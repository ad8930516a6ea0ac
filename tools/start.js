// Serves the rehearsal table: the built system in the stand-in, on loopback.
import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { startStandIn } from "../tests/stand-in/server/index.js";
import { PROJECT_ROOT } from "./project.js";

const DEFAULT_PORT = 30000;
const CAST = path.join(PROJECT_ROOT, "tools/rehearsal-cast.js");
const OPENERS = { darwin: ["open"], win32: ["cmd", "/c", "start", ""] };

function readOptions() {
  const { values } = parseArgs({
    options: {
      port: { type: "string" },
      "no-open": { type: "boolean" },
      system: { type: "string", default: path.join(PROJECT_ROOT, "dist") },
      generation: { type: "string", default: "14" },
      language: { type: "string", default: "en" },
    },
  });
  if (values.port !== undefined && !(/^\d+$/.test(values.port) && Number(values.port) < 65536)) {
    throw new Error(`--port must be a number from 0 to 65535, not "${values.port}".`);
  }
  if (!["13", "14"].includes(values.generation))
    throw new Error(`--generation must be 13 or 14, not "${values.generation}".`);
  return values;
}

async function listen({ port, system }) {
  const serve = (port) => startStandIn({ system, port, scripts: { "stand-in/seed.js": CAST } });
  return serve(Number(port ?? DEFAULT_PORT)).catch((error) => {
    if (error.code !== "EADDRINUSE") throw error;
    // The default is Foundry's own port, which a Host may well be using.
    if (port === undefined) return serve(0);
    throw new Error(`Port ${port} is in use. Choose another with --port.`);
  });
}

try {
  const options = readOptions();
  const server = await listen(options);
  const seed = existsSync(CAST) ? "stand-in/seed.js" : null;
  server.createWorld({ generation: Number(options.generation), language: options.language, sharedBrowser: true, seed });
  console.log(`The rehearsal table is at ${server.url}/ (a stand-in, not Foundry VTT). Ctrl+C stops it.`);
  if (!options["no-open"]) {
    const [command, ...args] = OPENERS[process.platform] ?? ["xdg-open"];
    const opener = spawn(command, [...args, server.url], { stdio: "ignore", detached: true });
    opener.on("error", () => console.log("Open that address in a browser.")).unref();
  }
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
