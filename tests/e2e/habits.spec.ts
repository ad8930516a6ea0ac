import { expectAccessible } from "./support/accessible";
import { expect, rig, setManualDice, setRollMode, test } from "./support/fixtures";
import { cards, cast, checkCards, give, must, notices, openSheet } from "./support/show";
import { pool, roll, rollDialog, stat, status } from "./support/show";

const ODD = `O'Neil "<b>x</b>" \${1} &`;
const told = (page, words) => expect(notices(page).filter({ hasText: words })).toHaveCount(1);
const closeAll = (page) =>
  page.evaluate(async () => {
    for (const app of [...foundry.applications.instances.values()]) if (app.hasFrame) await app.close();
  });

async function seat(table, name = "Marble") {
  const host = await table.join("host");
  const marble = await cast(table, host, name, "player1");
  return { host, marble, player: await table.join("player1") };
}

test("links and hotbar macros roll for the right contestant", { tag: "@core" }, async ({ table }) => {
  const { host, player, marble } = await seat(table, ODD);
  await host.evaluate(() =>
    ui.chat.processMessage("Try [[/check Social 3]], [[/check luck 2]] or [[/check mental 0]]"),
  );
  await expect(player.locator("#chat .ea-check-link.broken")).toHaveText([
    /luck 2]] A check needs an attribute/,
    /Difficulty must be a whole number from 1/,
  ]);
  const link = (page) => page.locator("#chat").getByRole("button", { name: "Social check, Difficulty 3" });
  await link(host).click();
  await told(host, "Select a contestant's token");
  await link(player).press("Enter");
  await expect(rollDialog(player)).toContainText(ODD);
  await expect(rollDialog(player).getByRole("button", { name: "3", exact: true, pressed: true })).toHaveCount(1);
  await closeAll(player);

  const pages = [{ name: "Gap", type: "text", text: { content: "<p>[[/check physical ?]]{Jump & pray}</p>" } }];
  const journal = { name: "Notes", ownership: { default: 2 }, pages };
  await host.evaluate(async (data) => void (await CONFIG.JournalEntry.documentClass.create(data)), journal);
  await must(host, { type: "giveFeature", actor: marble, feature: "spotlight-seeker" });
  await must(host, { type: "giveFeature", actor: marble, feature: "narrative-control" });
  await table.sync();
  await player.evaluate(async () => void (await game.journal.getName("Notes").sheet.render({ force: true })));
  await rig(player, [6, 5, 1, 1]);
  await player.getByRole("button", { name: "Jump & pray" }).click({ modifiers: ["Shift"] });
  await expect(checkCards(host)).toContainText("Jump & pray");
  expect((await status(host, marble)).checks).toMatchObject([{ attribute: "physical", difficulty: null }]);
  await closeAll(player);

  const sheet = await openSheet(player, marble);
  const slot = (number) => player.locator(`#hotbar [data-slot="${number}"]`);
  await pool(sheet, "Mental").dragTo(slot(1));
  await sheet.getByRole("button", { name: "Features" }).click();
  for (const [at, name] of ["Spotlight Seeker", "Narrative Control"].entries())
    await sheet
      .getByRole("article", { name })
      .locator("header img")
      .dragTo(slot(at + 2));
  await expect(slot(3).getByRole("button")).toHaveAccessibleName(`${ODD}: Narrative Control`);
  expect(await player.evaluate(() => game.macros.map(({ command }) => command).join())).not.toContain("Neil");
  await sheet.getByRole("button", { name: "Conflicts" }).click();
  await closeAll(player);

  await slot(3).getByRole("button").click();
  await expect(sheet.getByRole("textbox", { name: "The scene that you want" })).toBeFocused();
  await slot(2).getByRole("button").click();
  await expect(cards(host).last()).toContainText("every other player failed");
  await slot(1).getByRole("button").click();
  await expect(rollDialog(player)).toContainText("Mental check");
});

test("tokens and 3D dice follow the sheet, and keep a private check private", { tag: "@core" }, async ({ table }) => {
  table.diceSoNice();
  const { host, player, marble } = await seat(table);
  const ally = await table.join("player2");
  await host.evaluate(async (id) => {
    const token = await game.actors.get(id).getTokenDocument();
    await CONFIG.Scene.documentClass.create({ name: "Stage", tokens: [token.toObject()] });
  }, marble);
  for (const page of [host, player, ally]) {
    await table.sync();
    await page.evaluate(async () => void (await game.scenes.getName("Stage").view()));
  }
  const bars = (page) => expect.poll(() => page.evaluate(() => canvas.tokens.placeables[0].drawnBars));
  const icons = () =>
    expect.poll(() => ally.evaluate((id) => game.actors.get(id).effects.map(({ name }) => name), marble));
  const shown = (page) => page.evaluate(() => game.dice3d.shown.map(({ faces }) => faces));

  await give(host, marble, "leg");
  await icons().toEqual(["Damaged Leg (Tier 1)"]);
  await player.evaluate(async (id) => void (await game.actors.get(id).effects.contents[0].delete()), marble);
  await told(player, "follows from the character's sheet");
  const worse = await must(host, { type: "takeConflict", actor: marble, pick: "leg" });
  await icons().toEqual([expect.stringMatching(/\(Tier 2\)$/)]);
  await must(host, { type: "undo", command: worse });
  await icons().toEqual(["Damaged Leg (Tier 1)"]);

  await must(host, { type: "giveFeature", actor: marble, feature: "encore" });
  await must(host, { type: "adjust", actor: marble, of: "sentiment", amount: 9 });
  await setRollMode(player, "gm");
  const check = await roll(player, marble, [6, 4, 1, 1, 1], { destiny: 1 });
  await must(player, { type: "convert", actor: marble, check, steps: ["arm"] });
  await bars(player).toMatchObject([
    { value: 2, max: 3, editable: false },
    { type: "value", value: 10 },
  ]);
  await table.sync();
  await bars(ally).toMatchObject([{ value: 3 }, { value: 9 }]);
  await icons().toEqual(["Damaged Leg (Tier 1)"]);

  await setRollMode(player, "blind");
  await must(player, { type: "rollCheck", actor: marble, attribute: "social", difficulty: 2 });
  await setRollMode(player, "public");
  await roll(player, marble, [5, 1], { attribute: "social" });
  await closeAll(player);
  await rig(player, [6, 5]);
  await checkCards(player)
    .last()
    .getByRole("button", { name: /Encore/ })
    .click();
  await expect
    .poll(() => shown(ally))
    .toEqual([
      [5, 1],
      [6, 5],
    ]);
  await table.sync();
  expect(await shown(player)).toEqual([
    [6, 4, 1, 1, 1],
    [5, 1],
    [6, 5],
  ]);
  const set = await ally.evaluate(async () => {
    const [{ system, labels }] = game.dice3d.presets;
    const found = await Promise.all(labels.map(async (path) => (await fetch(path)).ok));
    return { found, isUsed: game.dice3d.shown[0].options[0].appearance.system === system };
  });
  expect(set).toEqual({ found: Array(6).fill(true), isUsed: true });

  await must(host, { type: "endEpisode" });
  await bars(player).toMatchObject([{ value: 3 }, { value: 0 }]);
  const initiative = await host.evaluate(async () => {
    await canvas.tokens.placeables[0].document.toggleCombatant();
    await game.combat.rollAll();
    return game.combat.turns[0].initiative;
  });
  expect(initiative).toBeGreaterThan(0);
});

test("cards and sheets work popped out, detached, limited and hot-reloaded", async ({ table }) => {
  const { host, player, marble } = await seat(table);
  // A Dice So Nice that lacks what we call costs a warning, and all that follows still works.
  const warned = host.waitForEvent("console", (message) => message.text().includes("Dice So Nice"));
  await host.evaluate(() => void Hooks.callAll("diceSoNiceReady", {}));
  await warned;
  await host.getByRole("tab", { name: "Actors" }).click();
  const sheet = await openSheet(host, marble);
  const detach = async (locator) => {
    const opening = host.waitForEvent("popup");
    await locator.evaluate(({ id }) => void foundry.applications.instances.get(id).detachWindow());
    return opening;
  };
  const apart = await detach(sheet);
  await apart.getByRole("button", { name: "+1 Destiny Die" }).click();
  await expect(stat(apart, "destiny")).toHaveText("4");

  await setManualDice(host);
  await pool(apart, "Social").click({ modifiers: ["Shift"] });
  const prompt = host.locator(".roll-resolver");
  await prompt.getByLabel("Die 1").fill("6");
  await prompt.getByLabel("Die 2").fill("1");
  await prompt.getByRole("button", { name: "Submit Rolls" }).click();
  const toast = host.locator("#chat-notifications .ea-card");
  await expect(toast.locator(".ea-die b")).toHaveText(["6", "1"]);
  await toast.locator("[aria-expanded]").dispatchEvent("click");
  await expect(checkCards(host).locator("[aria-expanded]")).toHaveAttribute("aria-expanded", "true");

  await host.getByRole("tab", { name: "Chat" }).click();
  await host.locator("#chat .message-header").click({ button: "right" });
  await expect(host.locator(".chat-popout .ea-die b")).toHaveText(["6", "1"]);
  const card = (await detach(host.locator(".chat-popout"))).locator(".ea-card");
  for (const [difficulty, outcome] of [
    ["1", "Success"],
    ["3", "Failure"],
  ]) {
    await card.getByRole("spinbutton").first().fill(difficulty);
    await card.getByRole("spinbutton").first().press("Enter");
    for (const each of [card, checkCards(host), checkCards(player)])
      await expect(each.locator(".ea-outcome strong")).toHaveText(outcome);
  }

  const theirs = await openSheet(player, marble);
  const path = "systems/elimination-arc/templates/shared/outcome.hbs";
  table.hotReload({ path, extension: "hbs", content: "<p>Fresh {{label}}</p>" });
  await expect(checkCards(player)).toContainText("Fresh Failure");
  await expect(card).toContainText("Fresh Failure");
  const strings = JSON.stringify({ EA: { Sheet: { Body: "Chassis" } } });
  table.hotReload({ path: "systems/elimination-arc/lang/en.json", extension: "json", content: strings });
  await expect(theirs).toContainText("Chassis");

  const ownership = { default: 1, [table.userId("player1")]: 1 };
  await host.evaluate(
    async (data) => {
      await game.actors.getName("Marble").update(data);
      for (const type of ["rival", "team"]) await CONFIG.Actor.documentClass.create({ ...data, type, name: type });
    },
    { ownership },
  );
  await expect(theirs.locator(".window-content")).toHaveText(
    /^\s*Marble\s+Contestant\s+The rest of this sheet is off camera.\s*$/,
  );
  await expectAccessible(player, ".ea-limited");
  await table.sync();
  for (const name of ["rival", "team"]) {
    const other = await openSheet(player, await player.evaluate((each) => game.actors.getName(each).id, name));
    await expect(other.locator(".window-content")).toHaveText(
      /^\s*\w+\s+\w+\s+The rest of this sheet is off camera.\s*$/,
    );
  }
});
