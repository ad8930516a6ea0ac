// Where our windows and writes meet Foundry's own behaviour. docs/foundry-api.md gives the source for each.
import { expect, test } from "./support/fixtures";
import { cast, give, openControlRoom, openSheet } from "./support/show";

test("writes, keys and the title bar work as Foundry's do", { tag: "@core" }, async ({ table }) => {
  const host = await table.join("host");
  const ada = await cast(table, host, "Ada");

  // The second step updates an Item after its Actor has been updated.
  await give(host, ada, "spacey", 2);
  expect(await host.evaluate((id) => game.actors.get(id).items.map(({ system }) => system.tier), ada)).toEqual([2]);

  const room = await openControlRoom(host);
  const isPaused = () => host.evaluate(() => game.paused);
  const wasPaused = await isPaused();
  const tab = room.locator(".ea-tabs button").last();
  await tab.press("Space");
  await expect(tab).toHaveAttribute("aria-current", "true");
  expect(await isPaused()).toBe(wasPaused);

  await room.locator(".window-title").dblclick();
  await expect(room.locator(".window-content")).toBeHidden();
  await host.evaluate(async () => {
    const app = foundry.applications.instances.get("ea-control-room");
    await app.maximize();
    await app.render({ position: { left: 12 } });
  });
  await expect(room).toHaveCSS("left", "12px");
});

test("a sheet works in a window of its own, and again after it has been closed", async ({ table }) => {
  test.skip(table.generation < 14, "Windows detach from v14 on.");
  const host = await table.join("host");
  const ada = await cast(table, host, "Ada");
  await openSheet(host, ada);
  const [detached] = await Promise.all([
    host.waitForEvent("popup"),
    host.evaluate(async (id) => void (await game.actors.get(id).sheet.detachWindow()), ada),
  ]);
  const rename = async (page, name) => {
    await page.locator(".ea-name").fill(name);
    await page.keyboard.press("Enter");
    await expect(page.locator(".ea-window .window-title")).toContainText(name);
  };
  await rename(detached, "Bea");

  await host.evaluate(async (id) => void (await game.actors.get(id).sheet.close()), ada);
  await openSheet(host, ada);
  await rename(host, "Cleo");
});
