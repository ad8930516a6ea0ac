// The Host's less usual buttons, each clicked once.
import { drop, expect, rig, test } from "./support/fixtures";
import { cards, cast, convertDialog, give, must, openControlRoom, openSheet, status } from "./support/show";

const card = (page) =>
  cards(page)
    .filter({ has: page.locator(".ea-sides") })
    .last();
const press = (within, name, options = {}) =>
  within.getByRole("button", { name, exact: typeof name === "string" }).click(options);
const openTab = (room, name) => press(room.locator(".ea-tabs"), new RegExp(`^${name}`));

async function rollFor(host, name, faces) {
  await rig(host, faces);
  await press(card(host), `Roll for ${name}`);
  await expect(card(host).getByRole("button", { name: `Roll for ${name}`, exact: true })).toHaveCount(0);
}

test("a contest and its tie-breaks, a blind request, prompts, Call off and a Tier 3's challenge", async ({ table }) => {
  const host = await table.join("host");
  const marble = await cast(table, host, "Marble", "player1");
  const sponge = await cast(table, host, "Sponge", null);
  const player = await table.join("player1");
  const room = await openControlRoom(host);
  const draft = room.locator(".ea-draft");
  const verdict = card(player).locator(".ea-outcome");

  await openTab(room, "Challenges");
  for (const choice of ["Contest", "Social", "Players", "Start"]) await press(draft, choice);
  for (const next of ["Roll again", "Sponge wins"]) {
    await rollFor(host, "Marble", [6, 6]);
    await rollFor(host, "Sponge", [5, 5]);
    await press(card(host), "Close");
    await expect(verdict).toContainText("A tie between Marble and Sponge");
    await press(card(host), next);
  }
  await expect(verdict).toContainText("Won by Sponge");
  await expect(card(player).locator(".ea-score")).toHaveText(["2 → 2", "2 → 2"]);

  await press(room, "New challenge");
  await press(draft, "The Speech");
  await draft.getByLabel("Blind rolls").check();
  await press(draft, "Start");
  await expect(card(player)).toContainText("The Speech");
  await room.locator('[data-action="close"]').click();
  await rig(host, [6, 3]);
  await press(card(player), "Roll Social for Marble", { modifiers: ["Shift"] });
  await press(convertDialog(player), /Quiet/);
  await convertDialog(player).locator("button.primary").click();
  await expect(convertDialog(player)).toHaveCount(0);
  await expect(card(player).locator(".ea-die")).toHaveCount(0);
  await card(host).getByRole("combobox", { name: "Sentiment for" }).selectOption(sponge);
  await press(card(host), /Admitted something true/);
  // Only the winner's roll in the tie-break was critical.
  const sentiments = async () => [(await status(player, marble)).sentiment, (await status(player, sponge)).sentiment];
  await expect.poll(sentiments).toEqual([0, 3]);
  await press(card(host), "Close without 1 roll");
  await expect(card(player).locator(".ea-score")).toHaveText(["2"]);
  await expect.poll(sentiments).toEqual([1, 3]);

  await give(host, sponge, "pushy", 3);
  const mend = { type: "challengeConflict", actor: sponge, item: (await status(host, sponge)).conflicts[0].id };
  await must(host, mend);
  await expect(card(host)).toContainText("Sponge faces Tyrannical");
  await press(card(host), "Host tools");
  await press(card(host), "Call off");
  await expect(verdict).toContainText("Called off");

  await must(host, mend);
  await expect(card(host)).toContainText("0 of 10");
  await rollFor(host, "Sponge", [6, 6, 6, 1]);
  await press(card(host), "Host tools");
  await card(host).getByRole("spinbutton", { name: "Difficulty" }).fill("3");
  await host.keyboard.press("Tab");
  await expect(card(player)).toContainText("3 of 3");
  await press(card(host), "Close without 1 roll");
  await press(card(host), "End the Conflict");
  await expect.poll(async () => (await status(player, sponge)).conflicts).toEqual([]);
  await expect(card(host).getByRole("button", { name: "End the Conflict" })).toHaveCount(0);
});

test("a drop on a team's sheet, a reshuffle, and creation's warning of an empty pool", async ({ table }) => {
  const host = await table.join("host");
  const marble = await cast(table, host, "Marble", "player1");
  const sponge = await cast(table, host, "Sponge", null);
  await must(host, { type: "createTeam", name: "Reds", members: [sponge] });
  await must(host, { type: "createTeam", name: "Blues" });
  const reds = await host.evaluate(() => game.actors.find(({ name }) => name === "Reds").id);
  const sheet = await openSheet(host, reds);
  await drop(sheet.locator(".ea-members"), { type: "Actor", uuid: `Actor.${marble}` });
  await expect(sheet.locator(".ea-members > li")).toHaveText([/Marble/, /Sponge/]);

  const room = await openControlRoom(host);
  await openTab(room, "Teams");
  await press(room, "Reshuffle everyone");
  await expect(cards(host).last()).toContainText("The teams are reshuffled");
  await expect(sheet.locator(".ea-members > li")).toHaveText([/Marble|Sponge/]);

  const player = await table.join("player2");
  await player.getByRole("tab", { name: "Actors" }).click();
  await press(player, "Create your contestant");
  const form = player.locator(".ea-creation");
  for (let points = 6; points > 0; points--) await press(form, "Fewer points in Mental");
  await expect(form).toContainText("Mental has no dice");
});
