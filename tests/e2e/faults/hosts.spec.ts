// More than one Host, no Host, and a Host whose browser lets them down.
import { season } from "../support/audience";
import { expect, rig, setRollMode, test } from "../support/fixtures";
import { cards, cast, checkCards, give, must, openControlRoom, roll, run, status } from "../support/show";
import { button, core, destiny, expectStatus, lastCard, openVote, outcome, permit, seatAll, using } from "./night";

const keysOf = (host) => host.evaluate(() => game.settings.get("elimination-arc", "keys")[game.world.id]);
const stored = (table, id) => table.dump().actors.find(({ _id }) => _id === id);

test("with an assistant and two tabs of the Host, everything happens once", async ({ table }) => {
  const { host, player, ally, rest, marble, pebble } = await seatAll(table, "assistant", "player3");
  const [assistant, newcomer] = rest;
  const newest = await table.join("host");
  await table.sync();
  const from = table.writes().length;

  const points = { physical: 6, mental: 6, social: 6 };
  await must(newcomer, { type: "createContestant", name: "Pin", points, archetype: "leader" });
  await table.sync();
  const pins = table.dump().actors.filter(({ name }) => name === "Pin");
  const items = pins.map((pin) => pin.items.map(({ name }) => name).sort());
  expect(items).toEqual([["Burden Share", "Coordinate", "Inspire", "Leader"]]);

  await roll(player, marble, [6, 3, 1, 1], { difficulty: 3 });
  await button(lastCard(ally), "Inspire").click();
  await expect(outcome(host)).toContainText("2 of 3");
  await must(assistant, { type: "award", award: "dramaticMoment", actors: [pebble] });
  await must(host, { type: "endScene" });
  await expectStatus(player, marble, { checks: [{ open: false, successes: 2 }] });
  expect(await status(player, pebble)).toMatchObject({ destiny: 2, sentiment: 1 });
  await must(host, { type: "endEpisode", levels: [marble] });
  await expect.poll(() => table.dump().journal.flatMap(({ pages }) => pages)).toHaveLength(1);
  await table.sync();

  expect(stored(table, marble).system.levelsWaiting).toBe(1);
  for (const said of ["Pin joined the show", "Pebble paid", "Pebble: +1 Sentiment", "Episode 2"])
    await expect(cards(player).filter({ hasText: said })).toHaveCount(1);
  expect([
    ...new Set(
      table
        .writes()
        .slice(from)
        .map(({ user }) => user),
    ),
  ]).toEqual(["host"]);

  // Foundry tells nobody that one of two tabs has closed.
  await table.leave(newest);
  await roll(player, marble, [6, 1, 1, 1, 1], { destiny: 1 });
  expect(await status(host, marble)).toMatchObject({ destiny: 2, checks: [{ successes: 1 }] });
  await table.leave(host);
  await button(lastCard(ally), "Inspire").click();
  await expect(outcome(assistant)).toContainText("2 of 2");
  expect(await destiny(assistant, pebble)).toBe(2);
});

test("a contestant that a player makes in the sidebar can be read by all, once a Host is there", async ({ table }) => {
  const first = await table.join("host");
  await permit(table, first, "player1", "ACTOR_CREATE");
  const player = await table.join("player1");
  const make = (name) =>
    player.evaluate(async (name) => (await CONFIG.Actor.documentClass.create({ name, type: "contestant" })).id, name);
  const shared = { default: 2, [table.userId("player1")]: 3 };
  const early = await make("Early");
  await expect.poll(() => stored(table, early).ownership).toEqual(shared);
  await first.evaluate(async (id) => void (await game.actors.get(id).update({ "ownership.default": 0 })), early);
  await table.leave(first);
  const late = await make("Late");
  await table.join("host");
  await expect.poll(() => stored(table, late).ownership).toEqual(shared);
  expect(stored(table, early).ownership.default).toBe(0);
});

test("five ballots in one instant all count on plain HTTP, outlast a reload and reach no other player", async ({
  table,
}) => {
  const host = await table.join("host");
  const seats = [1, 2, 3, 4, 5].map((number) => `player${number}`);
  const actors = [];
  for (const seat of seats) actors.push(await cast(table, host, seat, seat));
  const pages = await Promise.all(seats.map((seat) => table.join(seat)));
  expect(await host.evaluate(() => [crypto.subtle, crypto.randomUUID, navigator.clipboard].some(Boolean))).toBe(false);
  const vote = await openVote(table, host);

  const targets = [1, 2, 0, 0, 0].map((at) => actors[at]);
  const stances = ["for", "for", "against", "against", "against"];
  const ballot = (at) => ({ type: "castBallot", actor: actors[at], vote, target: targets[at], stance: stances[at] });
  await Promise.all(pages.map((page, at) => must(page, ballot(at))));
  await table.reload(host);
  await table.sync();
  for (const [at, page] of pages.entries()) {
    const voters = [...table.delivered(page).matchAll(/(\w{16})":\{"target"/g)].map(([, voter]) => voter);
    expect([...new Set(voters)]).toEqual([actors[at]]);
    expect(table.delivered(page)).not.toContain('"stance"');
  }
  expect(await standings(host, vote)).toEqual({ player1: -6, player2: 2, player3: 2, player4: 0, player5: 0 });
});

/** Closes a vote and reads it all out. */
async function standings(host, vote) {
  await must(host, { type: "closeVote", vote });
  const now = async () => (await season(host)).votes[vote];
  while ((await now()).stage === "revealing") await must(host, { type: "revealPlace", vote });
  return Object.fromEntries((await now()).places.map(({ name, total }) => [name, total]));
}

test("what is played in a new browser stands when the recovery code brings the old secrets back", async ({ table }) => {
  const { host: first, player, ally, marble, pebble } = await seatAll(table);
  const vote = await openVote(table, first);
  const ballot = { type: "castBallot", actor: marble, vote, target: pebble };
  await must(player, { ...ballot, stance: "against" });
  await must(ally, { ...ballot, actor: pebble, target: marble, stance: "against" });
  await setRollMode(player, "blind");
  await rig(first, [6, 1, 1, 1]);
  await must(player, { type: "rollCheck", actor: marble, attribute: "physical", difficulty: 2 });
  const [code] = await keysOf(first);
  const { vault } = await season(first);
  await table.leave(first);

  const host = await table.join("host", { newBrowser: true });
  await expect(lastCard(host)).toContainText("Enter that browser's recovery code");
  await must(player, { ...ballot, stance: "for" });
  await must(host, { type: "endScene" });
  expect((await run(host, { type: "closeVote", vote })).reason).toContain("another browser");
  expect((await season(host)).vault).toMatchObject(vault);

  await button(await openControlRoom(host), "Unlock").click();
  await host.locator("#ea-recovery").getByRole("textbox").fill(code);
  await button(host.locator("#ea-recovery"), "Unlock").click();
  await expect(outcome(player)).toContainText("1 of 2");
  expect(await standings(host, vote)).toEqual({ Marble: 1 - 2, Pebble: 2 });
  // The code that was saved first opens everything.
  expect(Object.keys((await season(host)).vault)).toEqual(Object.keys(vault));
});

test(
  "an episode's end that is cut off halfway is finished once, and clearing the chat loses nothing",
  core,
  async ({ table }) => {
    const { host: first, player, ally, marble, pebble } = await seatAll(table);
    await give(first, marble, "leg", 2);
    await roll(first, marble, [6, 6, 1, 1, 1], { destiny: 1 });
    await table.sync();
    table.failWrites({ documentName: "Actor", skip: 1, times: 99 });
    await must(first, { type: "endEpisode", levels: [marble, pebble], favor: marble });
    await table.leave(first);
    table.restoreWrites();
    const levels = () => [marble, pebble].map((id) => stored(table, id).system.levelsWaiting);
    expect(levels()).toEqual([0, 0]);
    const begun = { sentiment: 0, checks: [], load: 2 };
    expect(await status(ally, marble)).toMatchObject(begun);

    const host = await table.join("host");
    await expect.poll(levels).toEqual([1, 1]);
    await table.reload(host);
    await roll(player, marble, [6, 1, 1, 1]);
    await button(lastCard(ally), "Inspire").click();
    await roll(player, marble, [6, 6, 6, 6]);
    await roll(player, marble, [6, 1, 1, 1]);
    await table.sync();
    const everything = async () => [await status(ally, marble), await status(ally, pebble), await season(ally)];
    const before = await everything();
    expect([levels(), before[2].clock.episode, Object.keys(before[2].episodes).length]).toEqual([[1, 1], 2, 1]);
    expect(before[0]).toMatchObject({ sentiment: 2, load: 2 });

    await button(host, "Clear Chat Log").click();
    await button(host, "Yes").press("Enter");
    await expect(checkCards(ally)).toHaveCount(0);
    await table.reload(ally);
    expect(await everything()).toEqual(before);
    expect((await run(ally, await using(ally, pebble, "inspire", marble))).reason).toContain("no uses left");
  },
);
