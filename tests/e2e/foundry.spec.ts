// Where our windows and writes meet Foundry's own behaviour. docs/foundry-api.md gives the source for each.
import { expect, test } from "./support/fixtures";
import { cast, checkCards, give, openControlRoom, openSheet, roll } from "./support/show";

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

test("cues work in a locked journal, and the pilot's stage replaces Foundry's first scene", async ({ table }) => {
  const host = await table.join("host");
  await host.evaluate(async () => {
    const scene = { _id: "NUEDEFAULTSCENE0", name: "Foundry's", active: true };
    await CONFIG.Scene.documentClass.create(scene, { keepId: true });
    const journals = await game.packs.get("elimination-arc.rules").getDocuments();
    const page = journals.flatMap(({ pages }) => pages.contents).find(({ text }) => text.content.includes("[welcome]"));
    await page.parent.sheet.render({ force: true, pageId: page.id });
  });
  await host.locator('[data-cue="welcome"]').press("Space");
  await host.locator('#ea-welcome [data-ea="importPilot"]').click();
  await expect.poll(() => host.evaluate(() => game.scenes.active?.name)).toBe("The stage");
});

test("the system starts when an optional integration fails", async ({ table }) => {
  const host = await table.join("host");
  table.expectError(/not extensible/);
  await host.addInitScript(() => {
    document.addEventListener("DOMContentLoaded", () => Object.freeze(CONFIG.TextEditor.enrichers));
  });
  await table.reload(host);
  const ids = await host.evaluate(() => CONFIG.TextEditor.enrichers.map(({ id }) => id));
  expect(ids).not.toContain("elimination-arc-cue");
  await roll(host, await cast(table, host, "Ada"), [6, 6, 6, 6]);
  await expect(checkCards(host)).toHaveCount(1);
});
