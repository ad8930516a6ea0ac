import { expect, test } from "./support/fixtures";
import { enter, newItem } from "./support/homebrew";
import { cast, checkCards, give, notices, openSheet, roll, status } from "./support/show";

test("an invalid effect is reported on its Item, and breaks no sheet or roll", async ({ table }) => {
  const host = await table.join("host");
  const marble = await cast(table, host, "Marble");
  const effects = [{ kind: "explode" }, { kind: "dice", amount: "lots" }, { kind: "successes", amount: -2 }];
  const sheet = await newItem(host, "conflict", "Jinxed", { key: "jinx", effects });
  await expect(sheet.getByRole("alert")).toHaveText([/row 1, is ignored. Its kind/, /row 2, is ignored. “Amount”/]);
  await give(host, marble, "jinx");
  await roll(host, marble, [6, 6, 6, 1]);
  await expect(checkCards(host)).toContainText("3 rolled − 2 lost");

  const amount = sheet.locator(".ea-form-row").nth(1).getByLabel("Amount");
  await enter(amount, "40");
  await expect(notices(host)).toContainText("Amount must be a whole number from -9 to 9.");
  await enter(amount, "1");
  await sheet.getByRole("button", { name: "Remove" }).first().click();
  await expect(sheet.getByRole("alert")).toHaveCount(0);
  await expect(sheet.locator(".ea-form-preview")).toHaveText(["+1 die on checks", "−2 Successes on checks"]);
});

test("other packages' Items are offered, a world copy replaces ours, and owned copies refresh", async ({ table }) => {
  const documents = [{ _id: "moduleConflict00", name: "Soggy", type: "conflict", system: { key: "soggy" } }];
  table.addModule({ id: "extra", title: "Extra", packs: [{ name: "more", label: "More", type: "Item", documents }] });
  const host = await table.join("host");
  const marble = await cast(table, host, "Marble", "player1");
  await give(host, marble, "pushy", 2);
  const sheet = await newItem(host, "conflict", "Loud", { key: "pushy", tier2: { name: "Louder" } });
  await expect(sheet).toContainText("This counts as the same Item as “Pushy”");
  await sheet.getByRole("button", { name: "Review" }).click();
  await host.getByRole("button", { name: "Refresh 1 unedited copy" }).click();
  await expect.poll(async () => (await status(host, marble)).conflicts).toMatchObject([{ name: "Louder", tier: 2 }]);

  const player = await table.join("player1");
  await (await openSheet(player, marble)).getByRole("button", { name: "Take a Conflict" }).click();
  await expect(player.locator("#ea-conflicts").getByRole("button", { name: "Soggy" })).toBeVisible();
});
