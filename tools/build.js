import { parseArgs } from "node:util";
import { build } from "./build/index.js";
import { watch } from "./build/watch.js";
import { kilobytes, PROJECT_ROOT, runCommand } from "./project.js";

await runCommand(async () => {
  const { values } = parseArgs({
    options: {
      root: { type: "string", default: PROJECT_ROOT },
      watch: { type: "boolean" },
      quiet: { type: "boolean" },
    },
  });
  const { startupBytes } = await build(values.root);
  const seconds = process.uptime().toFixed(1);
  if (!values.quiet)
    console.log(`Built dist/ in ${seconds} s. Start-up JavaScript: ${kilobytes(startupBytes)} gzipped.`);
  if (values.watch) {
    watch(values.root);
    console.log("Watching templates/, styles/ and lang/.");
  }
});
