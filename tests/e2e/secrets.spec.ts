// Foundry sends every document to every browser. These specs read all that reaches one player's, as its console could.
import { Vault } from "../../src/table/vault";
import { create, learn, openTab, season } from "./support/audience";
import { expect, rig, setRollMode, test } from "./support/fixtures";
import { cards, cast, must, openSheet, run, status } from "./support/show";

const count = (text, pattern) => text.match(pattern)?.length ?? 0;

/** How each secret would look in the clear. Every browser loads all ten Biases, so ours must not stand out. */
const TELLS = {
  bias: (text) => count(text, /hecklers/gi) !== count(text, /theorists/gi),
  ranking: (text) => /"preVote"|moveOnPreVote|Log\.Safer/.test(text),
  shadow: (text) => /":-87[,}]/.test(text),
  feeling: (text) => /"hated"|Feeling\.hated/.test(text),
  ballot: (text) => /"against"|"sign":-?1/.test(text),
  dice: (text) => /\{"face":\d|"result":\d/.test(text),
};

function leaksTo(table, page) {
  const text = table.delivered(page).replaceAll("\\", "");
  return Object.keys(TELLS).filter((secret) => TELLS[secret](text));
}

const keysOf = (host) => host.evaluate(() => game.settings.get("elimination-arc", "keys")[game.world.id]);

test(
  "no secret reaches a player before its reveal, and a leak would be noticed",
  { tag: "@core" },
  async ({ table }) => {
    const [host, insider, spy] = await Promise.all(["host", "player1", "player2"].map((seat) => table.join(seat)));
    const insiderDoes = async (command) => {
      await table.sync();
      await must(insider, command);
    };
    const marble = await cast(table, host, "Marble", "player1");
    const glitter = await cast(table, host, "Glitter", "player2");
    const anvil = await create(host, "rival", "Anvil");
    await create(host, "rival", "Brick");
    const readTheRoom = await learn(host, marble, "Read the Room");
    await learn(host, marble, "Hidden Hand");
    await table.sync();
    const sheet = await openSheet(spy, glitter);
    await sheet.getByRole("button", { name: "Sentiment", exact: true }).click();

    await must(host, { type: "setBias", key: "hecklers" });
    await must(host, { type: "awardBias", actors: [glitter], call: "match" });
    await must(host, { type: "setShadow", actor: glitter, tally: -87 });
    await must(host, { type: "moveOnPreVote", actors: [anvil], by: 1 });
    await must(host, {
      type: "undo",
      command: await must(host, { type: "setFeeling", actor: anvil, feeling: "loved" }),
    });
    await must(host, { type: "setFeeling", actor: anvil, feeling: "hated" });
    await insiderDoes({ type: "useAbility", actor: marble, item: readTheRoom, effect: 0 });
    await must(host, { type: "openVote" });
    const [vote] = Object.keys((await season(host)).votes);
    await insiderDoes({ type: "castBallot", actor: marble, vote, target: glitter, stance: "against" });

    await setRollMode(spy, "blind");
    await rig(host, [1, 2, 1, 2]);
    await must(spy, { type: "rollCheck", actor: glitter, attribute: "physical", difficulty: 2 });
    await must(host, {
      type: "startChallenge",
      name: "Tug",
      format: "group",
      difficulty: 3,
      entrants: [marble, glitter],
    });
    const [challenge] = Object.keys((await season(host)).challenges);
    const purpose = { kind: "hiddenHand", id: `${challenge}/1` };
    await insiderDoes({ type: "rollCheck", actor: marble, attribute: "physical", purpose });
    expect(await run(spy, { type: "revealBias" })).toMatchObject({ ok: false });

    await expect(sheet.locator(".ea-ledgers")).toContainText("The Audience reacts");
    // Joining afresh delivers the whole world once more.
    await Promise.all([table.reload(spy), table.reload(insider)]);
    await expect(cards(insider).filter({ hasText: "A word in Marble's ear" })).toContainText("The Bias: The Hecklers");
    await expect(cards(spy).filter({ hasText: "A word in Marble's ear" })).toContainText("It was said in private.");
    await table.sync();
    expect(table.delivered(spy)).toContain("Glitter");
    expect(leaksTo(table, spy)).toEqual([]);
    const shelves = () =>
      ["biases", "twists", "tables"].map((name) => game.packs.get(`elimination-arc.${name}`).visible);
    expect([await spy.evaluate(shelves), await host.evaluate(shelves)]).toEqual([
      [false, false, false],
      [true, true, true],
    ]);
    expect(await spy.content()).not.toMatch(/hecklers/i);
    expect(leaksTo(table, insider), "what is that player's to know").toEqual(["bias", "ballot", "dice"]);

    // The usual mistake: keeping secrets in a whisper to the Host.
    const codes = await keysOf(host);
    const { secrets } = new Vault({ read: () => codes, write: async () => undefined }).read((await season(host)).vault);
    await host.evaluate(async (content) => {
      await CONFIG.ChatMessage.documentClass.create({ content, whisper: [game.user.id] });
    }, JSON.stringify(secrets));
    await table.sync();
    expect(leaksTo(table, spy)).toEqual(Object.keys(TELLS));

    await must(host, { type: "revealBias" });
    await must(host, { type: "endScene" });
    await expect.poll(async () => (await status(spy, glitter)).sentiment).toBe(1 + 1);
    const revealed = await openSheet(spy, glitter);
    await revealed.getByRole("button", { name: "Sentiment", exact: true }).click();
    await expect(revealed.locator(".ea-ledgers")).toContainText("Pleased The Hecklers");
    await expect(revealed.locator(".ea-ledgers")).toContainText("The Hecklers: a Critical Failure");
  },
);

test("in a new browser the secrets are locked, play goes on, and the recovery code opens them", async ({ table }) => {
  const first = await table.join("host");
  const marble = await cast(table, first, "Marble", "player1");
  await must(first, { type: "setBias", key: "memers" });
  const [code] = await keysOf(first);
  await table.leave(first);

  const host = await table.join("host", { newBrowser: true });
  await host.keyboard.press("Shift+H");
  const room = host.locator("#ea-control-room");
  await expect(room).toContainText("sealed in another browser");
  await must(host, { type: "setShadow", actor: marble, tally: 4 });
  await room.getByRole("button", { name: "Unlock" }).click();
  const recovery = host.locator("#ea-recovery");
  await recovery.getByRole("textbox").fill(code);
  await recovery.getByRole("button", { name: "Unlock" }).click();
  await expect(room).not.toContainText("sealed in another browser");
  await host.evaluate(() => foundry.applications.instances.get("ea-recovery").close());
  await openTab(room, "Secrets");
  await expect(room.getByRole("heading", { name: "The Bias: The Memers" })).toBeVisible();
  await expect(room.getByLabel("Marble's shadow tally", { exact: true })).toHaveValue("4");
});
