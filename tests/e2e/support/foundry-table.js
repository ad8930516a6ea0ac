// The `table` of `npm run test:foundry`. It follows open-source test kits, and has not been run on Foundry.
import { test } from "@playwright/test";
import { SEATS, userIdOf } from "../../stand-in/common/seats.js";
import { Seats } from "./seats.js";
import { Table } from "./table.js";

export function skipOnFoundry(need) {
  const reason = `Skipped on Foundry: it needs ${need}.`;
  // Playwright's reporters count skips, but do not print why.
  console.log(`${test.info().title}\n  ${reason}`);
  test.skip(true, reason);
}

async function untilReady(page) {
  await page.waitForFunction(() => globalThis.game?.ready, null, { polling: 50 });
  await page.evaluate(() => {
    foundry.nue.Tour.activeTour?.exit();
    ui.sidebar.expand();
  });
}

async function logIn(page, url, name) {
  await page.addInitScript(() => localStorage.setItem("core.noCanvas", "true"));
  // A browser that has logged in already goes straight to the game, and any other to the log-in page.
  await page.goto(`${url}/game`);
  if (page.url().endsWith("/join")) {
    // A list of users before 14.366, and a text box from then on.
    const user = page.locator("select[name=userid], #join-username");
    const isList = await user.evaluate(({ tagName }) => tagName === "SELECT");
    await (isList ? user.selectOption({ label: name }) : user.fill(name));
    await page.locator("button[name=join]").click();
    await page.waitForURL("**/game");
  }
  // Foundry may ask a GM who has no password to set one.
  const prompt = page.getByRole("button", { name: "Save and Continue" });
  prompt.click({ timeout: 0 }).catch(() => undefined);
  await untilReady(page);
}

/** As the Gamemaster of a new world: adds the stand-in's seats, and clears away Foundry's own welcome. */
async function seatEveryone({ users, firstLaunch }) {
  await CONFIG.User.documentClass.createDocuments(users, { keepId: true });
  for (const name of ["ChatMessage", "Scene"])
    await CONFIG[name].documentClass.deleteDocuments([], { deleteAll: true });
  game.togglePause(false, { broadcast: true });
  await game.settings.set(game.system.id, "welcomed", !firstLaunch);
}

export class FoundryTable extends Seats {
  static async open({ url, generation, firstLaunch, newContext }) {
    const context = await newContext({});
    try {
      const page = await context.newPage();
      await logIn(page, url, "Gamemaster");
      const users = Object.entries(SEATS).map(([seat, user]) => ({ ...user, _id: userIdOf(seat) }));
      await page.evaluate(seatEveryone, { users, firstLaunch });
    } finally {
      await context.close();
    }
    return new FoundryTable(generation, newContext, {
      logIn: (page, seat) => logIn(page, url, SEATS[seat].name),
      untilReady,
      untilGone: (id, pages) =>
        Promise.all(pages.map((page) => page.waitForFunction((id) => !game.users.get(id).active, id, { polling: 50 }))),
      ping: (page) => page.evaluate(async () => void (await game.time.sync())),
    });
  }
}

// Whatever else the stand-in's table can do reaches into its server.
for (const control of Object.getOwnPropertyNames(Table.prototype))
  if (!(control in Seats.prototype))
    FoundryTable.prototype[control] = () => skipOnFoundry(`the stand-in's table.${control}()`);
