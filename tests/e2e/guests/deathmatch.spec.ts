import { drop, expect, rig, test } from "../support/fixtures";
import { guestActor, openPanel, switchGuest } from "../support/guests";
import { cards, openSheet, stat } from "../support/show";

const gear = (id) => ({ type: "Item", uuid: `Compendium.elimination-arc.deathmatch-gear.Item.${id}` });
const dialog = (page) => page.locator(".ea-match-roll");
const cardWith = (page, hasText) => cards(page).filter({ hasText }).last();
const click = (within, name) => within.getByRole("button", { name }).click();

test("a Host and three players go from a Soulbind to the next round's draw", async ({ table }) => {
  test.slow();
  const host = await table.join("host");
  await switchGuest(table, host, "deathmatch");
  const rope = [{ name: "Rope", type: "deathmatchGear" }];
  const seats = await Promise.all(
    ["Ann", "Bo", "Cy"].map(async (name, at) => {
      const seat = `player${at + 1}`;
      const system = { maxHp: 20, abilities: { dex: 16 } };
      const id = await guestActor(table, host, "deathmatchContestant", name, seat, system, name === "Bo" ? rope : []);
      const page = await table.join(seat);
      return { id, page, sheet: await openSheet(page, id) };
    }),
  );
  const [ann, bo, cy] = seats;

  await test.step("a Soulbind", async () => {
    await ann.sheet.getByLabel("Whom to Soulbind with").selectOption("Bo");
    await click(ann.sheet, "Offer to Soulbind");
    await click(bo.sheet, "Yes");
    await expect(ann.sheet).toContainText("Soulbound to Bo");
    for (const { sheet } of [ann, bo]) await expect(stat(sheet, "spheres")).toHaveText("2");
  });

  await test.step("a Social Roll, and its later resistance", async () => {
    await click(cy.sheet, "Social Roll");
    await click(dialog(cy.page), "Deception");
    await expect(dialog(cy.page).locator(".ea-chances")).toContainText(/Beats their Insight\s+48%/);
    await rig(cy.page, [14], 20);
    await click(dialog(cy.page), /^Roll/);
    const card = cardWith(ann.page, "Deception on Ann");
    await rig(ann.page, [5], 20);
    await click(card, "Insight (35%)");
    await expect(ann.sheet).toContainText("Ann believes whatever Cy says");
    await click(card, "Resist for a Fate Sphere");
    await expect(dialog(ann.page).locator(".ea-chances")).toHaveText(/Reaches 15\s+30%/);
    await rig(ann.page, [15], 20);
    await click(dialog(ann.page), /^Roll/);
    await expect(card.locator(".ea-outcome")).toHaveText("Broken");
    await expect(stat(ann.sheet, "spheres")).toHaveText("1");
  });

  await test.step("a critical hit", async () => {
    await drop(ann.sheet, gear("matchSneak000000"));
    await drop(ann.sheet, gear("matchShortsword0"));
    await host.evaluate(async (id) => {
      const token = (await game.actors.get(id).getTokenDocument()).toObject();
      await CONFIG.Scene.documentClass.create({ name: "Pit", active: true, tokens: [token] });
    }, bo.id);
    await table.sync();
    await ann.page.evaluate(async () => {
      await game.scenes.getName("Pit").view();
      canvas.tokens.placeables[0].setTarget(true);
    });
    const bar = () =>
      expect.poll(() => ann.page.evaluate(() => canvas.scene.tokens.contents[0].getBarAttribute("bar1")));
    await bar().toMatchObject({ value: 20, max: 20, editable: false });
    await click(ann.sheet, "Shortsword");
    await expect(dialog(ann.page).getByLabel("Target")).toHaveValue(bo.id);
    await dialog(ann.page).getByLabel("Sneak Attack").check();
    await expect(dialog(ann.page)).toContainText("On a critical hit: 6 + 1d6 + 4d6 + 3");
    await expect(dialog(ann.page)).toContainText("You vowed not to harm Bo");
    await rig(ann.page, [20], 20);
    await rig(ann.page, [2, 1, 2, 3, 4]);
    await click(dialog(ann.page), /^Roll/);
    await expect(cardWith(cy.page, "Critical hit")).toContainText("21 piercing damage");
    await expect(cardWith(cy.page, "Critical hit").getByRole("button")).toHaveCount(0);
    await click(cardWith(bo.page, "Critical hit"), "Take 21 damage");
    await expect(stat(bo.sheet, "hp")).toHaveText("0");
    await bar().toMatchObject({ value: 0, max: 20 });
  });

  await test.step("a plea, and a death with its exhaustion and loot", async () => {
    await bo.sheet.getByLabel("Your answer").fill("I was behind a pillar.");
    await bo.sheet.getByRole("button", { name: "Plead" }).click();
    const plea = cardWith(host, "Bo pleads");
    await expect(plea).toContainText("I was behind a pillar.");
    await plea.getByLabel("Your answer").fill("The pillar was cardboard.");
    await click(plea, "They die");
    const death = cardWith(cy.page, "Bo is dead");
    await expect(death).toContainText("The pillar was cardboard.");
    await expect(stat(ann.sheet, "exhaustion")).toHaveText("2");
    await expect(ann.sheet).toContainText("Chaotic Evil · Speed 15");
    await expect.poll(() => host.evaluate((id) => [...game.actors.get(id).statuses], bo.id)).toEqual(["dead"]);
    await click(death, "Claim Rope");
    await expect(cardWith(ann.page, "Cy took Rope from Bo").getByRole("button", { name: "Claim" })).toHaveCount(0);
    await click(cy.sheet, "Inventory");
    await expect(cy.sheet).toContainText("Rope");
  });

  await test.step("initiative in the tracker feels the exhaustion", async () => {
    const combat = await host.evaluate(
      async (actorId) => (await CONFIG.Combat.documentClass.create({ combatants: [{ actorId }] })).id,
      ann.id,
    );
    await table.sync();
    await rig(ann.page, [17, 6], 20);
    const rolled = await ann.page.evaluate(
      async (id) => (await game.combats.get(id).rollAll()).turns[0].initiative,
      combat,
    );
    expect(rolled).toBe(9);
  });

  await test.step("the next round's draw", async () => {
    await click(await openPanel(host, "deathmatch", "Deathmatch"), "Draw round 1");
    await expect(cardWith(bo.page, "The draw for round 1")).toContainText(
      /Episode 1: (Ann\s*Episode 2: Cy|Cy\s*Episode 2: Ann)/,
    );
  });

  await test.step("the question mark opens the game's own rules", async () => {
    await click(cy.page, "Explain this");
    await expect(cy.page.getByText("For the Host").first()).toBeVisible();
  });
});
