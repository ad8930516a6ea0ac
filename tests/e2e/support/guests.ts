// What the specs of the guest games share.
import { must } from "./show";

/** Switches a guest on and reloads the Host, as Foundry would. Call it before the players join. */
export async function switchGuest(table, host, id, mode = "only") {
  await host.evaluate(
    async (args) => void (await game.settings.set("elimination-arc", ...args)),
    [`guest-${id}`, mode],
  );
  await table.reload(host);
}

/** Creates an Actor that `seat` owns and everyone can see, and returns its id. */
export function guestActor(table, host, type, name, seat, system = {}, items = []) {
  const ownership = { default: 2, ...(seat && { [table.userId(seat)]: 3 }) };
  const data = { name, type, ownership, system, items };
  return host.evaluate(async (actor) => (await CONFIG.Actor.documentClass.create(actor)).id, data);
}

/** `must` for one game. */
export const mustIn = (game) => (page, command) => must(page, command, { game });

export async function openPanel(page, id, title) {
  await page.getByRole("tab", { name: "Actors" }).click();
  await page.locator(".ea-launchers").getByRole("button", { name: title }).click();
  await page.getByRole("tab", { name: "Chat" }).click();
  return page.locator(`#ea-panel-${id}`);
}
