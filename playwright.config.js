import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tools/browser.js";

const foundry = process.env.EA_FOUNDRY && JSON.parse(process.env.EA_FOUNDRY);

export default defineConfig({
  testDir: "tests/e2e",
  testMatch: "**/*.spec.ts",
  fullyParallel: true,
  workers: 2,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: process.stdout.isTTY ? "line" : "dot",
  timeout: 90_000,
  expect: { timeout: 10_000 },
  use: { viewport: { width: 1440, height: 900 }, launchOptions: launchOptions() },
  projects: [
    { name: "v14", use: { generation: 14 } },
    { name: "v13", use: { generation: 13 }, grep: /@core/ },
  ],
  // A licence allows one server at a time, and each test starts its own.
  ...(foundry && {
    workers: 1,
    reporter: "list",
    timeout: 300_000,
    projects: [{ name: "foundry", use: { generation: foundry.generation } }],
  }),
});
