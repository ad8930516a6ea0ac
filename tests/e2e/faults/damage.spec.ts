import { expect, test } from "../support/fixtures";
import { cast, give, must, notices, openSheet, roll, run, stat, status } from "../support/show";

const repairs = (host) => host.locator("#ea-repair");
const episode = (page) => page.evaluate(() => game.actors.get("eliminationArc00")?.system.clock.episode);

/** Plays into episode 3, and returns the world as it would be saved. */
async function played(table) {
  const host = await table.join("host");
  const marble = await cast(table, host, "Marble", "player1");
  await must(host, { type: "endEpisode" });
  await give(host, marble, "leg", 2);
  await must(host, { type: "endEpisode" });
  await roll(host, marble, [6, 6, 6, 6, 6], { destiny: 1 });
  return { host, marble };
}

async function reopen(table, host, edit) {
  await table.leave(host);
  const world = structuredClone(table.dump());
  edit(world);
  table.load(world);
  return table.join("host");
}

test("a hand-edited Actor plays on, is named to the Host, and is repaired", async ({ table }) => {
  const { host: first, marble } = await played(table);
  const host = await reopen(table, first, ({ actors }) => {
    actors.find(({ _id }) => _id === marble).system.entries.typo = { amount: "lots" };
  });
  await expect(repairs(host)).toContainText(/Part of Marble cannot be read.*entries\.typo/);
  await roll(host, marble, [6, 6, 6, 6]);
  await repairs(host).getByRole("button", { name: "Repair" }).click();
  await expect(repairs(host)).toHaveCount(0);
  await expect(stat(await openSheet(host, marble), "sentiment")).toHaveText("+4");
  const { flags } = table.dump().actors.find(({ _id }) => _id === marble);
  expect(flags["elimination-arc"].unreadable).toEqual([{ path: "entries.typo", value: '{"amount":"lots"}' }]);
});

test("the season cannot be deleted by accident, and comes back if it is forced or lost", async ({ table }) => {
  const { host, marble } = await played(table);
  await host.evaluate(async () => void (await game.actors.get("eliminationArc00").delete()));
  await expect(notices(host)).toContainText("holds the whole season");
  const { system } = table.dump().actors.find(({ type }) => type === "season");
  await host.evaluate(async () => void (await game.actors.get("eliminationArc00").delete({ deleteSeason: true })));
  await expect(repairs(host)).toContainText("The Season document was deleted");
  expect(await status(host, marble)).toMatchObject({ sentiment: 2, destiny: 2 });
  await repairs(host).getByRole("button", { name: "Repair" }).click();
  await expect(repairs(host)).toHaveCount(0);
  expect(table.dump().actors.find(({ type }) => type === "season").system).toEqual(system);

  const later = await reopen(
    table,
    host,
    (world) => (world.actors = world.actors.filter(({ type }) => type !== "season")),
  );
  await expect(repairs(later)).toContainText("The Season document is missing");
  await repairs(later).getByRole("button", { name: "Repair" }).click();
  await expect.poll(() => episode(later)).toBe(3);
  expect(await status(later, marble)).toMatchObject({ sentiment: 2, destiny: 2 });
});

test("a malformed request changes nothing, and the Host is told who sent it", async ({ table }) => {
  const host = await table.join("host");
  const marble = await cast(table, host, "Marble", "player1");
  const player = await table.join("player1");
  await player.evaluate((to) => {
    for (const payload of [null, { kind: "request", to, request: { command: 7 } }])
      game.socket.emit("system.elimination-arc", payload, { recipients: [to] });
  }, table.userId("host"));
  await expect(notices(host)).toContainText("A request from Player 1 could not be read");
  expect((await run(player, { type: "rollCheck", actor: marble })).reason).toContain('unusable "attribute"');
  await roll(player, marble, [6, 6, 6, 6]);
  expect((await status(host, marble)).sentiment).toBe(2);
});

test("a world from a newer version gets a warning, and is not written to", async ({ table }) => {
  const { host: first, marble } = await played(table);
  await table.leave(first);
  const world = structuredClone(table.dump());
  world.settings.find(({ key }) => key === "elimination-arc.format").value = "99";
  table.load(world);
  const before = table.writes().length;
  const host = await table.join("host");
  await expect(notices(host)).toContainText("a newer version of Elimination Arc");
  expect((await run(host, { type: "endScene" })).reason).toContain("newer version");
  await host.evaluate(async (id) => void (await game.actors.get(id).update({ name: "Changed" })), marble);
  expect(table.writes().length).toBe(before);
});

test(
  "an exported contestant arrives intact in another world, in another episode",
  { tag: "@core" },
  async ({ table }) => {
    const { host: first, marble } = await played(table);
    await must(first, { type: "setArchetypeLevel", actor: marble, archetype: "leader", level: 3 });
    const { checks, ...before } = await status(first, marble);
    const download = first.waitForEvent("download");
    await first.evaluate((id) => game.actors.get(id).exportToJSON(), marble);
    const json = Buffer.concat(await (await (await download).createReadStream()).toArray()).toString();

    const host = await reopen(table, first, (world) => Object.assign(world, { actors: [], messages: [], journal: [] }));
    for (let ended = 0; ended < 5; ended++) await must(host, { type: "endEpisode" });
    const arrived = await cast(table, host, "Blank");
    await host.evaluate(async ([id, text]) => void (await game.actors.get(id).importFromJSON(text)), [arrived, json]);
    expect(checks).toHaveLength(1);
    await expect.poll(() => status(host, arrived)).toEqual({ ...before, checks: [] });
    const { name, items } = table.dump().actors.find(({ _id }) => _id === arrived);
    expect(name).toBe("Marble");
    expect(items.map((item) => item.name)).toEqual(expect.arrayContaining(["Leader", "Inspire", "Moral Center"]));
    // Taken one episode before the export, and so still.
    expect(items.find(({ type }) => type === "conflict").system.since).toBe(5);
  },
);
