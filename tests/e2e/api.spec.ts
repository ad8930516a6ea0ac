import { readFileSync } from "node:fs";
import { expect, rig, test } from "./support/fixtures";
import { cards, cast, notices, rollDialog } from "./support/show";

const doc = readFileSync(new URL("../../docs/api.md", import.meta.url), "utf8");
const EXAMPLES = [...doc.matchAll(/^```js\n([^]*?)^```/gm)].map(([, code]) => code);

test(
  "the documented examples do what they say, and a macro's pool is the dialog's",
  { tag: "@core" },
  async ({ table }) => {
    const host = await table.join("host");
    const marble = await cast(table, host, "Marble");
    await host.evaluate(async (actorId) => {
      await CONFIG.Scene.documentClass
        .create({ name: "Stage", tokens: [{ actorId, actorLink: true }] })
        .then((it) => it.view());
      canvas.tokens.placeables[0].control();
    }, marble);
    await rig(host, [6, 4, 1]);

    const checked = [];
    for (const example of EXAMPLES) {
      const command = example.replace(/^(.+); \/\/ → (.+)$/gm, "claims.push(structuredClone([$1, $2]));");
      const claims = await host.evaluate(async (script) => {
        const scope = { claims: [] };
        await new CONFIG.Macro.documentClass({ name: "Example", type: "script", command: script }).execute(scope);
        return scope.claims;
      }, command);
      for (const [actual, documented] of claims) expect(actual, example).toEqual(documented);
      checked.push(...claims);
    }
    expect(checked).toHaveLength(doc.match(/\/\/ → /g).length);
    await expect(rollDialog(host)).toContainText("Solve the riddle");

    // Counted in the world, since the chat draws a card some time after its message exists.
    const before = await host.evaluate(() => game.messages.filter(({ system }) => system.collection).length);
    const rollPool = (pool) => host.evaluate((each) => game.system.api.rollPool({ pool: each, difficulty: 2 }), pool);
    await host.evaluate(() => ui.chat.processMessage("/pool"));
    const dialog = host.locator("#ea-pool");
    await dialog.getByRole("spinbutton").first().fill("-2");
    await expect(dialog.getByRole("alert")).toHaveText((await rollPool(-2)).reason);
    await dialog.getByRole("spinbutton").first().fill("0");
    await dialog.getByRole("button", { name: "Roll" }).click();
    await expect(dialog).toHaveCount(0);
    for (const pool of [0, "0"]) expect(await rollPool(pool)).toMatchObject({ ok: true });
    await expect(cards(host)).toHaveCount(before + 3);
    const [fromDialog, ...fromMacros] = (await cards(host).allInnerTexts()).slice(-3);
    expect(fromDialog).toContain("Failure");
    expect(fromMacros).toEqual([fromDialog, fromDialog]);

    await host.evaluate((actor) => game.system.api.check(actor, { attribute: "luck" }), marble);
    await expect(notices(host).filter({ hasText: "A check needs an attribute" })).toHaveCount(1);
  },
);
