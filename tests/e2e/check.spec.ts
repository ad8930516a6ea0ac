import { drop, expect, rig, setManualDice, setRollMode, test } from "./support/fixtures";
import { cast, checkCards, convertDialog, give, must, notices, openControlRoom, openSheet } from "./support/show";
import { cards, pool, roll, rollDialog, run, stat, status } from "./support/show";

const DIE = /\[\{"face":\d|"results/;
const core = { tag: "@core" };

async function seat(table, system = {}) {
  const host = await table.join("host");
  const marble = await cast(table, host, "Marble", "player1", system);
  return { host, marble, player: await table.join("player1") };
}

test(
  "a player converts a Partial, everyone sees it, and the next leg check loses a Success",
  core,
  async ({ table }) => {
    const { host, player, marble } = await seat(table);
    const ally = await table.join("player2");
    const sheet = await openSheet(player, marble);

    await pool(sheet, "Physical").click();
    // Two or more 5-6 on four dice: 33 of 81. With every Partial converted: 72 of 81.
    await expect(rollDialog(player).getByRole("row", { name: "As rolled" })).toContainText("41%");
    await expect(rollDialog(player).getByRole("row", { name: "Converting all" })).toContainText("89%");
    await expect(rollDialog(player).getByRole("checkbox")).toHaveCount(0);
    await rig(player, [6, 4, 2, 1]);
    await rollDialog(player).getByRole("button", { name: "Roll 4 dice" }).click();

    const dialog = convertDialog(player);
    await expect(dialog.locator(".ea-modifiers li")).toHaveText([
      /Success\s+1 conversion/,
      /Critical Success\s+out of reach/,
    ]);
    await dialog.getByRole("button", { name: "Damaged Leg" }).click();
    await expect(dialog.getByRole("status")).toContainText(/Success\s+2 of 2 needed\s+Sentiment \+1/);
    await expect(dialog.locator(".ea-chosen")).toContainText("−1 Success on checks when using legs");
    await dialog.getByRole("button", { name: "Convert 1 Partial" }).click();
    await expect(dialog).toHaveCount(0);

    for (const page of [host, player, ally]) {
      await expect(checkCards(page)).toHaveCount(1);
      await expect(checkCards(page).locator(".ea-outcome strong")).toHaveText("Success");
      await expect(checkCards(page)).toContainText("Took Damaged Leg");
      await expect(checkCards(page)).toContainText("Sentiment +1");
      const seen = page === player ? sheet : await openSheet(page, marble);
      await expect(seen.locator(".ea-track [aria-current]")).toHaveText("Damaged Leg");
      await expect(stat(seen, "sentiment")).toHaveText("+1");
    }
    await expect(checkCards(ally).getByRole("button")).toHaveCount(0);

    await pool(sheet, "Physical").click();
    await rollDialog(player).getByRole("checkbox", { name: "using legs" }).check();
    await expect(rollDialog(player).locator(".ea-modifiers")).toContainText(/Damaged Leg\s+−1 Success/);
    await expect(rollDialog(player).getByRole("row", { name: "As rolled" })).toContainText("11%");
    await rig(player, [6, 5, 2, 1]);
    await rollDialog(player).getByRole("button", { name: "Roll 4 dice" }).click();
    await expect(checkCards(ally).last()).toContainText("2 rolled − 1 lost");
    await expect(checkCards(ally).last().locator(".ea-outcome")).toContainText(/Failure\s+1 of 2 needed/);

    await table.reload(ally);
    await expect(checkCards(ally)).toHaveCount(2);
    const stored = () =>
      game.messages.contents.map(({ rolls: [each] }) => [each.constructor.name, each.faces, each.total]);
    expect(await ally.evaluate(stored)).toEqual([
      ["CheckRoll", [6, 4, 2, 1], 1],
      ["CheckRoll", [6, 5, 2, 1], 2],
    ]);
  },
);

test("a Shift-click rolls at once, in two writes, with the player as the author", core, async ({ table }) => {
  const { host, player, marble } = await seat(table);
  const sheet = await openSheet(player, marble);
  const before = table.writes().length;
  await rig(player, [6, 5]);
  await pool(sheet, "Social").click({ modifiers: ["Shift"] });
  await expect(checkCards(host)).toContainText("Critical Success");
  await expect(stat(sheet, "sentiment")).toHaveText("+2");
  await table.sync();
  expect(
    table
      .writes()
      .slice(before)
      .map(({ documentName }) => documentName),
  ).toEqual(["Actor", "ChatMessage"]);
  expect(await host.evaluate(() => game.messages.contents[0].author.id)).toBe(table.userId("player1"));
  await expect(convertDialog(player)).toHaveCount(0);
});

test("the Host corrects a check from its card, and undoes", core, async ({ table }) => {
  const { host, player, marble } = await seat(table);
  await give(host, marble, "arm");
  await roll(player, marble, [6, 4, 3, 1]);
  await player.locator(`#ea-convert-${marble} [data-action=close]`).click();
  await checkCards(player).getByRole("button", { name: "Convert Partials" }).click();
  await expect(convertDialog(player).locator(".ea-option b").first()).toHaveText("Broken Arm");
  await convertDialog(player).getByRole("button", { name: "Burned Out" }).click();
  await convertDialog(player).getByRole("button", { name: "Convert 1 Partial" }).click();

  const card = checkCards(host);
  const outcome = checkCards(player).locator(".ea-outcome");
  const held = async () => (await status(player, marble)).conflicts.map(({ name }) => name).sort();
  await expect(outcome).toContainText(/Success\s+2 of 2/);
  await card.getByRole("button", { name: "Correct" }).click();
  await card.getByRole("checkbox", { name: "using arms" }).click();
  await expect(outcome).toContainText(/Failure\s+1 of 2/);
  await card.getByRole("spinbutton", { name: "Difficulty" }).fill("1");
  await host.keyboard.press("Enter");
  await expect(outcome).toContainText(/Success\s+1 of 1/);
  await card.getByRole("combobox", { name: "Swap Burned Out" }).selectOption({ label: "Pushy" });
  await expect.poll(held).toEqual(["Damaged Arm", "Pushy"]);
  await card.getByRole("button", { name: "Strike Sentiment" }).click();
  await expect.poll(async () => (await status(player, marble)).sentiment).toBe(0);
  await card.getByRole("button", { name: "Veto" }).click();
  await expect(outcome).toContainText(/Failure\s+0 of 1/);
  await expect.poll(held).toEqual(["Damaged Arm"]);
  await card.getByRole("button", { name: "Undo" }).click();
  await expect.poll(held).toEqual(["Damaged Arm", "Pushy"]);

  const room = await openControlRoom(host);
  await room.getByRole("button", { name: "Undo: Marble rolled Physical" }).click();
  await expect(host.locator("#ea-undo .ea-log li")).toHaveText([
    /converted/,
    /ticked/,
    /Difficulty/,
    /swapped/,
    /struck/,
  ]);
  await host.getByRole("button", { name: "Undo all 6" }).click();
  await expect(cards(player).last()).toHaveText("Undone");
  await expect.poll(() => status(player, marble)).toMatchObject({ checks: [], sentiment: 0, load: 1 });
});

test("bad numbers and unpayable spends are explained, and change nothing", async ({ table }) => {
  const { player, marble } = await seat(table, { points: { physical: 100, mental: 6, social: 4 } });
  const sheet = await openSheet(player, marble);
  await expect(sheet).toContainText("92 points over the budget of 18");
  const before = table.writes().length;
  await pool(sheet, "Physical").click();
  const dialog = rollDialog(player);
  const difficulty = dialog.getByRole("spinbutton", { name: "Difficulty" });
  for (const typed of ["", "-1", "1.5"]) {
    await difficulty.fill(typed);
    await expect(dialog.getByRole("alert")).toHaveText("Difficulty must be a whole number from 1 to 99.");
  }
  await difficulty.fill("3");
  await dialog.getByRole("spinbutton", { name: "Buy dice" }).fill("1");
  await expect(dialog.getByRole("alert")).toHaveText("That would be 51 dice. A pool holds at most 50.");
  expect(await run(player, { type: "rollCheck", actor: marble, attribute: "mental", destiny: 4 })).toEqual({
    ok: false,
    reason: "That costs 4 Destiny Dice, and Marble has 3.",
  });
  const points = sheet.getByRole("spinbutton", { name: "Points in Mental" });
  await points.fill("");
  await points.blur();
  await expect(notices(player)).toContainText("must be a whole number from 0 to 100");
  await expect(points).toHaveValue("6");
  expect(table.writes().length).toBe(before);
});

test("a blind check's dice reach no player until the Host reveals them", core, async ({ table }) => {
  const { host, player, marble } = await seat(table);
  await give(host, marble, "spacey", 2);
  await setManualDice(player);
  await rig(host, [6, 3, 1, 1]);
  await pool(await openSheet(player, marble), "Physical").click({ modifiers: ["Shift"] });
  await convertDialog(player).getByRole("button", { name: "Pushy" }).click();
  await convertDialog(player).getByRole("button", { name: "Quiet" }).click();
  await convertDialog(player).getByRole("button", { name: "Name 2 conversions" }).click();

  await expect(checkCards(player).locator(".ea-die")).toHaveText(["?", "?", "?", "?"]);
  await expect(checkCards(host).locator(".ea-outcome")).toContainText(/Success\s+2 of 2/);
  expect(await status(player, marble)).toMatchObject({ load: 2, sentiment: 0 });
  expect(table.delivered(player)).not.toMatch(DIE);

  await table.reload(host);
  await checkCards(host).getByRole("button", { name: "Reveal" }).click();
  await expect(checkCards(player).locator(".ea-die")).toHaveText(["6", "3", "1", "1"]);
  expect(await status(player, marble)).toMatchObject({ load: 3, sentiment: 1 });
  expect(table.delivered(player)).toMatch(DIE);
});

test("private roll modes show nothing to those left out", core, async ({ table }) => {
  const { host, player, marble } = await seat(table);
  const ally = await table.join("player2");
  const [gms, self] = [[table.userId("host"), table.userId("assistant")], [table.userId("player1")]];
  const expected = { gm: [gms, false], self: [self, false], blind: [gms, true] };
  for (const [mode, [whisper, blind]] of Object.entries(expected)) {
    await setRollMode(player, mode);
    await rig(mode === "blind" ? host : player, [6, 6, 6, 6, 6]);
    await must(player, { type: "rollCheck", actor: marble, attribute: "physical", difficulty: 2, destiny: 1 });
    const last = () =>
      (({ whisper, blind }) => ({ whisper: whisper.toSorted(), blind }))(game.messages.contents.at(-1));
    expect(await player.evaluate(last)).toEqual({ whisper: whisper.toSorted(), blind });
  }
  await expect(checkCards(player)).toHaveCount(3);
  await expect(checkCards(host)).toHaveCount(2);
  await expect(ally.locator("#chat .chat-log .message")).toHaveCount(0);
  expect(await status(ally, marble)).toMatchObject({ sentiment: 0, destiny: 3, checks: [] });
  expect(await status(player, marble)).toMatchObject({ sentiment: 2, destiny: 0 });
});

test("a free pool needs no Actor and no Host, and a blind one is sealed", core, async ({ table }) => {
  const player = await table.join("player1");
  await rig(player, [5, 6, 3]);
  await player.locator("#chat-message").fill("/pool 3 2");
  await player.keyboard.press("Enter");
  await expect(checkCards(player).locator(".ea-outcome")).toContainText(/Success\s+2 of 2/);
  expect((await player.evaluate(() => game.system.api.rollPool({ pool: -2 }))).reason).toMatch(/from 0 to 50/);

  const host = await table.join("host");
  await setRollMode(player, "blind");
  await rig(host, [1, 2, 1]);
  await player.getByRole("tab", { name: "Actors" }).click();
  await player.getByRole("button", { name: "Free pool" }).click();
  await player.locator("#ea-pool").getByRole("button", { name: "Roll" }).click();
  await expect(cards(host).last()).toContainText("Critical Failure");
  await expect(cards(player).last()).toContainText("Only the Host can see these dice");
});

test("Conflicts arrive by picker and by drop, offer their checks, and drop when the episode ends", async ({
  table,
}) => {
  const { host, player, marble } = await seat(table);
  const sheet = await openSheet(player, marble);
  await sheet.getByRole("button", { name: "Take a Conflict" }).click();
  await player.locator("#ea-conflicts").getByRole("button", { name: "Pushy" }).click();
  const leg = { type: "Item", uuid: "Compendium.elimination-arc.conflicts.Item.conflictLeg00000" };
  for (const name of ["Damaged Leg", "Broken Leg"]) {
    await drop(sheet.locator(".ea-conflicts"), leg);
    await expect(sheet.getByRole("heading", { name })).toBeVisible();
  }
  await rig(player, [6, 6, 5, 1]);
  await sheet.getByRole("button", { name: "Sprint" }).click({ modifiers: ["Shift"] });
  await expect(checkCards(host).locator(".ea-outcome")).toContainText(/Failure\s+1 of 3/);
  await sheet.getByRole("button", { name: "Post Broken Leg" }).click();
  await expect(cards(host).last()).toContainText("−2 Successes on checks when using legs");

  await roll(player, marble, [3, 1, 1, 1, 1, 1], { destiny: 2 });
  await expect(stat(sheet, "destiny")).toHaveText("1");
  const room = await openControlRoom(host);
  await room.getByRole("button", { name: "End scene" }).click();
  await expect(convertDialog(player)).toHaveCount(0);
  await expect(stat(sheet, "sentiment")).toHaveText("−2");
  await expect(sheet.getByRole("button", { name: "Drop" })).toHaveCount(0);
  await must(host, { type: "endEpisode" });
  await expect(stat(sheet, "destiny")).toHaveText("3");
  await sheet.getByRole("button", { name: "Drop" }).click();
  await expect(stat(sheet, "load")).toHaveText("2");
  await expect(checkCards(host).last()).toContainText("Critical Failure");
});

test("a silenced contestant's speech is held back, and its text kept", async ({ table }) => {
  const { host, player, marble } = await seat(table);
  await host.evaluate(
    ([user, character]) => void game.users.get(user).update({ character }),
    [table.userId("player1"), marble],
  );
  await give(host, marble, "quiet", 2);
  for (const line of ["/ic Let me speak", "/ooc Pizza is here"]) {
    await player.locator("#chat-message").fill(line);
    await player.keyboard.press("Enter");
  }
  await expect(host.locator("#chat .chat-log")).toContainText("Pizza is here");
  await expect(host.locator("#chat .chat-log")).not.toContainText("Let me speak");
  await expect(player.locator("#chat .chat-log")).toContainText(/Marble is Silenced[^]*Let me speak/);
});
