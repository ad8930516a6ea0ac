import { expectAccessible } from "../support/accessible";
import { drop, expect, rig, test } from "../support/fixtures";
import { guestActor, mustIn, openPanel, switchGuest } from "../support/guests";
import { takingRole } from "../support/roles";
import { cards, notices, openSheet, stat } from "../support/show";

const TITLE = "The Roles that We Play";
const must = mustIn("roles");
const click = (scope, name) => scope.getByRole("button", { name, exact: true }).click();
const dialog = (page) => page.locator(".ea-roles-roll");
const lastCard = (page) => cards(page).last();
const statuses = (page, id) => page.evaluate((each) => [...game.actors.get(each).statuses], id);

/** A Narrator, and a player with a traveller for each name. */
async function seat(table, ...names) {
  const host = await table.join("host");
  await switchGuest(table, host, "roles");
  const players = [];
  for (const [at, name] of names.entries()) {
    const id = await guestActor(table, host, "traveller", name, `player${at + 1}`);
    const page = await table.join(`player${at + 1}`);
    players.push({ id, page, sheet: await openSheet(page, id) });
  }
  return [host, ...players];
}

const closeRecovery = (host) => host.locator("#ea-recovery [data-action=close]").click();

test("a traveller takes a role, fights, spends Fate and levels up", { tag: "@core" }, async ({ table }) => {
  const [host, ann] = await seat(table, "Ann");
  const { page, sheet } = ann;
  const hound = await host.evaluate(async () => {
    const packed = await fromUuid("Compendium.elimination-arc.roles-cast.Actor.rolesGraveHound0");
    return (await CONFIG.Actor.documentClass.create(packed.toObject())).id;
  });

  await test.step("taking a role", async () => {
    await drop(sheet, { type: "Item", uuid: "Compendium.elimination-arc.roles-roles.Item.rolesHedgeWarden" });
    const casting = page.locator(".ea-roles-growth");
    await click(casting, "Use the role's own stats");
    await click(casting, "Danger −1");
    await expectAccessible(page, ".ea-roles-growth");
    await click(casting, "Take this role");
    await expect(stat(sheet, "health")).toHaveText("7/7 Good");
    await expect(sheet.locator(".ea-roles-stats")).toContainText("Danger +0");
    await closeRecovery(host);
    await expectAccessible(page, ".ea-window");
  });

  await test.step("a best of three", async () => {
    await click(sheet, "Research");
    await dialog(page).getByLabel("Rolls").selectOption("bestOfThree");
    await dialog(page).getByLabel("DC").fill("8");
    await expect(dialog(page).locator(".ea-chances")).toHaveText(/Meet DC 8\s+50%/);
    await rig(page, [7, 2, 11], 12);
    await click(dialog(page), "Roll");
    await expect(lastCard(host).locator(".ea-roles-try .ea-figure")).toHaveText(["8 Met", "3 Short", "12 Met"]);
    await expect(lastCard(host).locator(".ea-outcome")).toHaveText("Success");
  });

  await test.step("Doom blocks Fate until it is spent", async () => {
    const panel = await openPanel(host, "roles", TITLE);
    for (const of of ["Fate", "Doom"]) await click(panel, `Ann: ${of} +1`);
    await click(sheet, "Investigate");
    const spend = (of, count) => click(dialog(page).getByRole("group", { name: of }), String(count));
    await spend("Fate", 1);
    await expect(dialog(page).getByRole("alert")).toHaveText("Ann cannot spend Fate while they have Doom.");
    await spend("Fate", 0);
    await spend("Doom", 1);
    await rig(page, [12, 4], 12);
    await click(dialog(page), "Roll");
    await expect(lastCard(page)).toContainText("Normal disadvantage");
    await expect(stat(sheet, "doom")).toHaveText("0");
    await expect(stat(sheet, "fate")).toHaveText("1");
  });

  await test.step("a fight to Downed, in the tracker", async () => {
    await must(page, { type: "summon", actor: ann.id, name: "Sparrow" });
    await rig(host, [9, 3], 12);
    const order = await host.evaluate(
      async (ids) => {
        const combatants = [...ids, game.actors.getName("Sparrow").id].map((actorId) => ({ actorId }));
        const combat = await CONFIG.Combat.documentClass.create({ active: true, combatants });
        for (const { id } of combat.combatants.contents.slice(0, 2)) await combat.rollInitiative([id]);
        await combat.startCombat();
        return combat.turns.map(({ name, initiative }) => `${name} ${initiative}`);
      },
      [ann.id, hound],
    );
    expect(order).toEqual(["Ann 9", "Sparrow 8.99", "Churchyard Hound 5"]);

    await click(sheet, "Attack");
    await click(dialog(page), "Churchyard Hound");
    await dialog(page).getByLabel("Ability").selectOption({ label: "Blackthorn" });
    await click(dialog(page).getByRole("group", { name: "Fate" }), "1");
    await expectAccessible(page, ".ea-roles-roll");
    await rig(page, [2, 10], 12);
    await rig(host, [4], 12);
    await click(dialog(page), "Roll");
    await expect(lastCard(page)).toContainText("With Blackthorn");
    await click(lastCard(host), "Apply damage");
    await expect(lastCard(page)).toContainText("Churchyard Hound took 4 damage (Good)");
    await expect(lastCard(page)).toContainText("4 Magical damage");
    await host.evaluate(async () => void (await (await game.combat.nextTurn()).nextTurn()));
    await expect.poll(() => statuses(page, hound)).toEqual(["roles-poisoned", "roles-half"]);

    await rig(host, [8], 12);
    await must(host, { type: "roll", actor: hound, action: "attack", targets: [ann.id] });
    await click(lastCard(page), "Dodge");
    await expect(dialog(page).locator(".ea-chances")).toHaveText(/Beat Churchyard Hound\s+42%\s+Tie.*\s+8%/);
    await rig(page, [7], 12);
    await click(dialog(page), "Roll");
    await click(lastCard(host), "Churchyard Hound wins");
    await click(lastCard(page), "Apply damage");
    await expect(stat(sheet, "health")).toHaveText("5/7 Good");

    await rig(page, [12, 1], 12);
    await must(page, { type: "roll", actor: ann.id, action: "attack", targets: [hound] });
    await click(lastCard(host), "Apply damage");
    await expect.poll(() => statuses(page, hound)).toEqual(["roles-poisoned", "roles-downed"]);
    await expectAccessible(host, ".ea-card");
  });

  await test.step("a status set on the token is a condition on the sheet", async () => {
    await page.evaluate(async (id) => void (await game.actors.get(id).toggleStatusEffect("roles-prone")), ann.id);
    await click(sheet, "Body");
    await expect.poll(() => statuses(host, ann.id)).toEqual(["roles-prone"]);
    await expectAccessible(page, ".ea-window");
    await click(sheet, "Remove Knocked down");
    await expect.poll(() => statuses(host, ann.id)).toEqual([]);
  });

  await test.step("a level-up", async () => {
    const xp = host.getByRole("group", { name: "XP" });
    await xp.getByLabel("Amount").fill("10");
    await click(xp, "Award");
    await click(sheet, "Level up");
    await page.getByRole("button", { name: "Trained Combatant" }).click();
    await expectAccessible(page, ".ea-roles-growth");
    await click(page, "Reach level 2");
    await expect(stat(sheet, "health")).toHaveText("12/14 Good");
    await click(sheet, "Nature");
    await expect(sheet).toContainText("Trained Combatant");
    await expectAccessible(page, ".ea-window");
  });
});

test("a role reaches only the player who wins three slip rolls", async ({ table }) => {
  const [host, ann, bo, cy] = await seat(table, "Ann", "Bo", "Cy");
  const roles = new Map([
    [ann, "hedge-warden"],
    [bo, "understudy"],
    [cy, "tide-borrowed"],
  ]);
  // Everyone has been sent the compendium by now. What must not arrive is who has which.
  for (const { sheet } of roles.keys()) await expect(sheet).toContainText("has no role yet");
  const from = new Map([...roles.keys()].map((player) => [player, table.delivered(player.page).length]));
  const sentTo = (player) => table.delivered(player.page).slice(from.get(player));
  const BO = /understudy|Borrowed Face/i;
  for (const [{ page, id }, role] of roles) await must(page, await takingRole(id, role));
  await closeRecovery(host);
  const panel = await openPanel(host, "roles", TITLE);

  async function slip({ sheet }, faces) {
    await click(sheet, "Others");
    const ask = sheet.getByRole("group", { name: "Ask for a slip roll" });
    await ask.getByRole("combobox").selectOption({ label: "Bo" });
    await click(ask, "Covertly");
    await rig(host, faces, 12);
    await click(panel, "Roll it");
    await expect(sheet).not.toContainText("Waiting for the Narrator");
  }

  await test.step("an ability is named only to its owner and the Narrator", async () => {
    await click(bo.sheet, "Nature");
    await click(bo.sheet, "Roll with Borrowed Face");
    await click(dialog(bo.page), "Roll");
    for (const page of [bo.page, host]) await expect(lastCard(page)).toContainText("With Borrowed Face");
    await expect(lastCard(cy.page)).toContainText("Paradoxical advantage");
    await expect(lastCard(cy.page)).not.toContainText(/ability/i);
  });

  await test.step("Ann wins three, and Cy only one", async () => {
    await panel.getByRole("button", { name: "Inbox" }).click();
    for (const [player, faces] of [
      [cy, [9, 1]],
      [cy, [1, 9]],
      [ann, [9, 1]],
      [ann, [9, 1]],
    ])
      await slip(player, faces);
    await table.sync();
    expect(sentTo(ann)).not.toMatch(BO);
    await slip(ann, [9, 1]);
    await expect(ann.sheet.locator(`[data-other="${bo.id}"]`)).toContainText("The Understudy");
    await expect(cy.sheet.getByRole("img", { name: "1 of 3 slip rolls won" })).toBeVisible();
    await expectAccessible(ann.page, ".ea-window");
    await expect(await openSheet(cy.page, bo.id)).toContainText("Alive and Under Suspicion");
    await expect(bo.sheet).toContainText("Alive and Unknown");
  });

  await test.step("nobody else was sent it, and Bo was sent nothing about the rolls", async () => {
    await table.sync();
    expect(sentTo(ann)).toMatch(BO);
    expect(sentTo(cy)).not.toMatch(BO);
    expect(await cy.page.content()).not.toMatch(BO);
    expect(sentTo(bo)).not.toMatch(/hedge|tide-|Roles\.Slip|"slip"/i);
    expect(JSON.stringify(table.dump())).not.toMatch(/understudy|hedge|tide-|Roles\.Slip/i);
  });

  await test.step("the safety card names nobody", async () => {
    await click(await openSheet(cy.page, cy.id), "X card");
    await expect(lastCard(ann.page)).toContainText("Someone raised the X card");
    const { messages, actors } = table.dump();
    const board = actors.find(({ type }) => type === "saga");
    const record = Object.values(board.system.log).filter(({ type }) => type === "safetyCard");
    expect(record).toHaveLength(1);
    expect(JSON.stringify([messages.at(-1), record, board._stats])).not.toContain(table.userId("player3"));
  });

  await test.step("a rumour is sealed until it is rolled", async () => {
    await click(panel, "Table");
    await panel.getByLabel("Number").fill("4");
    await panel.getByLabel("Rumour", { exact: true }).fill("The <b>well</b> hums");
    // The panel is redrawn meanwhile, which must not empty either box.
    await must(bo.page, { type: "harm", actor: bo.id, amount: 1, damageType: "divine" });
    await expect(panel).toContainText("2/3 Good");
    await click(panel, "Write it");
    await expect(panel.locator("[data-rumour]")).toContainText("The <b>well</b> hums");
    await expectAccessible(host, ".ea-window");
    await table.sync();
    expect(sentTo(ann)).not.toContain("hums");
    const shared = await openPanel(ann.page, "roles", TITLE);
    await rig(ann.page, [4], 12);
    await click(shared, "Roll for Ann");
    await expect(shared.locator("[data-rumour]")).toContainText("The <b>well</b> hums");
    await expectAccessible(ann.page, "#ea-panel-roles");
  });

  await test.step("a player keeps their role through a reload, and rolls with no Narrator", async () => {
    await table.leave(host);
    await table.reload(bo.page);
    const sheet = await openSheet(bo.page, bo.id);
    await rig(bo.page, [6], 12);
    await sheet.getByRole("button", { name: "Social +3" }).click({ modifiers: ["Shift"] });
    await expect(lastCard(cy.page).locator(".ea-figure")).toHaveText("9 Tier 3");
    await click(sheet, "Nature");
    await click(sheet, "True form");
    await expect(notices(bo.page)).toContainText("That needs a Host online");
  });
});

test("the Narrator writes a role, and a ready traveller takes it", async ({ table }) => {
  const [host] = await seat(table);
  const [item, actor] = await host.evaluate(async () => {
    const role = await CONFIG.Item.documentClass.create({ type: "role", name: "The Lodger" });
    const ready = await fromUuid("Compendium.elimination-arc.roles-cast.Actor.rolesNightBaker0");
    const traveller = await CONFIG.Actor.documentClass.create(ready.toObject());
    return [(await role.sheet.render({ force: true })).id, traveller.id];
  });
  const role = host.locator(`[id="${item}"]`);
  await expect(role).toContainText("A finished role also has an origin");
  await click(role.locator(".ea-tabs"), "Edit");
  await role.getByLabel("Character tier").selectOption("divine");
  await role.getByRole("group", { name: "Abilities" }).getByRole("button", { name: "Add" }).click();
  await role.getByRole("group", { name: "Abilities" }).getByLabel("Name").fill("Walls Have Ears");
  await role.getByLabel("What it does").fill("Hear all that is said indoors.");
  await host.keyboard.press("Tab");
  await click(role, "Overview");
  await expect(role).toContainText("Walls Have Ears");
  await expectAccessible(host, ".ea-window");

  const sheet = await openSheet(host, actor);
  await click(sheet, "Take a role");
  await host.locator(".ea-roles-growth").getByLabel("Role").selectOption({ label: "The Lodger" });
  await click(host, "Take this role");
  await closeRecovery(host);
  await expect(stat(sheet, "health")).toHaveText("8/8 Good");
  await click(sheet, "Nature");
  await expect(sheet).toContainText("Walls Have Ears");
  await sheet.getByLabel("private notes").fill("I came with the house.");
  await click(sheet, "Save notes");
  await expect(sheet.getByRole("button", { name: "Save notes" })).toBeHidden();
  expect(JSON.stringify(table.dump())).not.toContain("came with the house");
  await click(sheet, "Everyday life");
  await expect(sheet).toContainText("Crosswords");
  await expectAccessible(host, ".ea-window");

  const extra = await openSheet(host, await guestActor(table, host, "extra", "Stray"));
  await click(extra, "Build");
  await extra.getByLabel("Willpower", { exact: true }).fill("2");
  await host.keyboard.press("Tab");
  await expect(stat(extra, "health")).toHaveText("7/7 Good");
  await expectAccessible(host, ".ea-window");

  await test.step("a targeted token is hurt, and not its twin", async () => {
    await host.evaluate(async () => {
      const token = { name: "Stray", actorId: game.actors.getName("Stray").id, actorLink: false };
      const scene = await CONFIG.Scene.documentClass.create({ name: "Lane", active: true, tokens: [token, token] });
      await scene.view();
      scene.tokens.contents[1].object.setTarget(true);
    });
    await openSheet(host, actor);
    await click(sheet, "Actions");
    await rig(host, [12, 1], 12);
    await sheet.getByRole("button", { name: "Grapple" }).click({ modifiers: ["Shift"] });
    await click(lastCard(host), "Apply");
    const onTokens = () => host.evaluate(() => canvas.scene.tokens.map(({ actor }) => [...actor.statuses]));
    await expect.poll(onTokens).toEqual([[], ["roles-trapped"]]);
  });
});
