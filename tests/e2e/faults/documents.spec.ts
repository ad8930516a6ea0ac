import { create } from "../support/audience";
import { expect, rig, test } from "../support/fixtures";
import { cards, cast, checkCards, give, must, openControlRoom, openSheet, pool, roll } from "../support/show";
import { rollDialog, stat, status } from "../support/show";
import { button, core, destiny, expectStatus, faces, lastCard, learn, openVote, outcome } from "./night";
import { placeTokens, playToTheCrowd, seatAll, using } from "./night";

test("each unlinked token and each duplicate has its own dice, checks and questions", core, async ({ table }) => {
  const host = await table.join("host");
  const anvil = await create(host, "rival", "Anvil");
  await learn(host, anvil, "emotional-conversion", "pattern-recognition");
  const tokens = await placeTokens(host, anvil, ["One", "Two", "Three"]);
  const balances = () => Promise.all([anvil, ...tokens].map((id) => destiny(host, id)));

  await roll(host, tokens[1], [6, 1, 2, 2], { destiny: 1 });
  await host.evaluate(async () => void (await (await CONFIG.Scene.documentClass.create({ name: "Away" })).view()));
  await button(lastCard(host), "Emotional Conversion").click();
  await button(lastCard(host), "Emotional Conversion on 1").click();
  await expect.poll(balances).toEqual([3, 3, 1, 3]);
  expect((await Promise.all([anvil, ...tokens].map((id) => status(host, id)))).map(({ load }) => load)).toEqual([
    0, 0, 1, 0,
  ]);

  await roll(host, anvil, [6, 1, 1, 1, 1], { destiny: 2 });
  await must(host, { ...(await using(host, anvil, "pattern-recognition")), text: "Is it cake?" });
  const copy = await host.evaluate(async (id) => {
    const { _id, ...data } = game.actors.get(id).toObject();
    return (await CONFIG.Actor.documentClass.create(data)).id;
  }, anvil);
  await expectStatus(host, copy, { checks: [] });
  await table.reload(host);
  expect(await balances()).toEqual([0, 3, 1, 3]);
  expect((await status(host, tokens[0])).checks).toEqual([]);
  await expect((await openControlRoom(host)).locator(".ea-rail").getByText("Is it cake?")).toHaveCount(1);

  const marble = await cast(table, host, "Marble");
  const sheet = await openSheet(host, marble);
  await rig(host, [6, 1, 1]);
  await host.evaluate(async (id) => {
    const { prototypeToken } = game.actors.get(id).toObject();
    const [token] = await game.scenes.viewed.createEmbeddedDocuments("Token", [{ ...prototypeToken, actorId: id }]);
    await game.system.api.run({ type: "rollCheck", actor: token.actor, attribute: "social", destiny: 1 });
  }, marble);
  await expect(stat(sheet, "destiny")).toHaveText("2");
});

test("a card stays readable as its feature, token, Actor and author are deleted", async ({ table }) => {
  const { host, player, ally, marble } = await seatAll(table);
  const [token] = await placeTokens(host, marble, ["Double"]);
  await must(host, { type: "adjust", actor: marble, of: "sentiment", amount: 1 });
  await table.sync();
  await roll(player, token, [6, 5, 2, 2]);
  await roll(player, marble, [1, 1, 6, 2], { difficulty: 3 });
  await rig(player, [5]);
  await playToTheCrowd(player);
  await expect(outcome(host)).toContainText("2 of 3");
  await table.leave(player);

  const [ofToken, ofActor] = [checkCards(host).first(), lastCard(host)];
  const remove = async (doomed, id) => {
    await host.evaluate(doomed, id);
    await table.reload(host);
    await expect(ofToken).toContainText(/Success\s+2 of 2/);
    await expect(ofActor).toContainText(/Marble[^]*2 of 3[^]*paid 1 Sentiment for Play to the Crowd: 1 → 5/);
  };
  await expect(button(ofActor, "Play to the Crowd")).toBeVisible();
  await remove(async (id) => void (await game.actors.get(id).items.contents[0].delete()), marble);
  await expect(button(ofActor, "Play to the Crowd")).toHaveCount(0);
  await remove(async () => void (await game.scenes.contents[0].tokens.contents[0].delete()));
  await expect(ofToken.getByRole("button")).toHaveCount(0);
  await remove(async (id) => void (await game.actors.get(id).delete()), marble);
  await remove(async (id) => void (await game.users.get(id).delete()), table.userId("player1"));
  for (const page of [host, ally]) await expect(checkCards(page).getByRole("button")).toHaveCount(0);
});

test("automation and levels work in another language with every Item renamed, and store no bonus", async ({
  table,
}) => {
  table.language("pseudo");
  const host = await table.join("host");
  const marble = await cast(table, host, "Marble", "player1", { points: { physical: 4, mental: 6, social: 4 } });
  await must(host, { type: "setArchetypeLevel", actor: marble, archetype: "performer", level: 2 });
  await give(host, marble, "quiet");
  await host.evaluate(async (id) => {
    const actor = game.actors.get(id);
    const system = { key: "boots", effects: [{ kind: "dice", amount: 1, attribute: "physical" }] };
    await actor.createEmbeddedDocuments("Item", [{ type: "feature", name: "Boots", system }]);
    await actor.updateEmbeddedDocuments(
      "Item",
      actor.items.map((item) => ({ _id: item.id, name: "Ding" })),
    );
  }, marble);
  const player = await table.join("player1");
  const sheet = await openSheet(player, marble);
  const stored = () => table.dump().actors.find(({ _id }) => _id === marble);
  for (const name of ["A", "B", "C", "D", "E"]) {
    await sheet.locator('[name="name"]').fill(name);
    await player.keyboard.press("Enter");
    await expect.poll(() => stored().name).toBe(name);
  }

  const keys = () =>
    stored()
      .items.map(({ system }) => system.key)
      .sort();
  const held = keys();
  await must(host, { type: "giveLevel", actor: marble });
  await table.sync();
  const levelUp = { type: "levelUp", actor: marble, archetype: "performer", level: 3 };
  await must(host, { type: "undo", command: await must(player, levelUp) });
  await table.sync();
  expect(keys()).toEqual(held);
  await must(player, levelUp);
  expect(keys()).toEqual([...held, "encore"].sort());
  expect(stored().system.points.physical).toBe(4);
  await expect(sheet.locator(".ea-pool.physical b")).toHaveText("3");

  await roll(player, marble, [6, 5, 5]);
  await roll(player, marble, [6, 1], { attribute: "social" });
  await rig(player, [6]);
  await must(player, await using(player, marble, "play-to-the-crowd", marble, { die: "1" }));
  await expect(faces(host)).toHaveText(["6", "6"]);
  // Quiet still costs its Success.
  expect((await status(host, marble)).checks.at(-1)).toMatchObject({ successes: 1 });
});

const ODD = `O'Neil "<b>x</b>" &`;

test("names show as typed on cards, dialogs and ballots, and an Item's text runs nothing", async ({ table }) => {
  const { host, player, ally, marble } = await seatAll(table);
  const description = `<p>Look</p><img src="icons/x.svg" onload="window.ran = 1"><iframe srcdoc="<script>top.ran = 1</script>"></iframe>`;
  await player.evaluate(
    async ([id, name, description]) => {
      const actor = await game.actors.get(id).update({ name, "system.biography": description });
      await actor.items.contents[0].update({ name, "system.description": description });
    },
    [marble, ODD, description],
  );
  const sheet = await openSheet(player, marble);
  await pool(sheet, "Social").click();
  await expect(rollDialog(player)).toContainText(ODD);
  await rig(player, [6, 1, 2]);
  await button(rollDialog(player), "Roll 2 dice").click();
  await button(lastCard(player), ODD).click();
  await button(lastCard(player), `${ODD} on 1`).click();
  await expect(lastCard(host)).toContainText(`${ODD} paid 1 Sentiment for ${ODD}`);

  await player.evaluate(
    async (id) => void (await game.actors.get(id).items.contents[0].sheet.render({ force: true })),
    marble,
  );
  await player.locator(".ea-item-head [data-ea=postItem]").click();
  await expect(cards(host).last().locator("strong").first()).toHaveText(ODD);
  await expect(cards(host).last()).toContainText("Look");
  await openSheet(host, marble);
  await openVote(table, host);
  await button(ally.locator("#ea-ceremony"), `Against ${ODD}`).click();
  await expect(ally.locator("#ea-ceremony")).toContainText(`Sealed: Against ${ODD}`);
  for (const page of [host, player, ally]) {
    await expect(page.locator("b", { hasText: /^x$/ })).toHaveCount(0);
    await expect(page.locator(".ea [onload], .ea iframe[srcdoc]")).toHaveCount(0);
    expect(await page.evaluate(() => window.ran)).toBeUndefined();
  }
});
