import { create } from "../support/audience";
import { expect, rig, setManualDice, setRollMode, test } from "../support/fixtures";
import { cards, checkCards, give, must, notices, openSheet, pool, roll, run, status } from "../support/show";
import { button, core, destiny, expectStatus, faces, lastCard, learn, openVote, outcome } from "./night";
import { closeWindow, permit, playToTheCrowd, seatAll, using } from "./night";

test("three clicks on a slow network pay once, and the last point cannot be spent twice", async ({ table }) => {
  const { host, player, ally, marble, pebble } = await seatAll(table);
  await must(host, { type: "adjust", actor: marble, of: "sentiment", amount: 2 });
  await roll(host, marble, [6, 1, 1, 1], { difficulty: 4 });
  await button(lastCard(player), "Play to the Crowd…").click();
  await rig(player, [2, 2, 2]);
  table.latency(500);
  const busyAtOnce = await button(lastCard(player), "Play to the Crowd on 1")
    .first()
    .evaluate(async (die) => {
      die.click();
      const busy = die.ariaBusy;
      for (let click = 0; click < 2; click++) await new Promise((next) => setTimeout(() => next(die.click()), 60));
      return busy;
    });
  expect(busyAtOnce).toBe("true");
  await expect(faces(host)).toHaveText(["6", "2", "1", "1"]);
  await expect(lastCard(player).locator("[aria-busy]")).toHaveCount(0);
  expect(await status(host, marble)).toMatchObject({ sentiment: 2 });

  table.latency(0);
  await must(host, { type: "adjust", actor: pebble, of: "destiny", amount: -2 });
  await learn(host, pebble, "sabotage");
  await roll(host, await create(host, "rival", "Anvil"), [6, 1, 1]);
  const spends = [button(checkCards(ally).first(), "Inspire"), button(checkCards(ally).last(), /^Sabotage/)];
  const handles = [await spends[0].elementHandle(), await spends[1].elementHandle()];
  table.latency(200);
  await ally.evaluate((both) => both.forEach((each) => each.click()), handles);
  await expect(notices(ally)).toContainText("Pebble has 0");
  await expect(cards(host).filter({ hasText: "Pebble paid" })).toHaveCount(1);
  expect(await destiny(host, pebble)).toBe(0);
});

test("on the Host's roll its player and an ally each spend their own, and nobody else's", core, async ({ table }) => {
  const { host, player, ally, rest, marble, pebble } = await seatAll(table, "player3");
  await roll(host, marble, [6, 1, 1, 1], { difficulty: 3 });
  await expect(lastCard(ally).getByRole("button")).toHaveText([/Inspire/]);
  await expect(lastCard(player).getByRole("button")).toHaveText([/Play to the Crowd/]);

  // The sender is whoever the server says, whatever the request claims.
  const theirs = await using(ally, marble, "play-to-the-crowd", marble, { die: "1" });
  await ally.evaluate(
    ([to, command]) => {
      const request = { game: "arc", id: "a".repeat(16), period: 1, command, dice: [[6]], whisper: [], blind: false };
      const message = { kind: "request", to, user: to, request: { ...request, user: to } };
      game.socket.emit("system.elimination-arc", message, { recipients: [to] });
    },
    [table.userId("host"), theirs],
  );
  await expect.poll(() => table.delivered(ally)).toContain("EA.Refusal.NotOwner");

  await rig(player, [5]);
  await playToTheCrowd(player);
  await expect(outcome(ally)).toContainText("2 of 3");
  await button(lastCard(ally), "Inspire").click();
  await expect(outcome(player)).toContainText(/Success\s+3 of 3/);
  expect([await destiny(host, marble), await destiny(host, pebble)]).toEqual([3, 2]);
  expect(table.delivered(host)).toContain('"kind":"request"');
  expect(table.delivered(rest[0])).not.toMatch(/"kind":"(request|result)"/);
});

test("a failed write, loud or quiet, never leaves a payment without its dice or its card", core, async ({ table }) => {
  const { host, player, ally, marble, pebble } = await seatAll(table);
  const buy = { type: "rollCheck", actor: marble, attribute: "social", difficulty: 3, destiny: 1 };
  for (const quiet of [false, true]) {
    table.failWrites({ documentName: "Actor", quiet });
    expect((await run(player, buy)).reason).toContain("nothing was changed");
    expect(await status(player, marble)).toMatchObject({ destiny: 3, checks: [] });
  }
  await expect(checkCards(player)).toHaveCount(0);

  for (const [at, quiet] of [false, true].entries()) {
    table.failWrites({ documentName: "ChatMessage", quiet });
    await roll(player, marble, [6, 1, 1], buy);
    await expect(checkCards(ally)).toHaveCount(at + 1);
    expect(await destiny(player, marble)).toBe(2 - at);
  }

  table.failWrites({ documentName: "ChatMessage", times: 99 });
  await rig(player, [5]);
  await playToTheCrowd(player);
  await expect(faces(ally)).toHaveText(["6", "5", "1"]);
  await expectStatus(ally, marble, { sentiment: 0 });

  // Help is recorded first, so it counts although neither sheet can be written yet.
  table.failWrites({ documentName: "Actor", skip: 1, times: 99 });
  const help = await using(ally, pebble, "inspire", marble);
  await must(ally, help);
  await expect(outcome(player)).toContainText("3 of 3");
  expect(await run(ally, help)).toMatchObject({ ok: false });
  table.restoreWrites();
  await table.reload(host);
  const payments = () => Object.values(table.dump().actors.find(({ _id }) => _id === pebble).system.entries);
  await expect.poll(payments).toMatchObject([{ amount: -1 }]);
  await expect(outcome(host)).toContainText("3 of 3");
});

test("with no Host one's own spends work, and help and ballots say why not and cost nothing", async ({ table }) => {
  const { host, player, ally, marble, pebble } = await seatAll(table);
  const vote = await openVote(table, host);
  await roll(player, marble, [6, 1, 1, 1]);
  const help = await using(ally, pebble, "inspire", marble);

  table.latency(1000);
  const underWay = run(ally, help);
  await host.close();
  expect((await underWay).reason).toBe("That needs a Host online. Nothing was spent.");
  table.latency(0);

  await expect(button(lastCard(ally), "Inspire")).toHaveAccessibleDescription(/needs a Host online/);
  const ballot = { type: "castBallot", actor: pebble, vote, target: marble, stance: "for" };
  expect((await run(ally, ballot)).reason).toContain("needs a Host online");
  await rig(player, [6]);
  await playToTheCrowd(player);
  await expect(outcome(ally)).toContainText(/Success\s+2 of 2/);
  await setRollMode(player, "blind");
  const blind = { type: "rollCheck", actor: marble, attribute: "social", destiny: 1 };
  expect((await run(player, blind)).reason).toContain("needs a Host online");

  const back = await table.join("host");
  expect(await status(back, marble)).toMatchObject({ sentiment: 0, destiny: 3, checks: [{ successes: 2 }] });
  expect(await destiny(back, pebble)).toBe(3);
});

test("help or a vote left halfway costs nothing, and can be taken up again", async ({ table }) => {
  const { host, ally, marble, pebble } = await seatAll(table);
  await learn(host, pebble, "sabotage");
  await roll(host, marble, [6, 5, 1, 1]);
  await button(lastCard(ally), "Sabotage").click();
  await button(lastCard(ally), "Cancel").click();
  await button(lastCard(ally), "Sabotage").click();
  await table.reload(ally);
  expect(await destiny(ally, pebble)).toBe(3);
  await button(lastCard(ally), "Sabotage").click();
  await button(lastCard(ally), "Sabotage on 5").click();
  await expectStatus(host, pebble, { destiny: 2 });

  await openVote(table, host);
  const ceremony = ally.locator("#ea-ceremony");
  await closeWindow(ceremony);
  await table.reload(ally);
  await button(ceremony, "For Marble").click();
  await expect(ceremony).toContainText("Sealed: For Marble");
});

test("the requester's dice and roll mode are used, never the Host's", async ({ table }) => {
  const { host, player, ally, marble } = await seatAll(table);
  await permit(table, host, "player1", "MANUAL_ROLLS");
  await Promise.all([setManualDice(host), setRollMode(host, "blind"), table.sync()]);
  await setManualDice(player);
  await pool(await openSheet(player, marble), "Social").click({ modifiers: ["Shift"] });
  await player.getByLabel("Die 1").fill("6");
  await player.getByLabel("Die 2").fill("2");
  // The Host's first answer is lost in a reload, so the request is sent again.
  table.latency(600);
  await button(player, "Submit Rolls").click();
  await table.reload(host);
  table.latency(0);
  await expect(faces(ally)).toHaveText(["6", "2"], { timeout: 20_000 });
  await expect(checkCards(host)).toHaveCount(1);
  for (const page of [host, player]) await expect(page.locator(".roll-resolver")).toHaveCount(0);
});

test("a command given again, or again after its undo, runs again", async ({ table }) => {
  const { host, player, marble } = await seatAll(table);
  const grant = { type: "giveLevel", actors: [marble] };
  for (let times = 0; times < 3; times++) await must(host, grant);
  expect(table.dump().actors.find(({ _id }) => _id === marble).system.levelsWaiting).toBe(3);

  await learn(host, marble, "earnest-reaction");
  await table.sync();
  await must(player, await using(player, marble, "earnest-reaction"));
  const sheet = await openSheet(player, marble);
  await expect(button(sheet, "Undo")).toBeVisible();
  await button(cards(host).last(), "Grant").click();
  await expectStatus(player, marble, { sentiment: 2 });
  // It was answered, so it is no longer the player's to take back.
  await expect(button(player, "Undo")).toHaveCount(0);

  await button(cards(host).last(), "Undo").click();
  await expectStatus(player, marble, { sentiment: 1 });
  await button(cards(host).last(), "Grant").click();
  await expectStatus(player, marble, { sentiment: 2 });
  await expect(host.locator("dialog:modal")).toHaveCount(0);
});

test("a pool never goes below no dice, and a free pool offers no spends", async ({ table }) => {
  const { host, player, ally, marble } = await seatAll(table);
  await host.evaluate(async (id) => void (await game.actors.get(id).update({ "system.points.physical": 2 })), marble);
  await give(host, marble, "burnout", 2);
  await roll(host, marble, [1]);
  await table.sync();
  const sheet = await openSheet(player, marble);
  const say = async (line) => {
    await player.locator("#chat-message").fill(line);
    await player.keyboard.press("Enter");
  };
  const inDialog = async (dice) => {
    await say("/pool");
    await player.locator("#ea-pool").getByRole("spinbutton").first().fill(dice);
    await button(player.locator("#ea-pool"), "Roll").click();
  };
  const macro = (dice) => player.evaluate((pool) => game.system.api.rollPool({ pool, difficulty: 2 }), dice);
  // Exhausted takes a die for each roll, so the one die becomes 0, then -1, then -2.
  const fromSheet = () => pool(sheet, "Physical").click({ modifiers: ["Shift"] });
  const ways = [
    fromSheet,
    fromSheet,
    fromSheet,
    () => inDialog("0"),
    () => say("/pool 0 2"),
    () => macro(0),
    () => macro("0"),
  ];
  for (const [at, way] of ways.entries()) {
    await way();
    await expect(checkCards(player)).toHaveCount(at + 2);
    await expect(outcome(player)).toHaveText(/^\s*Failure\s+0 of 2/);
    await expect(lastCard(player).locator(".ea-die")).toHaveCount(0);
    await expect(player.locator("[aria-busy]")).toHaveCount(0);
  }
  await expect(checkCards(ally)).toHaveCount(ways.length + 1);
  await expect(lastCard(ally).getByRole("button")).toHaveCount(0);

  await say("/pool -2");
  await inDialog("-2");
  await expect(notices(player).filter({ hasText: "from 0 to 50" })).toHaveCount(2);
  expect((await macro(-2)).reason).toContain("from 0 to 50");
  await expect(checkCards(player)).toHaveCount(ways.length + 1);
});
