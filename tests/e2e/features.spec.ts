import { expectAccessible } from "./support/accessible";
import { expect, rig, test } from "./support/fixtures";
import { cards, cast, checkCards, give, must, openSheet, pool, roll, rollDialog, stat } from "./support/show";

/** Puts copies of shipped Items on a contestant. */
const grant = (host, actor, ...keys) =>
  host.evaluate(
    async ([id, wanted]) => {
      const packs = ["features", "archetypes"].map((name) => game.packs.get(`elimination-arc.${name}`).getDocuments());
      const items = (await Promise.all(packs)).flat().filter(({ system }) => wanted.includes(system.key));
      await game.actors.get(id).createEmbeddedDocuments(
        "Item",
        items.map((item) => item.toObject()),
      );
    },
    [actor, keys],
  );

async function seat(table, marbleHas, pebbleHas) {
  const host = await table.join("host");
  const [marble, pebble] = [await cast(table, host, "Marble", "player1"), await cast(table, host, "Pebble", "player2")];
  await grant(host, marble, ...marbleHas);
  await grant(host, pebble, ...pebbleHas);
  return { host, marble, pebble, player: await table.join("player1"), ally: await table.join("player2") };
}

async function openFeatures(page, actor) {
  const sheet = await openSheet(page, actor);
  await sheet.getByRole("button", { name: "Features", exact: true }).click();
  return sheet;
}

const spends = (page) => checkCards(page).last().locator(".ea-spends");
const feature = (sheet, name) => sheet.getByRole("article", { name });

test("players change one another's checks from the dialog and the card", { tag: "@core" }, async ({ table }) => {
  const { host, player, ally, marble, pebble } = await seat(
    table,
    ["stage-presence", "play-to-the-crowd", "encore"],
    ["inspire", "sabotage", "prepared-pool"],
  );
  await must(host, { type: "adjust", actor: marble, of: "sentiment", amount: 3 });
  const allySheet = await openFeatures(ally, pebble);
  await rig(ally, [6]);
  await feature(allySheet, "Prepared Pool").getByRole("button", { name: "Use" }).click();
  await expect(allySheet.locator(".ea-tray").getByRole("img")).toHaveAccessibleName("6, a Success");
  await expect(feature(allySheet, "Prepared Pool")).toContainText("Prepared Pool has no uses left this scene.");

  const sheet = await openSheet(player, marble);
  await pool(sheet, "Social").click();
  // Two 5-6 on two dice: 1 of 9. On three: 7 of 27.
  await expect(rollDialog(player).locator(".ea-boost")).toContainText("+1 die · success 11% → 26%");
  await rollDialog(player).getByRole("button", { name: "Stage Presence" }).click();
  await expect(rollDialog(player).getByRole("row", { name: "As rolled" })).toContainText("26%");
  await rig(player, [5, 1, 2]);
  await rollDialog(player).getByRole("button", { name: "Roll 3 dice" }).click();

  // Encore would fit, but Marble can no longer afford it.
  await expect(spends(player).getByRole("button")).toHaveText([/Play to the Crowd…\s+1 Sentiment/]);
  await expect(spends(ally).getByRole("button")).toHaveText([/Inspire\s+1 Destiny Die/, /Sabotage/, /Prepared 6/]);
  await spends(player).getByRole("button", { name: "Play to the Crowd" }).click();
  await expect(spends(player).getByRole("group", { name: "click a die" })).toBeFocused();
  await expectAccessible(player, ".ea-card");
  await rig(player, [6]);
  await spends(player).getByRole("button", { name: "Play to the Crowd on 1, a Failure" }).click();
  await expect(checkCards(ally).last().locator(".ea-outcome strong")).toHaveText("Success");
  await expect(spends(player)).toHaveCount(0);

  await spends(ally).getByRole("button", { name: "Prepared 6" }).click();
  await expect(spends(ally).getByRole("button", { name: "Prepared 6 on" })).toHaveCount(1);
  await spends(ally).getByRole("button", { name: "Prepared 6 on 2, a Failure" }).click();
  await expect(checkCards(player).last().locator(".ea-outcome strong")).toHaveText("Critical Success");
  await expect(stat(sheet, "sentiment")).toHaveText("+2");
  await expect(spends(ally).getByRole("button")).toHaveText([/Sabotage/]);

  const hostCard = checkCards(host).last();
  const tools = await hostCard.locator(".ea-host-row button, .ea-card-undo button").all();
  const tops = await Promise.all(tools.map(async (tool) => (await tool.boundingBox()).y));
  expect(tops).toHaveLength(4);
  expect(Math.max(...tops) - Math.min(...tops), "the Host's tools share one line").toBeLessThan(8);
  await hostCard.getByRole("button", { name: "Allies" }).click();
  await spends(host).getByRole("button", { name: "Sabotage" }).click();
  await spends(host).getByRole("button", { name: "Sabotage on 5, a Success" }).click();
  await spends(ally).getByRole("button", { name: "Inspire" }).click();
  await expect(checkCards(player).last().locator(".ea-lines li")).toHaveText([
    "Marble paid 2 Sentiment for Stage Presence",
    "Marble paid 1 Sentiment for Play to the Crowd: 1 → 6",
    "Pebble used a Prepared Die: 2 → 6",
    "Pebble paid 1 Destiny Die for Sabotage: 5 → 4",
    "Pebble paid 1 Destiny Die for Inspire: +1 Success",
  ]);
  await expect(checkCards(player).last().locator(".ea-dice s")).toHaveText(["5", "1", "2"]);
  await expect(stat(allySheet, "destiny")).toHaveText("0");

  await must(host, { type: "adjust", actor: pebble, of: "destiny", amount: 1 });
  await roll(player, marble, [6, 1, 1, 1]);
  await expect(spends(ally).getByRole("button")).toHaveText([/Sabotage/]);
  await expect(ally.locator("#chat .ea-spends")).toHaveCount(1);
});

test("a story question is answered on its card, and an offer survives a reload", async ({ table }) => {
  const { host, player, ally, marble, pebble } = await seat(
    table,
    ["pattern-recognition", "burden-share", "ultimatum"],
    ["pain-is-power"],
  );
  const sheet = await openFeatures(player, marble);
  await expect(feature(sheet, "Burden Share")).toContainText("Nobody has a Conflict that fits.");
  await feature(sheet, "Pattern Recognition").getByRole("textbox").fill("Is the <b>cake</b> real?");
  await feature(sheet, "Pattern Recognition").getByRole("textbox").press("Enter");
  await expect(cards(host).last()).toContainText("“Is the <b>cake</b> real?”");
  await cards(host).last().getByRole("textbox").fill("It is cardboard.");
  await cards(host).last().getByRole("button", { name: "No", exact: true }).click();
  await expect(cards(player).last()).toContainText(/No\s+It is cardboard\./);
  await expect(stat(sheet, "destiny")).toHaveText("2");

  await give(host, pebble, "quiet");
  await give(host, pebble, "pushy");
  await give(host, pebble, "leg", 2);
  const allySheet = await openSheet(ally, pebble);
  await expect(allySheet).toContainText("−1 Success on checks when using legs");
  await allySheet.getByRole("button", { name: "Ask early" }).click();
  await feature(sheet, "Burden Share").getByLabel("Their Conflict").selectOption({ label: "Quiet" });
  await expectAccessible(player, ".ea-features");
  await feature(sheet, "Burden Share").getByRole("button", { name: "Offer" }).click();
  await expect(sheet.locator(".ea-inbox")).toContainText("Pebble");

  await table.reload(ally);
  const inbox = (await openSheet(ally, pebble)).locator(".ea-inbox");
  // What Pebble has to answer comes before what Pebble asked earlier.
  await expect(inbox).toContainText(
    /Marble offers Pebble Burden Share \(Quiet\)\. Marble pays 1 Destiny Die\..*Broken Leg/s,
  );
  await expect(cards(ally).last().getByRole("button", { name: "Accept" })).toBeVisible();
  await expect(stat(sheet, "destiny")).toHaveText("2");
  await inbox.getByRole("button", { name: "Accept" }).click();
  await expect(cards(player).last()).toContainText("Marble takes Quiet from Pebble");
  await expect(stat(sheet, "destiny")).toHaveText("1");
  await inbox.getByRole("button", { name: "Withdraw" }).click();
  await expect(inbox).toBeHidden();
});
