// The `test` that every browser spec imports. docs/stand-in.md describes it.
import { test as base, expect } from "@playwright/test";
import { fileURLToPath } from "node:url";
import { launchFoundry } from "../../../tools/foundry/launch.js";
import { startStandIn } from "../../stand-in/server/index.js";
import { FoundryTable, skipOnFoundry } from "./foundry-table.js";
import { Table } from "./table.js";

export { expect };
export { drop, rig, setManualDice, setRollMode, setTheme } from "./seat.js";

type Server = Awaited<ReturnType<typeof startStandIn>>;

const DIST = fileURLToPath(new URL("../../../dist", import.meta.url));
const UNDECLARED = "errors in the browser that no table.expectError() declared";

const onStandIn = base.extend<
  { generation: 13 | 14; firstLaunch: boolean; table: Table },
  { systemDirectory: string; server: Server }
>({
  generation: [14, { option: true }],
  firstLaunch: [false, { option: true }],
  systemDirectory: [DIST, { option: true, scope: "worker" }],

  server: [
    async ({ systemDirectory }, use) => {
      const server = await startStandIn({ system: systemDirectory });
      await use(server);
      await server.close();
    },
    { scope: "worker" },
  ],

  table: async ({ server, browser, generation, firstLaunch }, use) => {
    const world = server.createWorld({ generation });
    const table = new Table({
      server,
      world,
      firstLaunch,
      newContext: (options: object) => browser.newContext(options),
    });
    await use(table);
    expect(await table.close(), UNDECLARED).toEqual([]);
  },
});

const onFoundry = (install: object) =>
  onStandIn.extend({
    table: async ({ browser, generation, firstLaunch, systemDirectory }, use) => {
      if (systemDirectory !== DIST) skipOnFoundry("a system of its own, to test the stand-in");
      const { url, close } = await launchFoundry(install, systemDirectory);
      try {
        const newContext = (options: object) => browser.newContext(options);
        const table = await FoundryTable.open({ url, generation, firstLaunch, newContext });
        await use(table as Table);
        expect(await table.close(), UNDECLARED).toEqual([]);
      } finally {
        await close();
      }
    },
  });

/** `npm run test:foundry` describes the install in EA_FOUNDRY. */
export const test = process.env.EA_FOUNDRY ? onFoundry(JSON.parse(process.env.EA_FOUNDRY)) : onStandIn;
