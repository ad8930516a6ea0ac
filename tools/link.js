import { existsSync, lstatSync, mkdirSync, symlinkSync, unlinkSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { PROJECT_ROOT, ProjectError, readManifest, runCommand } from "./project.js";

/** Takes the user data folder, which holds Config, Data and Logs, or its Data folder. */
function systemsFolder(folder) {
  const data = existsSync(path.join(folder, "Data")) ? path.join(folder, "Data") : folder;
  if (["systems", "worlds"].some((name) => existsSync(path.join(data, name)))) return path.join(data, "systems");
  throw new ProjectError(`${folder} is not a Foundry data folder: it has no Data/systems or Data/worlds.`);
}

function link(root, folder) {
  const dist = path.resolve(root, "dist");
  const target = path.join(systemsFolder(folder), readManifest(root).id);
  if (!existsSync(path.join(dist, "system.json")))
    throw new ProjectError("Nothing is built yet. Run npm run build first.");

  const existing = lstatSync(target, { throwIfNoEntry: false });
  if (existing && !existing.isSymbolicLink()) {
    throw new ProjectError(
      `${target} exists and is not a link. Move it away, or uninstall the system in Foundry, first.`,
    );
  }
  if (existing) unlinkSync(target);
  mkdirSync(path.dirname(target), { recursive: true });
  // On Windows a junction needs no administrator.
  symlinkSync(dist, target, "junction");
  console.log(`Linked ${target} to ${dist}.`);
}

await runCommand(() => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { root: { type: "string", default: PROJECT_ROOT } },
  });
  if (positionals.length !== 1) throw new ProjectError("Usage: npm run link -- <Foundry data folder>");
  // npm runs scripts in the project's root, but a relative path means where the command was typed.
  link(values.root, path.resolve(process.env.INIT_CWD ?? "", positionals[0]));
});
