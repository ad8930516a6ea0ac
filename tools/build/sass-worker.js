import path from "node:path";
import { pathToFileURL } from "node:url";
import { parentPort, workerData } from "node:worker_threads";
import { compileString } from "sass";

const { root, sheets } = workerData;

// One compilation for all sheets, so that a module which several of them use is written once.
const entry = sheets.map((file, index) => `@use "${pathToFileURL(path.join(root, file))}" as sheet${index};`);

try {
  const { css } = compileString(entry.join("\n"), {
    loadPaths: [path.join(root, "styles")],
    style: "compressed",
    charset: false,
  });
  parentPort.postMessage({ css });
} catch (error) {
  parentPort.postMessage({ error: error.message });
}
