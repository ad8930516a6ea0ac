import { expect, rig, test } from "../support/fixtures";
import { guestActor, mustIn, switchGuest } from "../support/guests";
import { cards, cast, notices, openSheet, status } from "../support/show";

const must = mustIn("stress");

/** Everything by which a Host could come across a game. */
async function inSight(host) {
  await host.getByRole("tab", { name: "Compendium" }).click();
  const packs = await host.locator("[data-pack]").allInnerTexts();
  await host.getByRole("tab", { name: "Actors" }).click();
  const sidebar = await host.locator("#actors").innerText();
  await host.evaluate(() => void CONFIG.Actor.documentClass.createDialog());
  await host.locator("select[name=type]").waitFor();
  const types = await host.locator("select[name=type] option").allInnerTexts();
  const settings = await host.evaluate(() =>
    [...game.settings.settings.values()].filter(({ config }) => config).map(({ key }) => key),
  );
  await host.locator("dialog [data-action=close]").click();
  await host.getByRole("tab", { name: "Chat" }).click();
  return { packs: packs.join(), sidebar, types, settings };
}

test("a guest is played as a special episode, switched off without loss, then played alone", async ({ table }) => {
  test.slow();
  const host = await table.join("host");
  await switchGuest(table, host, "stress", "episode");
  const contestant = await cast(table, host, "Teacup");
  const actor = await guestActor(table, host, "stressProfile", "Nurse", null, { losses: 8 });

  await test.step("the Host awards Sentiment from its cards, and takes a defeat as an elimination", async () => {
    const sheet = await openSheet(host, actor);
    await sheet.getByLabel("Contestant").selectOption("Teacup");
    await must(host, { type: "setScene", scene: "critical" });
    await rig(host, [1, 6]);
    await must(host, { type: "stressCheck", actor });
    await cards(host).getByRole("button", { name: "Give Teacup +1 Sentiment" }).click();
    await expect(sheet).toContainText("Teacup: Sentiment +1");
    expect((await status(host, contestant)).sentiment).toBe(1);
    await sheet.getByRole("button", { name: "Eliminate Teacup" }).click();
    await expect.poll(() => host.evaluate((id) => game.actors.get(id).system.status, contestant)).toBe("eliminated");
  });

  const stored = () => host.evaluate((id) => game.actors.get(id).toObject(), actor);
  const before = await stored();

  await test.step("while off it is out of sight, and none of it is downloaded", async () => {
    const scripts = [];
    await switchGuest(table, host, "stress", "off");
    host.on("response", (response) => response.url().endsWith(".js") && scripts.push(response.text().catch(() => "")));
    await table.reload(host);
    await expect(host.locator("#chat .chat-log")).toContainText("a game that is switched off");
    await host.evaluate(async (id) => void (await game.actors.get(id).sheet.render({ force: true })), actor);
    await expect(notices(host).filter({ hasText: "switched off" })).toBeVisible();
    const seen = await inSight(host);
    expect(JSON.stringify(seen)).not.toMatch(/Stress|stress-keep|Nurse|Deathmatch/);
    expect(seen.types).toContain("Contestant");
    const code = (await Promise.all(scripts)).join();
    expect(code).toContain("EA.Stress.Title");
    expect(code).not.toMatch(/EA\.(Stress|Deathmatch)\.(Refusal|Log|Scene)|templates\/guests/);
  });

  await test.step("as the only game, Elimination Arc is out of sight instead", async () => {
    await switchGuest(table, host, "stress", "only");
    expect(await stored()).toEqual(before);
    await expect(cards(host).filter({ hasText: "The Host wins" })).toBeVisible();
    const seen = await inSight(host);
    expect(seen.types).toEqual(["Stress Profile"]);
    expect(seen.settings).toContain("stress-keepHighest");
    expect(seen.sidebar).toContain("Nurse");
    expect(seen.packs).toContain("Stress Profile: rules");
    expect(JSON.stringify(seen)).not.toMatch(/Teacup|Control room|Conflicts|criticalsBeatAny/);
  });
});
