// The `test` that every browser spec imports. docs/stand-in.md describes it.
import { test as base, expect } from "@playwright/test";
import { fileURLToPath } from "node:url";
import { startStandIn } from "../../stand-in/server/index.js";
import { Table } from "./table.js";

export { expect };
export { drop, rig, setManualDice, setRollMode, setTheme } from "./seat.js";

type Server = Awaited<ReturnType<typeof startStandIn>>;

export const test = base.extend<
  { generation: 13 | 14; firstLaunch: boolean; table: Table },
  { systemDirectory: string; server: Server }
>({
  generation: [14, { option: true }],
  firstLaunch: [false, { option: true }],
  systemDirectory: [fileURLToPath(new URL("../../../dist", import.meta.url)), { option: true, scope: "worker" }],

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
    expect(await table.close(), "errors in the browser that no table.expectError() declared").toEqual([]);
  },
});
