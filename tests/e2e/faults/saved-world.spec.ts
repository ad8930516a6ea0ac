import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "../support/fixtures";
import { worldToSave } from "../support/save-world";
import { cards, checkCards, must, openControlRoom, status } from "../support/show";

const WORLDS = new URL("../../stored/worlds/", import.meta.url);
const read = (url) => JSON.parse(readFileSync(url, "utf8"));

if (process.env.SAVE_WORLD)
  test("save a world", async ({ table }) => {
    test.slow();
    mkdirSync(WORLDS, { recursive: true });
    writeFileSync(new URL(`${process.env.SAVE_WORLD}.json`, WORLDS), JSON.stringify(await worldToSave(table)));
  });

for (const file of process.env.SAVE_WORLD ? [] : readdirSync(WORLDS))
  test(`the world saved as ${file} opens whole, and play goes on`, { tag: "@core" }, async ({ table }) => {
    const { world, keys, statuses, blind } = read(new URL(file, WORLDS));
    const documents = [...world.actors, ...world.items];
    const { Actor, Item } = read(new URL("../../../system.json", import.meta.url)).documentTypes;
    expect(new Set(documents.map(({ type }) => type))).toEqual(new Set(Object.keys({ ...Actor, ...Item })));
    table.load(world);
    const host = await table.join("host");
    await host.evaluate((codes) => game.settings.set("elimination-arc", "keys", { [game.world.id]: codes }), keys);
    await table.reload(host);

    const loaded = await host.evaluate(() => [...game.actors, ...game.items].map((document) => document.toObject()));
    const content = ({ _id, name, system, items }) => ({ _id, name, system, items: items?.map(content) });
    expect(loaded.map(content)).toMatchObject(documents.map(content));
    for (const [id, expected] of Object.entries(statuses)) expect(await status(host, id)).toMatchObject(expected);
    await expect(cards(host)).toHaveCount(world.messages.length);
    await expect(cards(host).filter({ hasText: "Undone" })).toHaveCount(0);

    const notices = await host.evaluate(async () => {
      const onePerType = new Map(
        [...game.actors, ...game.items].filter(({ visible }) => visible).map((each) => [each.type, each]),
      );
      const found = [];
      for (const { sheet, type } of onePerType.values()) {
        await sheet.render({ force: true });
        found.push(
          ...[...sheet.element.querySelectorAll(".window-content > .ea-notice.warn:not([hidden])")].map(() => type),
        );
        await sheet.close({ animate: false });
      }
      return found;
    });
    expect(notices).toEqual([]);
    await expect(host.locator("#ea-repair")).toHaveCount(0);
    await expect(await openControlRoom(host)).not.toContainText("locked");

    // The blind check's dice were sealed when the world was saved.
    await must(host, { type: "revealCheck", actor: blind, check: statuses[blind].checks.at(-1).id });
    await expect(checkCards(host).last().locator(".ea-die b")).toHaveText(["6", "5"]);
    await must(host, { type: "cancelVote" });
    await must(host, { type: "endEpisode" });
    await must(host, { type: "adjust", actor: blind, of: "sentiment", amount: 1 });
    await table.reload(host);
    expect(await status(host, blind)).toMatchObject({ sentiment: 1, checks: [] });
  });
