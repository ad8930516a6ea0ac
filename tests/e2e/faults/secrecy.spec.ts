import { expect, rig, setManualDice, setRollMode, test } from "../support/fixtures";
import { cards, checkCards, convertDialog, must, openSheet, roll, run, status } from "../support/show";
import { button, core, faces, lastCard, learn, outcome, permit, playToTheCrowd, seatAll, using } from "./night";

/** The newest message and the open sheets, without ids, stacking order and times. */
const markup = (page) =>
  page.evaluate(() =>
    [document.querySelector("#chat .chat-log > :last-child"), ...document.querySelectorAll(".ea-window")]
      .map((element) => element?.outerHTML)
      .join()
      .replace(/\b\w{16}\b|ea-card-\d+|z-index: \d+|<time.*?<\/time>/gs, ""),
  );

async function openLedger(page, actor) {
  const sheet = await openSheet(page, actor);
  await sheet.getByRole("button", { name: "Sentiment", exact: true }).click();
  await expect(sheet.locator(".ea-ledgers")).toBeVisible();
}

/** Cards are redrawn a moment after the windows. */
async function settled(table, pages) {
  await table.sync();
  await Promise.all(pages.map((page) => page.evaluate(() => new Promise((done) => setTimeout(done, 100)))));
}

test("those left out of a roll see the same page whether it succeeds or fails", async ({ table }) => {
  const { host, player, ally, marble } = await seatAll(table);
  for (const page of [host, player, ally]) await openLedger(page, marble);
  const leftOut = { gm: [ally], self: [ally, host], blind: [ally, player] };
  for (const [mode, viewers] of Object.entries(leftOut)) {
    await setRollMode(player, mode);
    const seen = [];
    for (const dice of [
      [6, 6, 6, 6],
      [1, 1, 1, 1],
      [6, 4, 3, 1],
    ]) {
      await rig(mode === "blind" ? host : player, dice);
      const command = await must(player, { type: "rollCheck", actor: marble, attribute: "physical", difficulty: 2 });
      await expect(lastCard(player).locator(".ea-die")).toHaveCount(4);
      if (mode === "blind") await expect(convertDialog(player)).toBeVisible();
      await settled(table, viewers);
      seen.push(await Promise.all(viewers.map(markup)));
      await must(host, { type: "undo", command });
      await expect(checkCards(player)).toHaveCount(0);
    }
    expect(seen.slice(1), mode).toEqual([seen[0], seen[0]]);
  }
});

test(
  "a reroll keeps its check's audience, asks for no blind faces, and shows on no ally's sheet",
  core,
  async ({ table }) => {
    const { host, player, ally, marble, pebble } = await seatAll(table);
    await openLedger(ally, pebble);
    await openLedger(ally, marble);
    await must(host, { type: "adjust", actor: marble, of: "sentiment", amount: 1 });
    await settled(table, [ally]);
    const before = await markup(ally);

    await setRollMode(player, "gm");
    await roll(player, marble, [1, 1, 6, 2], { difficulty: 4 });
    await setRollMode(player, "public");
    await rig(player, [5]);
    await playToTheCrowd(player);
    await expect(faces(host)).toHaveText(["5", "1", "6", "2"]);
    await must(host, await using(host, pebble, "inspire", marble));
    await expect(outcome(player)).toContainText("3 of 4");
    await settled(table, [ally]);
    expect(await markup(ally)).toBe(before);
    expect([(await status(ally, pebble)).destiny, (await status(host, pebble)).destiny]).toEqual([3, 2]);

    await permit(table, host, "player1", "MANUAL_ROLLS");
    await table.sync();
    await Promise.all([setManualDice(player), setRollMode(player, "blind"), rig(host, [1, 1, 1, 1, 6])]);
    await must(player, { type: "rollCheck", actor: marble, attribute: "physical", difficulty: 2 });
    await setRollMode(player, "public");
    const reroll = await using(player, marble, "play-to-the-crowd", marble, { die: "0" });
    expect((await run(player, reroll)).reason).toContain("until it is revealed");
    await must(host, reroll);
    await expect(faces(host)).toHaveText(["6", "1", "1", "1"]);
    await expect(lastCard(player)).toContainText("Play to the Crowd");
    await expect(faces(player)).toHaveText(["?", "?", "?", "?"]);
    await expect(player.locator(".roll-resolver")).toHaveCount(0);
    expect(table.dump().messages.at(-1)).toMatchObject({ blind: true, rolls: [] });
    await expect(checkCards(ally)).toHaveCount(0);

    // A mode that a module adds.
    await setRollMode(ally, "murmur");
    await roll(ally, pebble, [6, 6, 6, 6]);
    expect(table.dump().messages.at(-1).whisper.sort()).toEqual(
      ["assistant", "host"].map((seat) => table.userId(seat)),
    );
  },
);

test("a request is answered from the chat with its Difficulty hidden, and a secret block is never posted", async ({
  table,
}) => {
  const { host, player, ally, marble } = await seatAll(table);
  await must(host, { type: "startChallenge", name: "Tug", difficulty: 87, secretDifficulty: true });
  await button(player.locator("#chat"), "Roll Physical for Marble").click({ modifiers: ["Shift"] });
  await expect(cards(host).filter({ hasText: "Tug" }).first()).toContainText("87");
  await expect.poll(async () => (await status(ally, marble)).checks).toMatchObject([{ outcome: null }]);
  for (const page of [player, ally]) {
    expect(await page.locator("#chat .chat-log").innerText()).not.toMatch(/\b87\b/);
    expect(table.delivered(page)).not.toMatch(/:87[,}]/);
  }

  await learn(host, marble, "encore");
  const item = await host.evaluate(async (id) => {
    const encore = game.actors.get(id).items.getName("Encore");
    await encore.update({
      "system.description": '<p>Again!</p><section class="secret"><p>It is cursed.</p></section>',
    });
    return encore.uuid;
  }, marble);
  await table.sync();
  await player.evaluate(async (uuid) => void (await (await fromUuid(uuid)).sheet.render({ force: true })), item);
  await player.locator(".ea-item-head [data-ea=postItem]").click();
  await expect(cards(ally).last()).toContainText("Again!");
  expect(table.dump().messages.at(-1).content).not.toContain("cursed");
});
