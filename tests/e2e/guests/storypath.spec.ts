import { expectAccessible } from "../support/accessible";
import { drop, expect, rig, test } from "../support/fixtures";
import { mustIn, openPanel, switchGuest } from "../support/guests";
import { cards, openSheet, rollDialog, stat } from "../support/show";

const must = mustIn("storypath");
const click = (scope, name) => scope.getByRole("button", { name }).first().click();
const lastRoll = (page) =>
  cards(page)
    .filter({ has: page.locator(".ea-dice") })
    .last();
const tab = (page, name) => page.getByRole("tab", { name, exact: true }).click();
const closeAll = (page) =>
  page.evaluate(() =>
    Promise.all(
      [...document.querySelectorAll(".ea-window")].map(({ id }) => foundry.applications.instances.get(id).close()),
    ).then(() => 0),
  );

/** Imports ready characters, each for a seat or for nobody, and returns their ids. */
const importCast = (table, host, seats) =>
  host.evaluate(
    async (wanted) => {
      const ready = await game.packs.get("elimination-arc.storypath-cast").getDocuments();
      const data = wanted.map(([name, user]) => ({
        ...ready.find((each) => each.name === name).toObject(),
        ownership: user ? { default: 2, [user]: 3 } : { default: 0 },
      }));
      return (await CONFIG.Actor.documentClass.createDocuments(data)).map(({ id }) => id);
    },
    Object.entries(seats).map(([name, seat]) => [name, seat && table.userId(seat)]),
  );

/** Rolls what the open dialog holds, with these faces and then 4s. */
async function rollWith(page, faces, pool) {
  await rig(
    page,
    Array.from({ length: pool }, (_, at) => faces[at] ?? 4),
    10,
  );
  await click(rollDialog(page), `Roll ${pool} dice`);
  await expect(rollDialog(page)).toBeHidden();
}

test("a round of action, with slots, a Stunt, a mob and an Injury", { tag: "@core" }, async ({ table }) => {
  const host = await table.join("host");
  await switchGuest(table, host, "storypath");
  const seats = {
    "The Rescuer": "player1",
    "The Archivist": "player2",
    "The Grifter": "player2",
    "Hired Muscle": null,
  };
  const ids = await importCast(table, host, seats);
  const [rescuer, archivist, grifter, mob] = ids;
  const [ann, bo] = [await table.join("player1"), await table.join("player2")];
  const fight = await host.evaluate(async (actors) => {
    const combatants = actors.map((actorId) => ({ actorId }));
    return (await CONFIG.Combat.documentClass.create({ active: true, combatants })).id;
  }, ids);

  await tab(ann, "Combat");
  await click(ann, "Roll Initiative for The Rescuer");
  await rollWith(ann, [8, 9, 10, 8], 6);
  const slot = async (actor, faces) => {
    await rig(host, faces, 10);
    await must(host, {
      type: "roll",
      actor,
      aim: "initiative",
      subject: fight,
      skill: "athletics",
      attribute: "cunning",
    });
  };
  await slot(mob, [8, 8, 8, 2]);
  await slot(archivist, [8, 8, 2, 2]);
  await slot(grifter, [8, 2, 2, 2, 2, 2]);
  await tab(host, "Combat");
  await click(host, "Begin Combat");
  const order = ann.locator(".combat-tracker .combatant .name");
  const active = ann.locator(".combatant.active .name");
  await expect(order).toHaveText(["The Rescuer", "Hired Muscle", "The Archivist", "The Grifter"]);

  await tab(ann, "Chat");
  await click(await openSheet(ann, rescuer), "Attack");
  await rollDialog(ann).getByLabel("Hired Muscle").check();
  await expect(rollDialog(ann).locator(".ea-chances td").first()).toHaveText("94%");
  await expectAccessible(ann, ".ea-window");
  await rollWith(ann, [8, 9, 10], 8);
  await expect(lastRoll(ann)).toContainText("Hired Muscle takes 4 damage");
  await click(lastRoll(ann), "Enhancement");
  await lastRoll(ann).getByLabel("For").selectOption(grifter);
  await lastRoll(ann).getByLabel("What happens").fill("An <b>opening</b>");
  await click(lastRoll(ann), "Buy the Stunt");
  await expect(lastRoll(ann)).toContainText("Hired Muscle takes 3 damage");
  await click(lastRoll(ann), "Land the attack");
  await expect((await openSheet(host, mob)).locator("[data-stress]")).toHaveText("3 of 12");
  await expect(await openSheet(bo, grifter)).toContainText("An <b>opening</b>: +1 Enhancement");

  await closeAll(ann);
  await tab(ann, "Combat");
  await click(ann, "End Turn");
  await click(ann.locator(".ea-sp-turn"), "The Grifter");
  await expect(order).toHaveText(["The Rescuer", "Hired Muscle", "The Grifter", "The Archivist"]);
  await expect(ann.locator(".token-initiative")).toHaveText(["4", "3", "2", "1"]);
  await expect(active).toHaveText("Hired Muscle");

  await tab(host, "Chat");
  await click(await openSheet(host, mob), "Attack");
  for (const name of ["The Grifter", "The Archivist"]) await rollDialog(host).getByLabel(name).check();
  await rollWith(host, [8, 8, 8, 8, 8, 8, 8], 8);
  await lastRoll(host).getByLabel("Successes against The Grifter").fill("5");
  await lastRoll(host).getByLabel("Successes against The Archivist").fill("2");
  await expect(lastRoll(host)).toContainText("The Archivist is hindered");
  await expectAccessible(host, "#chat .ea-card");
  await click(lastRoll(host), "Land the attack");
  const sheet = await openSheet(bo, grifter);
  await sheet.getByLabel("Your answer").fill("Cracked ribs");
  await click(sheet, "Injury −2");
  await click(lastRoll(bo), "2 stress");
  await expect(sheet.locator(".ea-sp-injuries .taken")).toContainText("Cracked ribs");
  await expect(sheet.locator("[data-stress]")).toHaveText("2 of 3");

  await click(await openSheet(host, mob), "End turn");
  await click(sheet.locator(".ea-sp-turn"), "End turn");
  await expect(active).toHaveText("The Archivist");
  await closeAll(bo);
  const panel = await openPanel(bo, "storypath", "Storypath");
  await expect(panel.locator(".ea-sp-turn")).toContainText("who goes first");
  await click(panel.locator(".ea-sp-turn"), "The Grifter");
  await expect(ann.locator(".encounter-title")).toHaveText("Round 2");
  await expect(active).toHaveText("The Grifter");

  await panel.getByRole("button", { name: "Log" }).click();
  await click(panel, /^Undo/);
  await expect(ann.locator(".encounter-title")).toHaveText("Round 1");
  await expect(active).toHaveText("The Archivist");
  await must(host, { type: "harm", actor: mob, amount: 9 });
  await expect(ann.locator(".combatant.defeated .name")).toHaveText("Hired Muscle");
  await click(panel, "Table");
  await host.evaluate(async () => void (await game.combat.delete()));
  await expect(panel.locator(".ea-sp-slots")).toContainText("The slots appear here");
});

test("a botch, a Skill Trick, a Dramatic Edit, an investigation and a favour", async ({ table }) => {
  const host = await table.join("host");
  await switchGuest(table, host, "storypath");
  const [archivist, fixer] = await importCast(table, host, { "The Archivist": "player1", "The Fixer": null });
  const ann = await table.join("player1");
  const sheet = await openSheet(ann, archivist);
  const guide = await openPanel(host, "storypath", "Storypath");

  await click(sheet, "Athletics");
  await rollWith(ann, [1], 4);
  await expect(lastRoll(ann)).toContainText("Botch");
  await click(lastRoll(ann), "+2 Momentum");
  await expect(stat(guide, "momentum")).toHaveText("2");

  await sheet.getByRole("textbox", { name: "Dramatic Edit" }).fill("I copied the key last week.");
  await click(sheet, "Propose it");
  await click(cards(host).last(), "Approve");
  await expect(stat(sheet, "inspiration")).toHaveText("2");
  await expect(sheet.getByRole("textbox", { name: "Dramatic Edit" })).toHaveValue("");
  await click(sheet, "Profile");
  await sheet.getByLabel("New Skill").fill("Occult");
  await click(sheet, "Add Skill");
  await expect(sheet.getByRole("textbox", { name: "Occult" })).toBeVisible();
  await click(sheet, "Paths and powers");
  await drop(sheet.locator(".ea-tabs"), {
    type: "Item",
    uuid: "Compendium.elimination-arc.storypath-items.Item.pathFeet00000000",
  });
  await expect(stat(sheet, "defense")).toHaveText("3");
  await click(sheet, "New Edge");
  const edge = ann.locator(".ea-window").filter({ has: ann.locator(".ea-item-head") });
  await click(edge, "Edit");
  await edge.getByLabel("Skill").selectOption("Occult");
  await edge.getByLabel("Add to Effects").selectOption("dice");
  await expect(sheet).toContainText("Occult · +1 die");
  await closeAll(ann);

  await click(guide, "Procedural");
  await guide.getByLabel("Complex action").fill("Who emptied the vault?");
  await click(guide, "Start it");
  const panel = await openPanel(ann, "storypath", "Storypath");
  await click(panel, "Procedural");
  await click(panel, "Contact: Night Clerk");
  await expect(guide).toContainText("Core Clues: 1 of 2");
  await click(guide, "End the interval");
  await expect(panel).toContainText("Interval 2 of 3");
  await click(panel, "Roll for The Archivist");
  await rollDialog(ann).getByLabel("A Note in the Margin").check();
  await rollWith(ann, [8, 8], 8);
  await expect(lastRoll(ann)).toContainText("who last consulted this source");
  await expect(stat(panel, "momentum")).toHaveText("1");
  await click(lastRoll(ann), "Another Clue");
  await lastRoll(ann).getByLabel("What happens").fill("A wet footprint");
  await click(lastRoll(ann), "Buy the Stunt");
  await expect(guide.getByLabel("Extra Clue")).toHaveValue("A wet footprint");
  await expect(guide.locator(".ea-sp-task")).toContainText("Solved");

  await click(guide, "Intrigue");
  await guide.getByLabel("The favour").fill("Name the buyer");
  await click(guide, "Add it");
  await guide.getByLabel("True Attitude").selectOption("2");
  await click(host.locator("#ea-recovery"), "Close");
  await click(panel, "Intrigue");
  await click(panel, "Read them");
  await rollWith(ann, [8], 4);
  expect(await table.delivered(ann)).not.toMatch(/attitude/i);
  await click(lastRoll(ann), "Learn their Attitude");
  await expect(panel.locator(".ea-sp-favour")).toContainText("Minor (2)");
  await click(panel, "Sway them");
  await rollDialog(ann).getByLabel("Other Enhancement").fill("2");
  await rollWith(ann, [8, 8], 2);
  await click(lastRoll(host), "Roll against it");
  await rollWith(host, [8], 6);
  await expectAccessible(host, ".ea-window");
  await click(cards(ann), "Lower the Scope");
  await expect(panel.locator(".ea-sp-favour")).not.toContainText("Significant");
  await click(panel, "Ask for it");
  await expect(cards(ann).last()).toContainText("The Fixer does as The Archivist asks");
  await expect(stat(await openSheet(host, fixer), "momentum")).toHaveText("1");
});

test("tokens of one mob fight apart, and a hidden one stays hidden", async ({ table }) => {
  const host = await table.join("host");
  await switchGuest(table, host, "storypath");
  const [rescuer, mob] = await importCast(table, host, { "The Rescuer": "player1", "Hired Muscle": null });
  const ann = await table.join("player1");
  await host.evaluate(
    async ([hero, actorId]) => {
      const tokens = ["Gate", "Roof"].map((name) => ({ name, actorId, actorLink: false, delta: { name } }));
      const scene = await CONFIG.Scene.documentClass.create({ name: "Yard", active: true, tokens });
      const placed = scene.tokens.map(({ id, name }) => ({
        actorId,
        tokenId: id,
        sceneId: scene.id,
        hidden: name === "Roof",
      }));
      await CONFIG.Combat.documentClass.create({ active: true, combatants: [{ actorId: hero }, ...placed] });
    },
    [rescuer, mob],
  );
  await tab(host, "Combat");
  await click(host, "Begin Combat");
  await rig(host, [8, 8, 8, 2, 2, 2, 8, 2, 2, 2, 8, 8, 2, 2], 10);
  await click(host, "Roll All");
  await expect(host.locator(".token-initiative")).toHaveText(["3", "2", "1"]);
  await expect(host.locator(".combatant.active .name")).toHaveText("The Rescuer");

  const panel = await openPanel(ann, "storypath", "Storypath");
  await expect(panel.locator(".ea-sp-slots strong")).toHaveText(["The Rescuer", "Someone unseen", "Gate"]);
  await click(await openSheet(ann, rescuer), "Attack");
  await rollDialog(ann).getByLabel("Gate").check();
  await expect(ann.locator(".ea").filter({ hasText: "Roof" })).toHaveCount(0);
  await rollWith(ann, [8], 8);
  await click(lastRoll(ann), "Land the attack");
  const stress = () => host.evaluate(() => game.combat.turns.map(({ actor }) => actor.system.stress));
  await expect.poll(stress).toEqual([0, 0, 2]);

  const roof = await host.evaluate(() =>
    game.combat.turns[1].actor.token.uuid
      .split(".")
      .filter((_, at) => at % 2)
      .join("-"),
  );
  await must(host, { type: "harm", actor: roof, amount: 1 });
  await must(host, { type: "move", actor: roof, other: rescuer, band: "far" });
  await closeAll(ann);
  await openPanel(ann, "storypath", "Storypath");
  await panel.getByRole("button", { name: "Log" }).click();
  await expect(panel).toContainText("The Rescuer rolled");
  await table.sync();
  await expect(ann.locator(".ea").filter({ hasText: "Roof" })).toHaveCount(0);
  await click(panel, "Table");

  const sheet = await openSheet(ann, rescuer);
  await click(sheet, "Profile");
  await sheet.getByLabel("Initiative Skill").selectOption("Pilot");
  await expect.poll(() => host.evaluate((id) => game.actors.get(id).system.reaction.skill, rescuer)).toBe("pilot");
  await click(host, "Reset Initiative");
  await rig(host, [2, 2, 2, 8, 8, 2, 2, 8, 2, 2, 2], 10);
  await click(host, "Roll All");
  await expect(host.locator(".token-initiative")).toHaveText(["2", "1", "0"]);
  await expect(host.locator(".combatant.active .name")).toHaveText("Gate");
  await click(host, "Next Round");
  await expect(panel).toContainText("Round 2");
});
