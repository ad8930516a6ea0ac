import { expectAccessible } from "./support/accessible";
import { create, learn, openTab } from "./support/audience";
import { expect, rig, setTheme, test } from "./support/fixtures";
import { cards, cast, notices, openControlRoom, openSheet, rollDialog, stat } from "./support/show";

async function seat(table) {
  const [host, player] = await Promise.all([table.join("host"), table.join("player1")]);
  const [red, blue] = [await create(host, "team", "Sparks"), await create(host, "team", "Anvils")];
  const marble = await cast(table, host, "Marble", "player1", { team: red });
  await cast(table, host, "Glitter", "player2", { team: red });
  for (const name of ["Anvil", "Brick", "Cog"]) await create(host, "rival", name, { team: blue });
  await table.sync();
  return { host, player, marble, room: await openControlRoom(host) };
}

async function auditBothThemes(host) {
  for (const theme of ["light", "dark"]) {
    await setTheme(host, theme);
    await expectAccessible(host, "#ea-control-room .window-content");
  }
}

test("the Host awards, corrects and springs a twist, and a Leader cancels it", async ({ table }) => {
  const { host, player, marble, room } = await seat(table);
  const row = (name) => room.locator(".ea-board-row", { hasText: name });
  await room.getByRole("button", { name: "Marble: +2, Juicy betrayal" }).click();
  await expect(stat(row("Marble"), "sentiment")).toHaveText("+2");
  await room.getByRole("checkbox", { name: "Tick Sparks" }).check();
  await room.locator(".ea-board-tools").getByRole("button", { name: "Dramatic moment" }).click();
  await expect(stat(row("Glitter"), "sentiment")).toHaveText("+1");
  await expect(cards(player).last()).toContainText("Marble: +1 Sentiment");
  await room.getByRole("button", { name: "Grant a level" }).click();
  await expect(row("Glitter")).toContainText("1 level to spend");
  await room.getByRole("button", { name: "Glitter is away", exact: true }).click();
  await expect(row("Glitter")).toContainText("Away");

  await room.getByRole("button", { name: "Marble's entries" }).click();
  await room.getByRole("spinbutton", { name: "Juicy betrayal" }).fill("5");
  await host.keyboard.press("Enter");
  await expect(stat(row("Marble"), "sentiment")).toHaveText("+6");
  await auditBothThemes(host);

  await learn(host, marble, "Leadership Clarity");
  await openTab(room, "Twists");
  await room.getByLabel("Aim at").selectOption({ label: "All of Sparks" });
  await room.getByRole("button", { name: "Spring Budget Cuts" }).click();
  const card = cards(player).filter({ hasText: "A harmful twist for Sparks" });
  await expect(card).toContainText("Marble: −1 Destiny Die");
  await card.getByRole("button", { name: "Marble: cancel with Leadership Clarity" }).click();
  await expect(card).toContainText("Cancelled by Marble");
  await auditBothThemes(host);
  await openTab(room, "Cast");
  await expect(stat(row("Marble"), "destiny")).toHaveText("3");
  await expect(stat(row("Marble"), "sentiment")).toHaveText("+5");
});

test("the Host rolls the Bias, ranks the rivals and answers a guess", async ({ table }) => {
  const { host, player, marble, room } = await seat(table);
  await rig(host, [8], 10);
  await room.locator(".ea-rail").getByRole("button", { name: "Roll the Bias" }).click();
  await expect(room.locator(".ea-rail-log")).toContainText("The Bias is The Theorists");
  await expect(room.getByRole("button", { name: "The Theorists", exact: true })).toHaveAccessibleDescription(
    /Likes secrets/,
  );
  const save = room.getByRole("button", { name: "Save the recovery code" });
  await save.click();
  await expect(host.locator("#ea-recovery .ea-code")).toHaveText(/^(\w{4}-){7}\w{4}$/);
  await host.getByRole("button", { name: "I have written it down" }).click();
  await expect(save).toHaveCount(0);
  await expect(notices(host)).toHaveCount(0);
  await openTab(room, "Secrets");
  await expect(room.getByRole("heading", { name: "The Bias: The Theorists" })).toBeVisible();

  const names = room.locator(".ea-pre-vote [draggable=true] span");
  await room.getByRole("button", { name: "Make Anvil safer" }).press("Enter");
  await expect(names).toHaveText(["Brick", "Anvil", "Cog"]);
  await expect(room.locator("[aria-busy]")).toHaveCount(0);
  await host.keyboard.press("Enter");
  await expect(names).toHaveText(["Brick", "Cog", "Anvil"]);
  await names.last().dragTo(names.first());
  await expect(names).toHaveText(["Anvil", "Brick", "Cog"]);

  const sheet = await openSheet(player, marble);
  await sheet.getByRole("button", { name: "Sentiment", exact: true }).click();
  await sheet.getByRole("button", { name: "Guess it (Mental)" }).click();
  await rig(player, [6, 5, 1]);
  await rollDialog(player).getByRole("button", { name: /^Roll/ }).click();
  await expect(room.locator(".ea-rail")).toContainText("How close was the guess?");
  await auditBothThemes(host);
  await room.getByRole("button", { name: "They have it" }).click();
  await expect(sheet.locator(".ea-ledgers")).toContainText("The Bias: The Theorists");
  await expect(stat(sheet, "sentiment")).toHaveText("+2");
});
