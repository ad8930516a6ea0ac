import { existsSync, watch as watchFolder } from "node:fs";
import path from "node:path";
import { listFiles, ProjectError, readText, write } from "../project.js";
import { buildIcons } from "./icons.js";
import { buildLanguages } from "./languages.js";
import { buildStyles } from "./styles.js";

/** An editor's save is several events. */
const SETTLE_MS = 50;

/** Foundry redraws for each file written, so unchanged templates are left alone. */
async function copyChangedTemplates(root, dist) {
  for (const file of listFiles(root, "templates/**")) {
    const text = readText(root, file);
    if (!existsSync(path.join(dist, file)) || readText(dist, file) !== text) await write(dist, file, text);
  }
}

const STEPS = { templates: copyChangedTemplates, styles: buildStyles, lang: buildLanguages };

/** Keeps what Foundry can hot-reload up to date in dist/. A mistake is printed, and watching goes on. */
export function watch(root) {
  root = path.resolve(root);
  const dist = path.join(root, "dist");
  let queue = Promise.resolve();

  async function rebuild(folder) {
    try {
      await buildIcons(root, dist);
      await STEPS[folder](root, dist);
      console.log(`Rebuilt ${folder}/.`);
    } catch (error) {
      console.error(error instanceof ProjectError ? error.message : error);
    }
  }

  for (const folder of Object.keys(STEPS).filter((name) => existsSync(path.join(root, name)))) {
    let timer;
    watchFolder(path.join(root, folder), { recursive: true }, () => {
      clearTimeout(timer);
      timer = setTimeout(() => (queue = queue.then(() => rebuild(folder))), SETTLE_MS);
    });
  }
}
