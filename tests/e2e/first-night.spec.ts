import { expectAccessible } from "./support/accessible";
import { expect, rig, test } from "./support/fixtures";
import { cast, convertDialog, notices, openSheet, roll, rollDialog, status } from "./support/show";

const PYLON = "pilotPylon000000";

const button = (within, name) => within.getByRole("button", { name, exact: typeof name === "string" });
const welcomeOf = (page) => page.locator("#ea-welcome");
const journalOf = (page) => page.locator(".journal-sheet");
const cardOf = (page, name) =>
  page.locator("#chat .chat-log .ea-card", { has: page.locator(".ea-sides"), hasText: name });

/** Counts the real clicks on these pages, whatever makes them. */
async function countClicks(...pages) {
  for (const page of pages)
    await page.evaluate(() => {
      globalThis.clicks = 0;
      addEventListener("pointerdown", () => globalThis.clicks++, true);
    });
  return async () =>
    (await Promise.all(pages.map((page) => page.evaluate(() => globalThis.clicks)))).reduce((a, b) => a + b);
}

test.describe("on first launch", () => {
  test.use({ firstLaunch: true });

  test(
    "a new Host reaches a settled check in 8 clicks, and plays the pilot to its end",
    { tag: "@core" },
    async ({ table }) => {
      test.slow();
      const [host, player] = await Promise.all([table.join("host"), table.join("player1")]);
      const clicks = await countClicks(host, player);
      const [welcome, notes, room] = [welcomeOf(host), journalOf(host), host.locator("#ea-control-room")];

      await button(welcome, "Import the pilot").click();
      await button(welcome, "Player 1 plays Pylon").click();
      await expect
        .poll(() => player.evaluate(() => game.user.character?.isOwner && game.user.character.name))
        .toBe("Pylon");
      await button(welcome, "Start the show").click();
      await button(notes, "Start “Say Hello”").click();
      await rig(player, [6, 4, 1]);
      await button(cardOf(player, "Say Hello"), "Roll Social for Pylon").click();
      await button(rollDialog(player), "Roll 3 dice").click();
      await button(convertDialog(player), /Pushy/).click();
      await button(convertDialog(player), "Convert 1 Partial").click();
      await expect(cardOf(host, "Say Hello").locator(".ea-entrant", { hasText: "Pylon" })).toContainText("Success");
      expect(await status(player, PYLON)).toMatchObject({
        sentiment: 1,
        checks: [{ open: false, outcome: "success" }],
      });
      expect(await clicks()).toBeLessThanOrEqual(8);

      // Players get the stage and their team, and none of the Host's material.
      await expect(welcomeOf(player)).toHaveCount(0);
      expect(
        await player.evaluate(() => ({
          scene: game.scenes.active.name,
          pack: game.packs.get("elimination-arc.pilot").visible,
          notes: game.journal.some((each) => each.visible),
          rivals: game.actors.some((each) => each.type === "rival" && each.visible),
        })),
      ).toEqual({ scene: "The stage", pack: false, notes: false, rivals: false });

      await button(notes, "Start “Say Hello”").click();
      await expect(notices(host).last()).toHaveText(/already under way/);

      /** Clicks one of the Host's bulk rolls, with every die showing this face. */
      async function rollRest(card, label, face) {
        await host.evaluate((each) => void (CONFIG.Dice.randomUniform = () => 1 - (each - 0.5) / 6), face);
        await button(card, label).click();
        await expect(button(card, label)).toHaveCount(0);
      }
      const endScene = async (next) => {
        await button(notes, "End scene").click();
        await expect(host.locator("#chat .ea-card").last()).toContainText(`Scene ${next}`);
      };

      await rollRest(cardOf(host, "Say Hello"), "Roll everyone left", 6);
      await endScene(2);
      for (const [at, name] of ["The Luggage", "The Good Bedroom", "The Piano", "Raise the Roof"].entries()) {
        await notes.locator(".content-link", { hasText: `Scene ${at + 2}: ${name}` }).click();
        await button(notes, `Start “${name}”`).click();
        const card = cardOf(host, name);
        const hasRivals = at % 2 === 1;
        await expect(card.locator(".ea-entrant")).toHaveCount(hasRivals ? 12 : 6);
        if (hasRivals) await rollRest(card, "Roll the rivals", 6);
        await rollRest(card, "Roll everyone left", hasRivals ? 1 : 6);
        if (at) await button(card, "Close").click();
        if (name === "The Good Bedroom") await button(card, "Kettlebell wins").click();
        await expect(card.locator(".ea-outcome")).toHaveText(
          [/6 of 6 succeeded/, /Won by Kettlebell/, /group succeeds/, /Odds and Ends/][at],
        );
        await endScene(at + 3);
      }

      await button(notes, "Scene 6: The Ceremony").click();
      await button(notes, "Control room: Vote").click();
      await expect(room.locator(".ea-vote .ea-question")).toContainText("The Odds and Ends lost Raise the Roof.");
      const [ofRoom, ofChat] = await Promise.all([room.boundingBox(), host.locator("#chat").boundingBox()]);
      expect(ofRoom.x + ofRoom.width).toBeLessThanOrEqual(ofChat.x);
      await button(room.locator(".ea-vote .ea-question"), "Call a vote").click();
      await button(player.locator("#ea-ceremony"), "Against Prickle").click();
      await expect(player.locator("#ea-ceremony")).toContainText("Sealed");
      await table.sync();
      await button(room, "Start the ceremony").click();
      await button(room, "Skip to the last reveal").click();
      await button(room, "Reveal who goes home").click();
      await expect(player.locator("#ea-ceremony .ea-caption")).toContainText(/is out\./);

      await button(room, "Wrap-up").click();
      await button(room, "Every player").click();
      await button(room, "End episode 1").click();
      await expect(host.locator("#chat")).toContainText(/A level waits for (\w+, ){4}and \w+\./);
      await button(room, "Read its recap").click();
      await expect(journalOf(host).filter({ hasText: "Episode recaps" })).toContainText("Won by Kettlebell.");
    },
  );

  test("the welcome goes away for good, comes back on request, and hands out contestants", async ({ table }) => {
    const host = await table.join("host");
    const welcome = welcomeOf(host);
    await expect(button(welcome, "Import the pilot")).toBeFocused();
    await expectAccessible(host, "#ea-welcome");
    await button(welcome, "Import a list").click();
    await button(host.locator("#ea-cast-import"), "Close Window").click();
    await button(welcome, "Close Window").click();
    await expect.poll(() => table.dump().settings.map(({ key }) => key)).toContain("elimination-arc.welcomed");
    await table.reload(host);
    await host.getByRole("tab", { name: "Settings" }).click();
    await button(host, "Game Settings").click();
    await expect(welcome).toHaveCount(0);
    await button(host, "Open the welcome").click();
    await button(welcome, "Import the pilot").click();
    await expect(button(welcome, "Start the show")).toBeVisible();

    await welcome.getByLabel("A player's name").fill("player 1");
    await button(welcome, "Add a player").click();
    await expect(notices(host).last()).toHaveText(/already a user called player 1/);
    await welcome.getByLabel("A player's name").fill("<b>Sam");
    await host.keyboard.press("Enter");

    const seats = () =>
      host.evaluate(() =>
        game.users
          .filter((user) => !user.isGM && user.character)
          .map((user) => [
            user.name,
            user.character.name,
            game.actors.filter((actor) => actor.testUserPermission(user, "OWNER")).length,
          ]),
      );
    for (const [click, after] of [
      ["<b>Sam plays Watt", [["<b>Sam", "Watt", 1]]],
      ["<b>Sam plays Toast", [["<b>Sam", "Toast", 2]]],
      [
        "Player 2 plays Toast",
        [
          ["Player 2", "Toast", 1],
          ["<b>Sam", "Watt", 1],
        ],
      ],
      ["<b>Sam plays Watt", [["Player 2", "Toast", 1]]],
    ]) {
      await button(welcome, click).click();
      await expect.poll(seats).toEqual(after);
    }
    await expectAccessible(host, "#ea-welcome");

    // Every link, cue and figure of the rules and the notes resolves.
    const pages = await host.evaluate(async () => {
      const journals = [...(await game.packs.get("elimination-arc.rules").getDocuments()), ...game.journal];
      const { implementation } = foundry.applications.ux.TextEditor;
      return Promise.all(
        journals.flatMap(({ pages }) => pages.map(({ text }) => implementation.enrichHTML(text.content))),
      );
    });
    expect(pages.length).toBeGreaterThan(20);
    expect(pages.join("").match(/.{0,20}(@\w+\[|\[\[|\{\{|content-link broken).{0,40}/g)).toBeNull();
  });

  for (const [where, world] of Object.entries({
    "a world that has Actors": { actors: [{ name: "Marble", type: "contestant" }] },
    "a world that plays only a guest game": { settings: [{ key: "elimination-arc.guest-stress", value: '"only"' }] },
  }))
    test(`there is no welcome in ${where}`, async ({ table }) => {
      table.load(world);
      const host = await table.join("host");
      // A window that was on its way would have opened before this one.
      await host.evaluate(
        async () =>
          void (await new (game.settings.menus.get("elimination-arc.recovery").type)().render({ force: true })),
      );
      await table.sync();
      await expect(welcomeOf(host)).toHaveCount(0);
    });
});

test("tours open what they point at, and a window's help opens its page", async ({ table }) => {
  const host = await table.join("host");
  await roll(host, await cast(table, host, "Marble", "player1"), [6, 5, 1, 1]);
  for (const id of ["controlRoom", "sheet", "check"]) {
    const steps = await host.evaluate(async (key) => {
      const tour = game.tours.get(key);
      const seen = [];
      for (await tour.start(); tour.currentStep; await tour.next()) {
        const { targetElement, currentStep } = tour;
        const isShown = targetElement.matches(currentStep.selector) && targetElement.offsetHeight > 0;
        seen.push({
          id: currentStep.id,
          isShown,
          isWorded: game.i18n.has(currentStep.title) && game.i18n.has(currentStep.content),
        });
      }
      return seen;
    }, `elimination-arc.${id}`);
    expect(steps.length).toBeGreaterThan(4);
    expect(steps.filter(({ isShown, isWorded }) => !isShown || !isWorded)).toEqual([]);
  }

  const player = await table.join("player1");
  const sheet = await openSheet(
    player,
    await player.evaluate(() => game.actors.find(({ name }) => name === "Marble").id),
  );
  await button(sheet, "Explain this").click();
  const page = journalOf(player).locator("article");
  await expect(page.locator("h2").first()).toHaveText("Conflicts");
  await expect(page.getByRole("row", { name: /Stupidity/ }).first()).toContainText("−2 Successes on Mental checks");
  await expectAccessible(player, ".ea-journal");
  await button(journalOf(player), "Close Window").click();
  await button(sheet, "Features").click();
  await button(sheet, "Explain this").click();
  await expect(page.locator("h2").first()).toHaveText("Archetypes and features");
});
