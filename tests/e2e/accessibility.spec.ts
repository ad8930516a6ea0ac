import { faultsOf } from "./support/audit";
import { tourGuestGames } from "./support/catalogue/guest-games";
import { tourMainGame } from "./support/catalogue/main-game";
import { expect, rig, setRollMode, test } from "./support/fixtures";
import { cast, checkCards, convertDialog, must, openSheet, pool, roll, rollDialog, status } from "./support/show";

const SMALL = { viewport: { width: 1024, height: 700 }, reducedMotion: "reduce" };

/** A recovery code, and the cast import's header row and pasted list. */
const typed = /^(\w{4}-){7}\w{4}$|^name, ?team|^(Ann|Bo|The Reds)$/i;
/** One set of tokens colours every screen, so one screen from each part of Foundry is tried in mixed themes. */
const MIXED = /^(sheet-conflicts|room-cast|roll|cards|launchers|guest-cards)$/;

for (const [games, tour] of Object.entries({ "Elimination Arc": tourMainGame, "the guest games": tourGuestGames }))
  test(`every screen of ${games} passes axe, has contrast in every theme, and fits a longer language`, async ({
    table,
  }) => {
    test.slow();
    table.language("pseudo");
    const faults = [];
    async function look(name, screen) {
      for (const fault of await faultsOf(screen, { typed, mixed: MIXED.test(name) })) faults.push(`${name}: ${fault}`);
    }
    await tour(table, look, SMALL);
    expect(faults).toEqual([]);
  });

test("the audit finds what is planted for it", async ({ table }) => {
  table.language("pseudo");
  const host = await table.join("host", SMALL);
  const sheet = await openSheet(host, await cast(table, host, "Marble"));
  await sheet.locator(".ea-conflicts").evaluate((tab) => {
    tab.innerHTML = `<p style="color: #fff; background: linear-gradient(#000, #fff)">Marble</p>
      <p style="width: 9px; overflow: hidden; white-space: nowrap">Marble</p>
      <p>Hard coded</p> <p>⟦EA.Missing⟧</p> <button type="button"></button>`;
  });
  const kinds = (await faultsOf(sheet)).map((fault) => fault.match(/^[a-z -]+/)[0].trim());
  expect(kinds).toEqual(["contrast", "button-name", "clipped", "raw key", "unlocalised"]);
});

const heard = (page) => page.locator(".ea-announcer[aria-live=polite] > p");
const focused = (page) => page.locator(":focus");
const button = (scope, name) => scope.getByRole("button", { name }).first();

/** Tabs to a control from wherever the focus is, sees that it is on screen and uncovered, and presses Enter. */
async function use(control, key = "Tab") {
  const { keyboard } = control.page();
  await control.waitFor();
  const hasFocus = () => control.evaluate((element) => element === document.activeElement);
  for (let presses = 0; presses < 80 && !(await hasFocus()); presses++) await keyboard.press(key);
  await expect(control).toBeFocused();
  await expect(control).toBeInViewport({ ratio: 0.9 });
  await keyboard.press("Enter");
}

test("a player rolls, spends, helps, levels up and votes by keyboard, with large text on a small screen", async ({
  table,
}) => {
  const [host, player] = await Promise.all([table.join("host"), table.join("player1", SMALL)]);
  const [marble, pebble] = [await cast(table, host, "Marble", "player1"), await cast(table, host, "Pebble")];
  const sponge = await cast(table, host, "Sponge");
  await must(host, { type: "setArchetypeLevel", actor: marble, archetype: "leader", level: 1 });
  await must(host, { type: "giveLevel", actor: marble });
  await player.evaluate(() => (document.documentElement.style.fontSize = "24px"));
  const sheet = await openSheet(player, marble);
  await expect(sheet).toBeFocused();

  await test.step("rolling, with a bought die and a conversion", async () => {
    await use(pool(sheet, "Physical"));
    const buy = rollDialog(player).getByRole("group", { name: "Buy dice" });
    await use(button(buy, "1"));
    await rig(player, [6, 4, 2, 1, 1]);
    await use(button(rollDialog(player), "Roll 5 dice"));
    await expect(heard(player).last()).toHaveText(/^Physical check Marble\. Failure so far 1 of 2 needed/);
    await use(button(convertDialog(player), "Damaged Leg"));
    await use(button(convertDialog(player), "Convert 1 Partial"));
    await expect(heard(host).last()).toHaveText(/^Physical check Marble\. Success 2 of 2 needed/);
    await expect(pool(sheet, "Physical")).toBeFocused();
  });

  await test.step("levelling up, after which its button is gone", async () => {
    await use(button(sheet, "Level up!"), "Shift+Tab");
    const levels = player.locator(".ea-levels");
    await use(button(levels, /^Leader/));
    await use(button(levels, "Take Leader 2"));
    await expect(levels).toHaveCount(0);
    await expect(sheet.locator(":focus")).toHaveCount(1);
  });

  await test.step("helping from a card, which keeps the focus as it changes", async () => {
    await roll(host, pebble, [6, 1, 1, 1]);
    const card = checkCards(player).filter({ hasText: "Pebble" });
    await use(button(card, "Inspire"), "Shift+Tab");
    await expect(heard(player).last()).toHaveText(/^Physical check Pebble\. Success 2 of 2 needed/);
    await expect(button(card, "Inspire")).toHaveCount(0);
    await expect(card.and(focused(player)).or(card.locator(":focus"))).toHaveCount(1);
    expect((await status(player, marble)).destiny).toBe(1);
  });

  await test.step("voting, and hearing each reveal", async () => {
    await must(host, { type: "adjust", actor: sponge, of: "sentiment", amount: -5 });
    await must(host, { type: "openVote" });
    const [vote] = await host.evaluate(() => Object.keys(game.actors.get("eliminationArc00").system.votes));
    const ceremony = player.locator("#ea-ceremony");
    await expect(ceremony).toBeFocused();
    await use(button(ceremony, "Against Pebble"));
    await expect(ceremony).toContainText("Sealed: Against Pebble.");
    await must(host, { type: "closeVote", vote });
    for (const said of [/Marble is safe/, /Sponge is out/]) {
      await must(host, { type: "revealPlace", vote });
      await expect(heard(player).filter({ hasText: said }).first()).toBeAttached();
    }
    await expect(ceremony.and(focused(player)).or(ceremony.locator(":focus"))).toHaveCount(1);
  });
});

test("nobody hears a result that they may not see, or the chat's history", async ({ table }) => {
  const [host, player, ally] = await Promise.all(["host", "player1", "player2"].map((seat) => table.join(seat)));
  const marble = await cast(table, host, "Marble", "player1");
  await roll(player, marble, [6, 5, 1, 1]);
  await expect(heard(ally)).toHaveCount(1);
  await table.reload(ally);
  await setRollMode(player, "gm");
  await roll(player, marble, [6, 6, 6, 6]);
  await setRollMode(player, "blind");
  await rig(host, [1, 1, 1, 1]);
  await must(player, { type: "rollCheck", actor: marble, attribute: "physical", difficulty: 2 });
  await roll(host, marble, [6, 1, 1], { attribute: "mental" });
  await expect(heard(host)).toHaveText([/Success/, /Critical Success/, /Critical Failure/, /^Mental/]);
  await expect(heard(player)).toHaveText([/Success/, /Critical Success/, "Physical check Marble", /^Mental/]);
  await expect(heard(ally)).toHaveText([/^Mental/]);
});

test("without colour, each grade of die has its own shape, and a rerolled die shows what it was", async ({ table }) => {
  const host = await table.join("host");
  const marble = await cast(table, host, "Marble", "", { points: { physical: 10, mental: 4, social: 4 } });
  await must(host, { type: "giveFeature", actor: marble, feature: "play-to-the-crowd" });
  await must(host, { type: "adjust", actor: marble, of: "sentiment", amount: 1 });
  const check = await roll(host, marble, [6, 4, 3, 2, 1]);
  await button(checkCards(host), "Play to the Crowd").click();
  await rig(host, [5]);
  await button(checkCards(host), "Play to the Crowd on 1").click();
  await expect(checkCards(host).locator(".ea-dice s")).toHaveText(["1"]);
  await must(host, { type: "convert", actor: marble, check, steps: ["leg"] });
  await expect(checkCards(host).locator(".ea-die.converted")).toHaveCount(1);

  // Each die gets the same face and is drawn in black and white, so only its shape can tell it from the others.
  const dice = await checkCards(host).locator(".ea-dice .ea-die").all();
  const pictures = new Set();
  for (const die of dice) {
    await die.evaluate((element) => {
      element.querySelector("b").textContent = "";
      element.style.filter = "grayscale(1) contrast(100)";
    });
    pictures.add((await die.screenshot()).toString("base64"));
  }
  expect([dice.length, pictures.size]).toEqual([5, 5]);
});
