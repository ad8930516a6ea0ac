import { expect, test } from "./support/fixtures";
import { cast, checkCards, must, openControlRoom, openSheet, roll, stat } from "./support/show";

/** Counts each template that the page draws from now on, by its path under templates/. */
const countDraws = (page) =>
  page.evaluate(() => {
    globalThis.drawn = {};
    for (const [path, template] of Object.entries(Handlebars.partials)) {
      const name = path.split("elimination-arc/templates/")[1];
      if (!name || template.counted) continue;
      const counting = (...args) => {
        globalThis.drawn[name] = (globalThis.drawn[name] ?? 0) + 1;
        return template(...args);
      };
      Handlebars.partials[path] = Object.assign(counting, { counted: true });
    }
  });

const draws = (page) => page.evaluate(() => globalThis.drawn);

const hookCount = (page) => page.evaluate(() => Object.values(Hooks.events).flat().length);

test("a change redraws only the parts and cards that show it", async ({ table }) => {
  const host = await table.join("host");
  const [ann, bo] = [await cast(table, host, "Ann", "player1"), await cast(table, host, "Bo", "player2")];
  const check = await roll(host, ann, [6, 6, 1, 1]);
  for (let count = 0; count < 8; count++) await roll(host, bo, [6, 6, 1, 1]);
  const player = await table.join("player1", { viewport: { width: 1400, height: 700 } });
  const [own, other] = [await openSheet(player, ann), await openSheet(player, bo)];
  await expect(checkCards(player)).toHaveCount(9);

  await countDraws(player);
  await must(host, { type: "adjust", actor: bo, of: "destiny", amount: 2 });
  await expect(stat(other, "destiny")).toHaveText("5");
  await expect(stat(own, "destiny")).toHaveText("3");

  // This writes no message, and its card is out of view, so it is the last that is looked at.
  await expect(checkCards(player).first()).not.toBeInViewport();
  await host.evaluate(
    async ([actor, id]) => void (await game.actors.get(actor).update({ [`system.checks.${id}.label`]: "The leap" })),
    [ann, check],
  );
  await expect(checkCards(player).first()).toContainText("The leap");
  const header = { "contestant/header.hbs": 1, "levels/name-card.hbs": 1 };
  expect(await draws(player)).toEqual({ ...header, "cards/frame.hbs": 1, "check/card.hbs": 1 });
});

test("a closed window keeps no hooks, and is told of no change", async ({ table }) => {
  const host = await table.join("host");
  const ann = await cast(table, host, "Ann", "player1");
  const witness = await openSheet(host, await cast(table, host, "Bo"));
  const before = await hookCount(host);

  const windows = [await openControlRoom(host), await openSheet(host, ann)];
  await host.evaluate((actor) => game.system.api.check(actor, { attribute: "physical" }), ann);
  const ids = [...(await Promise.all(windows.map((each) => each.getAttribute("id")))), `ea-roll-${ann}`];
  await host.evaluate(async (open) => {
    globalThis.told = 0;
    for (const app of open.map((id) => foundry.applications.instances.get(id))) {
      await app.close({ animate: false });
      app.render = async () => globalThis.told++;
    }
  }, ids);
  expect(await hookCount(host)).toBe(before);

  await must(host, { type: "endScene" });
  await expect(witness).toContainText(/Scene\s+2/i);
  expect(await host.evaluate(() => globalThis.told)).toBe(0);
});
