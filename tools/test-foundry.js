import { spawnSync } from "node:child_process";
import path from "node:path";
import { parseArgs } from "node:util";
import { build } from "./build/index.js";
import { findInstall, lacking } from "./foundry/install.js";
import { launchFoundry } from "./foundry/launch.js";
import { dependencyFile, PROJECT_ROOT, runCommand } from "./project.js";

function readArguments() {
  const text = { type: "string" };
  try {
    return parseArgs({ allowPositionals: true, options: { app: text, data: text, node: text } });
  } catch (error) {
    throw lacking(error.message);
  }
}

await runCommand(async () => {
  const { values, positionals } = readArguments();
  // npm runs scripts in the project's root, but a relative path means where the command was typed.
  const install = findInstall(values, process.env.INIT_CWD);
  await build(PROJECT_ROOT);
  // A Foundry that cannot start says so once, rather than in every spec.
  await (await launchFoundry(install, path.join(PROJECT_ROOT, "dist"))).close();

  console.log(`Running the browser specs on Foundry ${install.version}.`);
  const { status } = spawnSync(process.execPath, [dependencyFile("@playwright/test/cli"), "test", ...positionals], {
    cwd: PROJECT_ROOT,
    stdio: "inherit",
    env: { ...process.env, EA_FOUNDRY: JSON.stringify(install) },
  });
  process.exitCode = status ?? 1;
});
