// What the specs of Elimination Arc share: setting up a cast, and finding its screens.
import { expect, rig } from "./fixtures";

/** Creates a contestant that `seat` owns and everyone can see, and returns its id. */
export function cast(table, host, name, seat, system = {}) {
  const ownership = { default: 2, ...(seat && { [table.userId(seat)]: 3 }) };
  const data = {
    name,
    type: "contestant",
    ownership,
    system: { points: { physical: 8, mental: 6, social: 4 }, ...system },
  };
  return host.evaluate(async (actor) => (await CONFIG.Actor.documentClass.create(actor)).id, data);
}

/** Gives a command through the public API. */
export const run = (page, command, options = {}) =>
  page.evaluate(([given, how]) => game.system.api.run(given, how), [command, options]);

/** Gives a command that must be accepted. */
export async function must(page, command, options = {}) {
  const result = await run(page, command, options);
  expect(result, JSON.stringify([command, result])).toMatchObject({ ok: true });
  return result.id;
}

export const status = (page, actor) => page.evaluate((id) => game.system.api.status(id), actor);

export async function give(host, actor, pick, tier = 1) {
  for (let step = 0; step < tier; step++) await must(host, { type: "takeConflict", actor, pick });
}

export async function openSheet(page, actor) {
  const id = await page.evaluate(async (each) => (await game.actors.get(each).sheet.render({ force: true })).id, actor);
  return page.locator(`[id="${id}"]`);
}

export async function openControlRoom(host) {
  await host.getByRole("tab", { name: "Actors" }).click();
  await host.locator(".ea-launchers").getByRole("button", { name: "Control room" }).click();
  await host.getByRole("tab", { name: "Chat" }).click();
  return host.locator("#ea-control-room");
}

export const cards = (page) => page.locator("#chat .chat-log .ea-card");
export const checkCards = (page) => cards(page).filter({ has: page.locator(".ea-dice") });
export const notices = (page) => page.locator("#notifications .notification");
export const rollDialog = (page) => page.locator(".ea-roll");
export const convertDialog = (page) => page.locator(".ea-convert");
export const pool = (sheet, name) => sheet.locator(".ea-pool").getByRole("button", { name });
export const stat = (sheet, name) => sheet.locator(`[data-stat="${name}"] b`);

/** Rolls a check with these faces through the API, and returns its id. */
export async function roll(page, actor, faces, options = {}) {
  await rig(page, faces);
  await must(page, { type: "rollCheck", actor, attribute: "physical", difficulty: 2, ...options });
  return (await status(page, actor)).checks.at(-1).id;
}
