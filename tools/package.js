import { parseArgs } from "node:util";
import { makeRelease } from "./package/release.js";
import { kilobytes, PROJECT_ROOT, runCommand } from "./project.js";

await runCommand(async () => {
  const { values } = parseArgs({ options: { root: { type: "string", default: PROJECT_ROOT } } });
  const { manifest, zipBytes, startupBytes } = await makeRelease(values.root, process.env);
  console.log(
    `Packaged version ${manifest.version}: release/${manifest.id}.zip (${kilobytes(zipBytes)}) and release/system.json.`,
  );
  console.log(`Start-up JavaScript: ${kilobytes(startupBytes)} gzipped.`);
});
