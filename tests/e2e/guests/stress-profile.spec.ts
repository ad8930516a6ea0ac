import { expect, rig, setRollMode, test } from "../support/fixtures";
import { guestActor, mustIn, openPanel, switchGuest } from "../support/guests";
import { cards, openSheet, stat } from "../support/show";

const must = mustIn("stress");

test(
  "a profile is played through Normal and Critical Scenes to its last Notch",
  { tag: "@core" },
  async ({ table }) => {
    const host = await table.join("host");
    await switchGuest(table, host, "stress");
    const archetypes = { inControl: "Brisk", losingIt: "Cold", lostIt: "Merciful" };
    const actor = await guestActor(table, host, "stressProfile", "Nurse", "player1", {
      archetypes,
      traits: { second: "Seen Worse" },
    });
    const guard = await guestActor(table, host, "stressProfile", "Guard");
    const player = await table.join("player1");
    const sheet = await openSheet(player, actor);
    const dialog = player.locator(".ea-stress-roll");
    const card = cards(player).last();
    const lose = async () => {
      await rig(player, [1, 6]);
      await must(player, { type: "stressCheck", actor });
    };

    await test.step("a Normal Scene costs nothing", async () => {
      await sheet.getByLabel("First Trait").fill("Steady <b>Hands</b>");
      await sheet.getByLabel("First Trait").press("Enter");
      await sheet.getByRole("button", { name: "Stress Check" }).click();
      await expect(dialog.locator(".ea-chances")).toContainText("50%");
      await dialog.getByLabel("Steady <b>Hands</b>").check();
      await expect(dialog.locator(".ea-chances")).toContainText("90%");
      await rig(player, [1, 2, 3, 1, 1, 5]);
      await dialog.getByRole("button", { name: "Roll 2 dice" }).click();
      await expect(card).toContainText("Steady <b>Hands</b>");
      await expect(card).toContainText("Rolled again after tying on 3");
      await expect(card.locator(".ea-outcome")).toHaveText("The Host wins");
      await expect(stat(sheet, "notches")).toHaveText("3");
    });

    await test.step("in a Critical Scene, losing to another profile costs a Notch", async () => {
      const panel = await openPanel(host, "stress", "Stress Profile");
      await panel.getByRole("button", { name: "Start a Critical Scene" }).click();
      await expect(sheet).toContainText("Critical Scene");
      await must(host, { type: "stressCheck", actor: guard, against: actor, inCharacter: true });
      await sheet.getByRole("button", { name: "Answer" }).click();
      await expect(dialog.locator(".ea-chances")).toHaveText(/Chance to beat 2 dice\s+10%/);
      await setRollMode(player, "gm");
      await dialog.getByRole("button", { name: "Roll 1 die" }).click();
      await expect(player.locator("#notifications")).toContainText("your roll mode leaves some of them out");
      await setRollMode(player, "public");
      await rig(player, [3, 3, 5]);
      await dialog.getByRole("button", { name: "Roll 1 die" }).click();
      await expect(card).toContainText("Nurse has 2 Notches left");
    });

    await test.step("a blind check is sealed, and costs its Notch when the Host reveals it", async () => {
      await setRollMode(player, "blind");
      await sheet.getByRole("button", { name: "Stress Check" }).click();
      await expect(dialog).toContainText("Only the Host will see these dice.");
      await rig(host, [2, 5]);
      await dialog.getByRole("button", { name: "Roll 1 die" }).click();
      await expect(card).toContainText("Only the Host can see these dice");
      await expect(card.locator(".ea-die")).toHaveCount(0);
      await expect(cards(host).last()).toContainText("The Host wins");
      await expect(stat(sheet, "notches")).toHaveText("2");
      await host.locator("#ea-recovery [data-action=close]").click();
      await expect(cards(host).last().getByRole("button", { name: "Reveal" })).toBeVisible();
      const panel = host.locator("#ea-panel-stress");
      await panel.getByRole("button", { name: "Inbox" }).click();
      await panel.getByRole("button", { name: "Reveal" }).click();
      await expect(card).toContainText("Nurse has 1 Notch left");
      await setRollMode(player, "public");
    });

    await test.step("the first refresh takes the Trait that the player picks", async () => {
      await lose();
      await expect(card).toContainText("The Archetype is now Cold (Losing It)");
      await card.getByRole("button", { name: "Seen Worse" }).click();
      await expect(sheet.locator(".ea-stress-gone input")).toHaveValue("Seen Worse");
      await expect(stat(sheet, "notches")).toHaveText("3");
    });

    await test.step("the ninth loss is the Host's to narrate", async () => {
      for (let loss = 4; loss <= 8; loss++) await lose();
      await expect(card).toContainText("Merciful (Lost It)");
      await expect(sheet.locator(".ea-stress-gone")).toHaveCount(2);
      await lose();
      await expect(stat(sheet, "notches")).toHaveText("0");
      await expect(sheet.getByRole("button", { name: "Stress Check" })).toHaveCount(0);
      const panel = host.locator("#ea-panel-stress");
      await panel.getByRole("button", { name: "Inbox" }).click();
      await panel.getByLabel("Your answer").fill("She walks into the fog.");
      await panel.getByRole("button", { name: "That is their fate" }).click();
      await expect(sheet).toContainText("She walks into the fog.");
    });
  },
);
