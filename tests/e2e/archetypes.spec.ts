import { drop, expect, rig, test } from "./support/fixtures";
import { enter, newItem } from "./support/homebrew";
import { cards, cast, checkCards, convertDialog, give, must, notices, openSheet } from "./support/show";
import { pool, roll, rollDialog, stat } from "./support/show";

const creation = (page) => page.locator(".ea-creation");
const levels = (page) => page.locator('[id^="ea-levels-"]');
const chips = (sheet) => sheet.locator(".ea-held-chip");
const press = (within, name) => within.getByRole("button", { name }).click();
const openTab = (page, name) => page.getByRole("tab", { name }).click();
const packed = (pack, id) => ({ type: "Item", uuid: `Compendium.elimination-arc.${pack}.Item.${id}` });

async function startCreation(page) {
  await openTab(page, "Actors");
  await press(page, "Create your contestant");
  return creation(page);
}

/** The id of the contestant that this user was just given, whose sheet has opened. */
async function characterOf(page) {
  await expect(page.locator(".ea-name-card")).toBeVisible();
  await expect(page.getByRole("button", { name: "Create your contestant" })).toHaveCount(0);
  await openTab(page, "Chat");
  return page.evaluate(() => game.user.character.id);
}

test(
  "players create contestants, multiclass, change one another's checks and win a Supported Reckoning",
  { tag: "@core" },
  async ({ table }) => {
    const [host, ann, bo] = [await table.join("host"), await table.join("player1"), await table.join("player2")];

    const form = await startCreation(ann);
    await form.getByRole("textbox", { name: "Name" }).fill('O\'Neil "<b>x</b>" &');
    await press(form, "Teapot");
    await press(form, "More points in Physical");
    await expect(form).toContainText("The odd point in Physical buys nothing");
    await press(form, "More points in Physical");
    await expect(form.getByRole("group", { name: "Physical" })).toContainText(/4\s+dice.*41%.*89%/s);
    await press(form, /^Performer/);
    await expect(form).toContainText("Play to the Crowd");
    await expect(form.getByRole("button", { name: "Join the show" })).toHaveAccessibleDescription(/2 points over/);
    await form.getByRole("button", { name: "Fewer points in Social" }).dblclick();
    await expect(form).toContainText("0 points left");
    await press(form, "Join the show");
    const pot = await characterOf(ann);
    const sheet = await openSheet(ann, pot);
    await expect(chips(sheet)).toHaveText(["Performer 1"]);
    await expect(cards(bo).last()).toContainText('O\'Neil "<b>x</b>" & joined the show');

    // Cancelling changes nothing; then the level goes to a second Archetype.
    await must(host, { type: "giveLevel", actor: pot });
    await press(sheet, "Level up!");
    await press(levels(ann), /^Performer/);
    await expect(levels(ann).locator(".ea-gains")).toContainText("Spotlight Seeker");
    await press(levels(ann), "Cancel");
    await press(sheet, "Level up!");
    await press(levels(ann), /^Antagonist/);
    await press(levels(ann), "Take Antagonist 1");
    await expect(chips(sheet)).toHaveText(["Antagonist 1", "Performer 1"]);
    await expect(sheet.getByRole("button", { name: "Level up!" })).toHaveCount(0);

    // A late joiner is offered level 2, starts Bland, and leaves it without asking.
    const late = await startCreation(bo);
    await expect(late.getByRole("checkbox", { name: "Join at level 2" })).toBeChecked();
    await late.getByRole("textbox", { name: "Name" }).fill("Pin");
    await press(late, /^Bland/);
    await press(late, "Join the show");
    const pin = await characterOf(bo);
    const allySheet = await openSheet(bo, pin);
    await press(allySheet, "Level up!");
    await press(levels(bo), "Change Archetype");
    await press(levels(bo), /^Leader/);
    await press(levels(bo), "Become Leader 1");
    await expect(chips(allySheet)).toHaveText(["Leader 1"]);

    await roll(bo, pin, [6, 5, 1]);
    await press(checkCards(ann).last(), "Sabotage");
    await press(checkCards(ann).last(), "Sabotage on 6, a Success");
    await expect(checkCards(bo).last().locator(".ea-outcome")).toContainText("Failure");

    await give(host, pot, "leg", 2);
    await expect(sheet.locator(".ea-mending")).toContainText(/Ready in episode 3.*Difficulty 3: 11% as rolled/s);
    await press(sheet, "Ask early");
    const card = (page) => cards(page).filter({ has: page.locator(".ea-reckoning") });
    await table.reload(host);
    await press(card(host), "Waive the wait");
    await press(card(bo), "Support with Mental");
    await rig(bo, [6, 5, 1]);
    await press(rollDialog(bo), "Roll 3 dice");
    await expect(card(ann)).toContainText(/21% as rolled.*Pin\s+helps/s);

    await press(card(ann), "Roll the Reckoning");
    await rig(ann, [6, 4, 2, 1, 5]);
    await press(rollDialog(ann), "Roll 5 dice");
    await expect(convertDialog(ann).getByRole("button", { name: "Quiet" })).toBeVisible();
    await expect(convertDialog(ann).getByRole("button", { name: "Lost Leg" })).toHaveCount(0);
    await convertDialog(ann).locator("button.primary").click();
    await expect(card(bo)).toContainText("Lost: the Conflict stays.");
    await expect(
      checkCards(host)
        .last()
        .getByRole("button", { name: /setback/i }),
    ).toBeVisible();

    await press(checkCards(bo).last(), "Inspire");
    await expect(card(host)).toContainText("Won: the Conflict drops to Tier 1.");
    await expect(
      checkCards(host)
        .last()
        .getByRole("button", { name: /setback/i }),
    ).toHaveCount(0);
    await expect(sheet.locator(".ea-track [aria-current]")).toHaveText("Damaged Leg");
    await expect(sheet.locator(".ea-mended")).toContainText(/Broken Leg\s+Tier 2 · Episode 1/);
    await expect(stat(sheet, "sentiment")).toHaveText("+3");
    await expect(stat(allySheet, "destiny")).toHaveText("1");
  },
);

test("the sidebar's dialog opens creation for its user alone, and drops and approvals change levels", async ({
  table,
}) => {
  const [host, player] = [await table.join("host"), await table.join("player1")];
  const marble = await cast(table, host, "Marble", "player1");
  const sheet = await openSheet(player, marble);
  await expect(creation(host)).toHaveCount(0);

  await openTab(host, "Actors");
  await press(host, "Create Actor");
  const dialog = host.locator("dialog");
  await dialog.locator('[name="name"]').fill("Bell");
  await dialog.locator('[name="type"]').selectOption("contestant");
  await dialog.locator('button[type="submit"]').click();
  await press(creation(host), "Random contestant");
  await expect(chips(host)).toHaveText([/ 1/]);
  await expect.poll(() => player.evaluate(() => game.actors.getName("Bell").permission)).toBe(2);
  await expect(creation(player)).toHaveCount(0);

  await drop(sheet, packed("archetypes", "archIntelligent0"));
  await expect(chips(sheet)).toHaveText([/Intelligent 1\s+Strategist/]);
  await drop(sheet, packed("features", "ftHoldTheLine000"));
  await expect(notices(player).last()).toContainText("Host");
  await drop(sheet, packed("archetypes", "archLeader000000"));
  await press(levels(player), "Ask the Host");
  await openTab(host, "Chat");
  await press(cards(host).last(), "Approve");
  await expect(chips(sheet)).toHaveText(["Leader 1"]);
  await expect(cards(player).locator(".ea-question")).toContainText("would like to leave Intelligent");

  const hostSheet = await openSheet(host, marble);
  await drop(hostSheet, packed("archetypes", "archLeader000000"));
  await expect(chips(sheet)).toHaveText(["Leader 2"]);
  await drop(hostSheet, packed("features", "ftHoldTheLine000"));
  await press(hostSheet, "Levels");
  await press(levels(host), "Remove Hold the Line");
  await expect(levels(host)).not.toContainText("Hold the Line");
  await levels(host).getByRole("spinbutton", { name: "Level in Leader" }).fill("0");
  await host.keyboard.press("Enter");
  await expect(sheet.getByRole("button", { name: "Guided creation" })).toBeVisible();
});

test("the Host's own Conflict and feature change a roll, also with every shipped Item renamed", async ({ table }) => {
  const host = await table.join("host");
  const marble = await cast(table, host, "Marble", "player1");
  await host.evaluate(async () => {
    const packs = ["conflicts", "archetypes", "features"].map((name) => game.packs.get(`elimination-arc.${name}`));
    const items = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
    const renamed = items.map((item) => ({
      ...item.toObject(),
      folder: null,
      name: [...item.name].reverse().join(""),
    }));
    await CONFIG.Item.documentClass.createDocuments(renamed);
  });

  const conflict = await newItem(host, "conflict", "Stage Fright");
  await conflict.getByLabel("Add to Effects").selectOption({ label: "Gain or lose dice" });
  const effect = conflict.locator(".ea-form-row");
  await effect.getByLabel("Attribute").selectOption({ label: "Physical" });
  await enter(effect.getByLabel("Only when"), "on live television");
  await expect(effect.locator(".ea-form-preview")).toHaveText("−1 die on Physical checks when on live television");

  const feature = await newItem(host, "feature", "Second Wind");
  await feature.getByLabel("Archetype").selectOption({ label: "redaeL" });
  await feature.getByLabel("Add to Effects").selectOption("ability");
  await feature.getByRole("combobox", { name: "When" }).selectOption({ label: "After your own roll" });
  await enter(feature.getByRole("spinbutton", { name: "Destiny Dice" }), "2");
  await feature.getByLabel("Add to What it does").selectOption({ label: "Add Successes" });
  await expect(feature.locator(".ea-form-preview").first()).toContainText(/2 Destiny Dice.*\+1 Success/);
  await must(host, { type: "setArchetypeLevel", actor: marble, archetype: "leader", level: 1 });
  await give(host, marble, "burnout");

  const player = await table.join("player1");
  const sheet = await openSheet(player, marble);
  await press(sheet, "Take a Conflict");
  await press(player.locator("#ea-conflicts"), "Stage Fright");
  await pool(sheet, "Physical").click();
  await rollDialog(player).getByRole("checkbox", { name: "on live television" }).check();
  await rig(player, [6, 5, 1]);
  await press(rollDialog(player), "Roll 3 dice");
  const card = checkCards(player);
  await expect(card).toContainText(/tuO denruB\s+−1 Success/);
  await expect(card.locator(".ea-outcome")).toContainText(/Failure\s+1 of 2/);
  await press(card, "Second Wind");
  await expect(card.locator(".ea-outcome")).toContainText(/Success\s+2 of 2/);
  await expect(stat(sheet, "destiny")).toHaveText("1");
});
