// The stand-in's own guarantees, on a sample system. Every other spec leans on them.
import AxeBuilder from "@axe-core/playwright";
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { drop, expect, rig, setManualDice, setRollMode, setTheme, test } from "./support/fixtures";

test.use({ systemDirectory: fileURLToPath(new URL("../stand-in/sample", import.meta.url)) });

const id = (name) => name.padEnd(16, "0");
const hero = (name, more = {}) => ({ _id: id(name), name, type: "hero", ...more });
const openTab = (page, name) => page.getByRole("tab", { name }).click();
const ROPE = { _id: id("Rope"), name: "Rope", type: "gear" };

test("writes obey permissions, schemas and the version", { tag: "@core" }, async ({ table }) => {
  const ownership = { default: 0, [table.userId("player1")]: 3 };
  const system = { mood: "cross", marks: { a: {}, b: {} } };
  table.load({
    actors: [hero("Ada", { ownership, system }), hero("Hidden"), hero("Broken", { system: { mood: "?" } })],
  });
  table.expectError(/Failed to initialize Actor \[Broken|odd is not a valid choice|deprecated in v14/);
  const page = await table.join("player1");
  const seen = await page.evaluate(async () => {
    const ada = game.actors.getName("Ada");
    const failure = async (step) => (async () => void (await step()))().catch((error) => error.message);
    await ada.update({
      "system.story": "<p onclick='x()'>a</p>",
      "system.undeclared": "<p onclick='x()'>a</p>",
      "system.health.value": "7",
    });
    const legacyKey = await failure(() => ada.update({ "system.marks.-=a": null }));
    if (foundry.data.operators) await ada.update({ "system.marks.a": new foundry.data.operators.ForcedDeletion() });
    await ada.createEmbeddedDocuments("Item", [{ name: "Hat", type: "gear" }]);
    return {
      legacyKey,
      system: { ...ada.system },
      unchanged: await ada.update({ name: "Ada" }),
      invalid: await ada.update({ "system.mood": "odd" }),
      invalidIds: [...game.actors.invalidDocumentIds],
      unowned: await failure(() => game.actors.getName("Hidden").update({ name: "Mine" })),
      forged: await failure(() => ChatMessage.create({ author: game.users.getName("Host").id })),
      unknown: await failure(() => foundry.utils.notAHelper),
      absent: [crypto.subtle, crypto.randomUUID, navigator.clipboard, globalThis.renderTemplate],
      modes: ["applyRollMode", "applyMode"].filter((name) => name in ChatMessage),
    };
  });
  expect(seen).toEqual({
    legacyKey: table.generation === 14 ? expect.stringContaining("deprecated in v14") : undefined,
    system: {
      health: { value: 7, max: 10 },
      mood: "angry",
      marks: { b: { size: 1 } },
      story: "<p>a</p>",
      undeclared: "<p onclick='x()'>a</p>",
      load: 1,
    },
    invalidIds: [id("Broken")],
    unowned: expect.stringContaining("lacks permission to update Actor"),
    forged: expect.stringContaining("lacks permission to create ChatMessage"),
    unknown: expect.stringContaining("foundry.utils.notAHelper is not implemented"),
    absent: [undefined, undefined, undefined, undefined],
    modes: [table.generation === 14 ? "applyMode" : "applyRollMode"],
  });
  expect(Object.keys(table.dump().actors[0].system.marks)).toEqual(["b"]);
  expect(table.writes().map(({ user, action }) => `${user} ${action}`)).toEqual([
    "player1 update",
    "player1 update",
    "player1 create",
  ]);
  expect(table.delivered(page)).toContain("Hidden");
});

test("seats share a world, but not addressed messages or client settings", async ({ table }) => {
  const [host, tab, player, other] = [
    await table.join("host"),
    await table.join("host", { newTab: true }),
    await table.join("player1"),
    await table.join("assistant"),
  ];
  await player.evaluate(
    (host) => game.socket.emit("system.sample", "ballot", { recipients: [host] }),
    table.userId("host"),
  );
  await host.evaluate(() =>
    Promise.all(["client", "user", "world"].map((scope) => game.settings.set("sample", scope, 1))),
  );
  await table.sync();
  const heard = [["ballot", table.userId("player1")]];
  const read = (page) =>
    page.evaluate(() => [
      globalThis.heard,
      ["client", "user", "world"].map((scope) => game.settings.get("sample", scope)),
    ]);
  expect(await Promise.all([host, tab, other].map(read))).toEqual([
    [heard, [1, 1, 1]],
    [heard, [1, 1, 1]],
    [[], [0, 0, 1]],
  ]);
  expect(table.delivered(other)).not.toContain("ballot");

  const activeGM = () => player.evaluate(() => game.users.activeGM.name);
  await table.leave(host);
  expect(await activeGM()).toBe("Host");
  await table.leave(tab);
  expect(await activeGM()).toBe("Assistant");

  table.latency(20);
  table.failWrites({ documentName: "Actor", skip: 1 });
  table.failWrites({ documentName: "Item", quiet: true });
  const outcomes = await other.evaluate(() => {
    const writes = [
      ...["A", "B", "C"].map((name) => Actor.create({ name, type: "hero" })),
      Item.create({ name: "D", type: "gear" }),
    ];
    return Promise.all(
      writes.map((write) =>
        write.then(
          (made) => made?.name ?? "nothing",
          () => "failed",
        ),
      ),
    );
  });
  expect(outcomes).toEqual(["A", "failed", "C", "nothing"]);
});

test("rolls are rigged, private, entered by hand and animated", { tag: "@core" }, async ({ table }) => {
  table.diceSoNice();
  const [host, player] = [await table.join("host"), await table.join("player1")];
  const say = async (page, text) => {
    await page.locator("#chat-message").fill(text);
    await page.keyboard.press("Enter");
  };
  await rig(player, [6, 5, 1, 2, 4]);
  await say(player, "/r 3d6cs>=5 + 1");
  await expect(player.locator("#chat .dice-total")).toHaveText(["3"]);
  await setRollMode(player, "blind");
  await say(player, "/r 2d6kh");
  await expect(player.locator("#chat .dice-total")).toHaveText(["3", "?"]);
  await setManualDice(host);
  await say(host, "/r 1d20");
  await host.getByLabel("Die 1").fill("17");
  await host.getByRole("button", { name: "Submit Rolls" }).click();
  await expect(host.locator("#chat .dice-total")).toHaveText(["3", "4", "17"]);
  await say(host, "/w gm psst");
  await expect(host.locator("#chat .chat-message")).toHaveCount(4);
  await table.reload(host);
  await expect(host.locator("#chat .dice-total")).toHaveText(["3", "4", "17"]);
  await expect(player.locator("#chat .chat-message")).toHaveCount(3);
  expect(await player.evaluate(() => game.dice3d.shown.map(({ faces }) => faces))).toEqual([[6, 5, 1], [17]]);

  await host.getByRole("button", { name: "Pop out chat" }).click();
  await host.locator("#chat .message-sender").last().click({ button: "right" });
  await player.evaluate(() => ui.sidebar.changeTab("actors", "primary"));
  await host.evaluate(async () => void (await game.messages.contents[3].update({ content: "louder" })));
  await expect(host.getByText("louder")).toHaveCount(3);
  await host.evaluate(async () => void (await ChatMessage.create({ content: "news" })));
  await expect(player.locator("#chat-notifications")).toContainText("news");
  await host.getByRole("button", { name: "Clear Chat Log" }).click();
  await host.getByRole("button", { name: "Yes" }).press("Enter");
  await expect(player.locator(".chat-message")).toHaveCount(0);
});

test("a person can make, edit and equip an Actor", async ({ table }) => {
  table.addModule({ id: "kit", packs: [{ name: "gear", label: "Gear", type: "Item", documents: [ROPE] }] });
  const page = await table.join("host");
  await page.keyboard.press("Shift+KeyP");
  expect(await page.evaluate(() => globalThis.heard)).toEqual(["key"]);
  await openTab(page, "Actors");
  await page.getByRole("button", { name: "Create Actor" }).click();
  await page.getByLabel("Type").selectOption("hero");
  await page.getByLabel("Name").fill("<b>Ada</b>");
  await page.keyboard.press("Enter");
  const sheet = page.locator(".hero");
  await expect(sheet.getByRole("heading")).toHaveText("Hero: <b>Ada</b>");
  await sheet.getByLabel("Health").fill("8");
  await page.keyboard.press("Enter");
  await openTab(page, "Compendiums");
  await page.getByRole("button", { name: "Gear" }).click();
  await page.locator(".compendium-directory .entry").dragTo(sheet.getByAltText("Portrait"));
  await expect(sheet.getByRole("listitem")).toHaveText(["Rope"]);
  await sheet.getByRole("button", { name: "Edit" }).click();
  await page.keyboard.type("Born at sea");
  await sheet.getByRole("button", { name: "Save" }).click();
  await expect
    .poll(() => table.dump().actors[0].system)
    .toMatchObject({ health: { value: 8 }, story: "<p>Born at sea</p>" });
  await sheet.getByAltText("Portrait").click();
  await page.getByLabel("Selected").fill("icons/other.svg");
  await page.keyboard.press("Enter");
  await expect.poll(() => table.dump().actors[0].img).toBe("icons/other.svg");

  await sheet.getByRole("heading").hover();
  await page.mouse.down();
  await page.mouse.move(1, 1);
  await page.mouse.up();
  expect(await sheet.boundingBox()).toMatchObject({ x: 0, y: 0 });
  await sheet.getByLabel("Toggle Controls").click();
  const [detached] = await Promise.all([
    page.waitForEvent("popup"),
    sheet.getByRole("button", { name: "Detach" }).click(),
  ]);
  await detached.getByLabel("Name").fill("Bea");
  await detached.keyboard.press("Enter");
  await expect(detached.getByRole("heading")).toHaveText("Hero: Bea");
  table.hotReload({ path: "systems/sample/hero.hbs", extension: "hbs", content: "<p>Reloaded</p>" });
  await expect(detached.getByText("Reloaded")).toBeVisible();

  await page.evaluate(() => game.actors.contents[0].sheet.close().then(() => {}));
  const changed = await page.evaluate(async () => {
    const [actor] = game.actors;
    await actor.update({ type: "beast", system: globalThis._replace({ legs: 4 }) });
    return [actor.type, actor.system];
  });
  expect(changed).toEqual(["beast", { legs: 4 }]);
});

test("unlinked tokens keep their own Actors, and take turns", { tag: "@core" }, async ({ table }) => {
  table.load({ actors: [hero("Ada", { items: [ROPE], prototypeToken: { displayBars: 50 } })] });
  const page = await table.join("host");
  await openTab(page, "Scenes");
  for (const count of [1, 2]) {
    await page.getByLabel("Place a token").selectOption({ label: "Ada" });
    await expect(page.locator("#scenes .token")).toHaveCount(count);
  }
  await page.evaluate(async () => {
    const { actor } = game.scenes.active.tokens.contents[1];
    await actor.update({ "system.health.value": 2 });
    await actor.items.contents[0].delete();
    await actor.toggleStatusEffect("dead");
    await game.actors.contents[0].update({ "system.health.max": 12 });
  });
  const actors = () =>
    page.evaluate(() =>
      game.scenes.active.tokens.map(({ actor }) => [actor.system.health, actor.system.load, [...actor.statuses]]),
    );
  const expected = [
    [{ value: 5, max: 12 }, 1, []],
    [{ value: 2, max: 12 }, 0, ["dead"]],
  ];
  expect(await actors()).toEqual(expected);
  await table.reload(page);
  expect(await actors()).toEqual(expected);

  await openTab(page, "Scenes");
  await expect(page.locator("#scenes meter").last()).toHaveAttribute("value", "2");
  await expect(page.locator("#scenes").getByAltText("Dead")).toHaveCount(1);
  await page.getByLabel("Target Ada").last().click();
  expect(await page.evaluate(() => game.user.targets.first().actor.system.health.value)).toBe(2);
  for (const at of [0, 1]) {
    await page.getByLabel("Toggle combat for Ada").nth(at).click();
    await expect(page.getByLabel("Toggle combat for Ada").nth(at)).toHaveAttribute("aria-pressed", "true");
  }
  await openTab(page, "Combat");
  await rig(page, [2, 6]);
  await page.getByLabel("Roll All").click();
  await expect(page.locator("#combat .token-initiative")).toHaveText(["6", "2"]);
  await page.getByRole("button", { name: "Begin Combat" }).click();
  await page.getByLabel("Next Turn").click();
  await expect(page.locator(".combatant.active .token-initiative")).toHaveText("2");
  await page.getByLabel("Next Turn").click();
  await expect(page.locator(".encounter-title")).toHaveText("Round 2");
});

test("an Adventure brings a journal, a table and a macro, and every tab is accessible", async ({ table }) => {
  const pages = [{ _id: id("One"), name: "One", text: { content: `<p>@UUID[RollTable.${id("Luck")}]{Try it}</p>` } }];
  const results = ["Bad", "Good"].map((name, at) => ({ _id: id(name), name, range: [at + 1, at + 1] }));
  const contents = {
    actors: [hero("Ada")],
    journal: [{ _id: id("Guide"), name: "Guide", pages }],
    tables: [{ _id: id("Luck"), name: "Luck", formula: "1d2", results }],
    macros: [
      {
        _id: id("Wave"),
        name: "Wave",
        type: "script",
        command: `ui.notifications.info(game.i18n.format("SAMPLE.Greeting", game.user))`,
      },
    ],
  };
  table.addModule({
    id: "tale",
    packs: [
      { name: "tale", label: "Tale", type: "Adventure", documents: [{ _id: id("Tale"), name: "Tale", ...contents }] },
    ],
  });
  table.language("pseudo");
  const page = await table.join("host");
  await page.evaluate(
    async (uuid) => void (await fromUuid(uuid)).sheet.render({ force: true }),
    `Compendium.tale.tale.Adventure.${id("Tale")}`,
  );
  await page.getByRole("button", { name: "Import Adventure" }).click();
  await openTab(page, "Journal");
  await page.getByRole("button", { name: "Guide", exact: true }).click();
  await page.getByText("Try it").click();
  await rig(page, [2], 2);
  await page.getByRole("button", { name: "Draw Result" }).click();
  await expect(page.locator("#chat .table-results")).toHaveText("Good");
  await drop(page.locator("#hotbar [data-slot='3']"), { type: "Macro", uuid: `Macro.${id("Wave")}` });
  await page.locator("#hotbar").getByLabel("Wave").click();
  await expect(page.locator("#notifications")).toContainText("⟦Hélló, Host");

  await page.evaluate(async () => {
    const steps = ["#hotbar", "#sidebar"].map((selector) => ({ selector, title: "Look", content: `At ${selector}` }));
    game.tours.register("sample", "intro", new foundry.nue.Tour({ title: "Intro", steps }));
    await game.tours.get("sample.intro").start();
  });
  await page.getByLabel("Next step").click();
  await expect(page.locator(".tour")).toContainText("At #sidebar");
  await page.getByLabel("Finish tour").click();
  expect(await page.evaluate(() => game.tours.get("sample.intro").status)).toBe("completed");

  await page.evaluate(() => {
    for (const panel of document.querySelectorAll(".sidebar-tab")) panel.classList.add("active");
    for (const panel of document.querySelectorAll(".sidebar-tab")) panel.style.height = "auto";
  });
  for (const theme of ["light", "dark"]) {
    await setTheme(page, theme);
    const { violations } = await new AxeBuilder({ page }).withTags(["wcag2a", "wcag2aa", "wcag21aa"]).analyze();
    expect(violations.flatMap((violation) => violation.nodes.map(({ html }) => `${violation.id}: ${html}`))).toEqual(
      [],
    );
  }
});

test("long logs load in batches, text is enriched, and Actors travel as files", { tag: "@core" }, async ({ table }) => {
  const messages = Array.from({ length: 130 }, (_, at) => ({
    content: `Line ${at}`,
    timestamp: at,
    author: table.userId("host"),
  }));
  table.load({
    messages,
    actors: [
      hero("Ada", { items: [ROPE], system: { marks: { a: {} } } }),
      hero("Bea", { system: { marks: { b: {} } } }),
    ],
  });
  table.addModule({
    id: "kit",
    packs: [{ name: "gear", label: "Gear", type: "Item", documents: [{ ...ROPE, system: { feet: 50 } }] }],
  });
  const page = await table.join("host");
  await expect(page.locator("#chat .chat-message")).toHaveCount(100);
  await expect(page.getByText("Line 129")).toBeInViewport();
  await page.locator(".chat-scroll").press("Home");
  await expect(page.locator("#chat .chat-message")).toHaveCount(130);

  const seen = await page.evaluate(async () => {
    const enricher = ([, word]) => Object.assign(document.createElement("b"), { textContent: word });
    CONFIG.TextEditor.enrichers.push({
      id: "shout",
      pattern: /!(\w+)/g,
      enricher,
      onRender: (element) => element.append("!"),
    });
    await ChatMessage.create({ content: "!one and !two" });
    const index = await game.packs.get("kit.gear").getIndex({ fields: ["system.feet"] });
    const text = await foundry.applications.ux.TextEditor.implementation.enrichHTML(
      `a<section class="secret">b</section>`,
    );
    return [index.contents[0].system.feet, text];
  });
  expect(seen).toEqual([50, "a"]);
  await expect(page.locator("#chat .message-content").last()).toHaveText("one! and two!");

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.evaluate(() => game.actors.getName("Ada").exportToJSON()),
  ]);
  await page.evaluate(
    async (json) => void (await game.actors.getName("Bea").importFromJSON(json)),
    await readFile(await download.path(), "utf8"),
  );
  const { _id, name, system, items } = table.dump().actors[1];
  expect([_id, name, Object.keys(system.marks), items.length]).toEqual([id("Bea"), "Ada", ["a"], 1]);
});
