import { create } from "../support/audience";
import { expect, rig, test } from "../support/fixtures";
import { enter, newItem } from "../support/homebrew";
import { cast, checkCards, must, notices, openSheet, roll, stat } from "../support/show";
import { faces, playToTheCrowd, seatAll } from "./night";

const stored = (table, id) => table.dump().actors.find(({ _id }) => _id === id);

test("typing, caret, scroll and tab hold while the Host changes the sheet", async ({ table }) => {
  const host = await table.join("host");
  const marble = await cast(table, host, "Marble", "player1");
  const player = await table.join("player1");
  const sheet = await openSheet(player, marble);
  let sentiment = 0;
  const interrupt = async () => {
    await must(host, { type: "adjust", actor: marble, of: "sentiment", amount: 1 });
    await expect(stat(sheet, "sentiment")).toHaveText(`+${++sentiment}`);
  };
  const typeAround = async (field) => {
    await field.click();
    await player.keyboard.type("Win all");
    for (let left = 0; left < 3; left++) await player.keyboard.press("ArrowLeft");
    await interrupt();
    await player.keyboard.type("it ");
  };
  await typeAround(sheet.locator('[name="system.goal"]'));
  await sheet.getByRole("button", { name: "Profile" }).click();
  await sheet.locator("prose-mirror").hover();
  await sheet.locator("prose-mirror").getByRole("button", { name: "Edit" }).click();
  const notes = sheet.locator("[contenteditable=true]");
  await typeAround(notes);
  await expect(notes).toHaveText("Win it all");
  await player.keyboard.press("End");
  await player.keyboard.insertText(" and more".repeat(600));
  const scrolled = () =>
    sheet.evaluate((root) => [...root.querySelectorAll("*")].reduce((top, each) => top + each.scrollTop, 0));
  const top = await scrolled();
  expect(top).toBeGreaterThan(0);
  await interrupt();
  expect(await scrolled()).toBe(top);
  await player.keyboard.press("Control+s");

  table.latency(100);
  await sheet.getByRole("spinbutton", { name: "Points in Physical" }).focus();
  await player.keyboard.press("Control+a");
  for (const points of ["10", "2", "12"]) {
    await player.keyboard.type(points, { delay: 40 });
    await player.keyboard.press("Tab");
    await player.keyboard.press("Tab");
  }
  await expect
    .poll(() => stored(table, marble).system)
    .toMatchObject({
      points: { physical: 10, mental: 2, social: 12 },
      goal: "Win it all",
      biography: expect.stringMatching(/Win it(.|&nbsp;)all.*and more/),
    });
  await expect(sheet.locator(".ea-profile")).toBeVisible();
});

const INPUTS = "input[name]:visible, input[data-form=set]:visible";
const values = (sheet) =>
  sheet
    .locator(INPUTS)
    .evaluateAll((inputs) => inputs.map((each) => (each.type === "checkbox" ? each.checked : each.value)));

/** Gives each input a new value, all in one instant, after trying to blank each number. */
const fill = (sheet) =>
  sheet.locator(INPUTS).evaluateAll((inputs) =>
    inputs.map((input, at) => {
      const change = (value) => Object.assign(input, value).dispatchEvent(new Event("change", { bubbles: true }));
      if (input.type === "checkbox") return change({ checked: !input.checked }) && input.checked;
      if (input.type === "number") change({ value: "" });
      const other = input.value === input.max ? input.min : input.max;
      return change({ value: input.type === "number" ? other : `text${at}` }) && input.value;
    }),
  );

test("every input of every sheet is saved, and a blank number never is", async ({ table }) => {
  const host = await table.join("host");
  const openTab = async (sheet, name) => {
    await expect(sheet.locator('[name="name"]')).toBeVisible();
    for (const tab of await sheet.locator(".ea-tabs").getByRole("button", { name }).all()) await tab.click();
    await host.evaluate(
      async (id) => void (await foundry.applications.instances.get(id).render()),
      await sheet.getAttribute("id"),
    );
    return sheet;
  };
  const uuids = [];
  for (const type of ["contestant", "rival", "team"]) uuids.push(`Actor.${await create(host, type, type)}`);
  for (const type of ["conflict", "archetype", "feature", "bias", "twist", "challenge"])
    uuids.push(
      await host.evaluate(async (type) => (await CONFIG.Item.documentClass.create({ type, name: type })).uuid, type),
    );
  const open = async (uuid) => {
    const id = await host.evaluate(
      async (each) => (await (await fromUuid(each)).sheet.render({ force: true })).id,
      uuid,
    );
    return openTab(host.locator(`[id="${id}"]`), /^(Profile|Edit)$/);
  };

  const typed = [];
  for (const uuid of uuids) typed.push(await fill(await open(uuid)));
  expect(Math.min(...typed.map(({ length }) => length))).toBeGreaterThan(1);
  await expect(notices(host).first()).toContainText("must be a whole number");
  // A form saves its fields one after another.
  for (let writes; writes !== table.writes().length; await table.sync()) writes = table.writes().length;
  await table.reload(host);
  for (const [at, uuid] of uuids.entries()) expect(await values(await open(uuid)), uuid).toEqual(typed[at]);

  const effects = [{ kind: "ability", cost: { destiny: 2 }, does: [{ kind: "addSuccesses", amount: 3 }] }];
  const sheet = await newItem(host, "feature", "Costly", { effects });
  const field = (name) => sheet.locator(`[data-path$='"${name}"]']`);
  for (const name of ["destiny", "amount"]) await enter(field(name), "");
  await enter(field("sentiment"), "4");
  await expect
    .poll(() => table.dump().items.find(({ name }) => name === "Costly").system.effects)
    .toMatchObject([{ cost: { destiny: 2, sentiment: 4 }, does: [{ amount: 3 }] }]);
});

test("with 2,000 cards in the log, a spend redraws one, and each is a few kilobytes", async ({ table }) => {
  const { host, player: first, ally, marble } = await seatAll(table);
  await roll(host, marble, [6, 5, 1, 1]);
  await Promise.all([host, first, ally].map((page) => page.close()));
  const world = table.dump();
  const card = world.messages.at(-1);
  const old = Array.from({ length: 2000 }, (_, at) => ({ ...card, _id: String(at).padStart(16, "c") }));
  table.load({ ...world, messages: old });

  const player = await table.join("player1");
  await roll(player, marble, [1, 6, 2, 2]);
  await expect(faces(player)).toHaveText(["1", "6", "2", "2"]);
  expect(await checkCards(player).count()).toBeGreaterThan(20);
  await player.evaluate(() => {
    window.redrawn = new Set();
    const note = (node) =>
      window.redrawn.add((node.closest ? node : node.parentElement)?.closest("[data-message-id]")?.dataset.messageId);
    Hooks.on("renderChatMessageHTML", (_, html) => note(html));
    const watch = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver((all) => all.forEach(({ target }) => note(target))).observe(
      document.querySelector("#chat .chat-log"),
      watch,
    );
  });
  await rig(player, [5]);
  await playToTheCrowd(player);
  await expect(faces(player)).toHaveText(["5", "6", "2", "2"]);
  await table.sync();
  const spent = table.dump().messages.at(-1);
  expect(await player.evaluate(() => [...window.redrawn].filter(Boolean))).toEqual([spent._id]);
  expect(JSON.stringify(spent).length).toBeLessThan(4000);
});
