import AxeBuilder from "@axe-core/playwright";
import { expect, rig, setRollMode, test } from "./support/fixtures";
import { cards, cast, checkCards, convertDialog, give, must, openControlRoom, openSheet, run } from "./support/show";
import { rollDialog, stat, status } from "./support/show";

const ODD_NAME = `O'Neil "<b>x</b>" &`;

const challengeCards = (page) => cards(page).filter({ has: page.locator(".ea-sides") });
const card = (page) => challengeCards(page).last();
const rowOf = (within, name) => within.locator(".ea-entrant").filter({ hasText: name });
const press = (within, name) => within.getByRole("button", { name, exact: typeof name === "string" }).click();
const openTab = (room, name) => press(room.locator(".ea-tabs"), new RegExp(`^${name}`));

async function accessible(page, selector) {
  const { violations } = await new AxeBuilder({ page }).include(selector).withTags(["wcag2a", "wcag2aa"]).analyze();
  expect(violations).toEqual([]);
}

async function answer(page, button, faces) {
  await press(card(page), button);
  await rig(page, faces);
  await press(rollDialog(page), /^Roll \d/);
  await expect(rollDialog(page)).toHaveCount(0);
}

async function seat(table) {
  const host = await table.join("host");
  const marble = await cast(table, host, "Marble", "player1");
  const oneil = await cast(table, host, ODD_NAME, "player2");
  return { host, marble, oneil, first: await table.join("player1"), second: await table.join("player2") };
}

test("the Host makes teams and runs a race from the control room", { tag: "@core" }, async ({ table }) => {
  const { host, first, second, marble, oneil } = await seat(table);
  const room = await openControlRoom(host);
  await openTab(room, "Teams");
  await room.getByRole("textbox", { name: "Team name" }).fill("Rolling Stones");
  await press(room, "Make the players' team");
  await press(room, "Generate a rival team");
  await expect(room.locator(".ea-team .ea-members > li")).toHaveCount(4);
  const rivals = await host.evaluate(async () => {
    const all = game.actors.filter(({ type }) => type === "rival");
    for (const rival of all) await rival.update({ "system.points": { physical: 6, mental: 6, social: 6 } });
    return all.map(({ id }) => id);
  });
  await accessible(host, ".ea-teams");

  await openTab(room, "Challenges");
  for (const choice of ["Team race", "Physical", "Elimination"]) await press(room.locator(".ea-draft"), choice);
  await room.getByLabel("Failure gives Conflicts").check();
  await accessible(host, ".ea-draft");
  await press(room, "Start");
  await expect(rowOf(card(first), ODD_NAME).getByRole("button")).toHaveCount(0);

  // The rivals' temper converts one Partial each: 3 and 2.
  await rig(host, [6, 5, 3, 6, 4, 4]);
  await press(room, "Roll the rivals");
  await expect(card(first).locator(".ea-tally p b")).toHaveText(["0", "5"]);
  await expect(checkCards(first)).toHaveCount(0);
  await answer(first, "Roll Physical for Marble", [6, 6, 3, 1]);
  await press(convertDialog(first), /Damaged Leg/);
  await press(convertDialog(first), "Convert 1 Partial");
  // Three more on four dice: 9 of 81 as rolled, 48 of 81 converting all.
  await expect(card(second).locator(".ea-tally").first().locator("dd")).toHaveText(["11%", /%/, "59%"]);
  // The rest of the 81: 48 for the rivals, and 24 for a tie.
  await expect(card(second)).toContainText(/Chance to win 59%.*the chance of a tie is 30%/s);
  await expect(room.locator(".ea-rail-inbox")).toContainText(`Waiting for ${ODD_NAME} (roll).`);
  await accessible(second, "#chat .ea-sides");
  const sheet = await openSheet(second, oneil);
  await accessible(second, ".ea-called");
  await rig(second, [6, 2, 1, 1]);
  await sheet.getByRole("button", { name: "Roll Physical for" }).click({ modifiers: ["Shift"] });
  await expect(sheet.locator(".ea-called")).toBeHidden();
  await press(room, "Close");

  await expect(card(first).locator(".ea-outcome")).toContainText("Lost by Rolling Stones");
  await card(first).getByRole("combobox", { name: "Marble takes a Tier 1 Conflict" }).selectOption("spacey");
  await expect(rowOf(card(second), "Marble")).toContainText("Spacey");
  await accessible(host, ".ea-challenges");
  await openTab(room, "Wrap-up");
  await expect(room.locator(".ea-ending")).toContainText(
    "The Conflicts from failing Team race have not all been taken.",
  );
  await press(room.locator(".ea-rail"), "Go to Challenges");

  // A rival's check gets its card on demand, and a veto there turns the race round.
  await room
    .getByRole("button", { name: /Show the full card/ })
    .first()
    .click();
  await expect(checkCards(first)).toHaveCount(3);
  await must(host, { type: "veto", actor: rivals[0], check: (await status(host, rivals[0])).checks[0].id });
  await expect(card(first).locator(".ea-outcome")).toContainText("Won by Rolling Stones");
  await expect(rowOf(card(second), "Marble")).not.toContainText("Spacey");
  await expect(stat(await openSheet(first, marble), "sentiment")).toHaveText("+2");
});

test("a Hidden Hand reaches only its owner, and a private roll stays out of the total", async ({ table }) => {
  const { host, first, second, marble, oneil } = await seat(table);
  const absent = await cast(table, host, "Sponge", null);
  await must(host, { type: "giveFeature", actor: marble, feature: "hidden-hand" });
  await must(host, { type: "giveFeature", actor: oneil, feature: "coordinate" });
  await must(host, { type: "startChallenge", template: "meltdown", difficulty: 6 });
  await press(card(second), /Coordinate/);
  await expect(card(first).locator(".ea-tally p b")).toHaveText("0 of 5");
  await accessible(first, "#chat .ea-sides");

  await rig(host, [6, 5, 4, 2]);
  await answer(first, "Roll Physical in secret for Marble", []);
  await expect(rowOf(card(first), "Marble").locator(".ea-die b")).toHaveText(["6", "5", "4", "2"]);
  await expect(card(second)).toContainText("+ 1 hidden roll");
  await expect(card(second).locator(".ea-die")).toHaveCount(0);
  expect(await table.delivered(first)).toContain(`{"face":6},{"face":5}`);
  expect(await table.delivered(second)).not.toMatch(/\{"face":\d|"results/);

  const before = await card(first).innerText();
  await setRollMode(second, "gm");
  await answer(second, /^Roll Social for O'Neil/, [6, 6]);
  await expect(card(host).locator(".ea-tally p b")).toHaveText("2 of 5");
  await table.sync();
  expect(await card(first).innerText()).toBe(before);

  await table.reload(first);
  await press(card(first), "Add it");
  await expect(card(second).locator(".ea-tally p b")).toHaveText("4 of 5");
  await rig(host, [6, 3, 1, 1]);
  await press(card(host), "Roll for Sponge");
  // Nobody plays Sponge, so the choice is the Host's. Marble's is not.
  await expect(card(host).getByRole("button", { name: /^Convert/ })).toHaveCount(1);
  await expect(rowOf(card(host), "Sponge").getByRole("button", { name: /^Convert/ })).toBeVisible();
  await accessible(host, "#chat .ea-sides");
  await press(card(host), "Close");
  await host.evaluate((id) => game.actors.get(id).delete(), absent);
  await expect(card(first).locator(".ea-outcome")).toHaveText("The group succeeds");
  await expect(card(first).locator(".ea-score")).toHaveText(["2", "2", "1"]);
});

test("a rival's card and a team's sheet, through to a full contestant", async ({ table }) => {
  const host = await table.join("host");
  const marble = await cast(table, host, "Marble", "player1");
  const words = { teamNames: ["Golds"], names: ["Kazoo", "Ladle"], roles: ["Heel"], goals: ["Get a spin-off"] };
  await must(host, { type: "generateRivals", size: 2, ...words });
  const [kazoo, ladle, golds] = await host.evaluate(() =>
    ["Kazoo", "Ladle", "Golds"].map((name) => game.actors.find((actor) => actor.name === name).id),
  );
  // Refused only if the rival was drawn as a Performer, and has it already.
  await run(host, { type: "giveFeature", actor: kazoo, feature: "dramatic-entrance-exit" });

  const sheet = await openSheet(host, kazoo);
  await sheet.getByRole("combobox", { name: "Conflict" }).selectOption("leg");
  await press(sheet, "Give");
  await expect(cards(host).last()).toContainText("Kazoo leaves Marble with Damaged Leg");
  await press(sheet.getByRole("article", { name: /Dramatic Entrance/ }).locator(".ea-row"), /DD|Destiny/);
  await expect(stat(sheet, "destiny")).toHaveText("2");
  expect((await status(host, ladle)).destiny).toBe(2);
  await accessible(host, `[id="${await sheet.getAttribute("id")}"] .window-content`);

  await press(sheet, "Grow");
  await sheet.getByRole("combobox", { name: "Played by" }).selectOption(table.userId("player2"));
  await press(sheet, "Make a full contestant");
  await expect(host.locator(".ea-rival-card")).toHaveCount(0);
  const full = await openSheet(host, kazoo);
  await expect(stat(full.locator(".ea-name-card"), "sentiment")).toHaveText("+2");
  await host.evaluate((id) => game.actors.get(id).sheet.close(), kazoo);

  const team = await openSheet(host, golds);
  await team.getByRole("combobox", { name: "Add someone" }).selectOption(marble);
  await expect(team.locator(".ea-members > li")).toHaveCount(3);
  await press(team, "Mental");
  await expect(card(host).locator(".ea-mini-dice")).toHaveCount(3);
  await accessible(host, ".ea-team");
  await host.evaluate((id) => game.actors.get(id).sheet.close(), golds);

  await give(host, marble, "idiocy", 3);
  await press(await openSheet(host, marble), "Start its Group Challenge");
  await expect(card(host)).toContainText(/Marble faces Chronic Stupidity.*0 of 10/s);
});
