import { isOn } from "../../documents/stored-game";
import { optionally } from "../../foundry/system";
import { registerGame } from "../../table/game";
import { registerCard } from "../../ui/cards/card";
import { addLauncher } from "../../ui/shared/sidebar";
import { registerSheet } from "../../ui/shared/windows";
import { registerCombat } from "./combat";
import type { Guest } from "./guest";
import { registerSwitches } from "./switch";

function registerSheets(guest: Guest): void {
  const { Actor: actorSheets, Item: itemSheets = [] } = guest.sheets;
  for (const sheet of actorSheets) registerSheet("Actor", sheet);
  for (const sheet of itemSheets) registerSheet("Item", sheet);
  const types = Object.keys(guest.items).filter((type) => !itemSheets.some((sheet) => sheet.types.includes(type)));
  if (!types.length) return;
  const load = async () => (await import("./ui/item-sheet")).simpleItemSheet(guest);
  registerSheet("Item", { name: `${guest.id}ItemSheet`, types, width: 500, height: 560, load });
}

function registerGuest(guest: Guest): void {
  registerGame(guest);
  registerSheets(guest);
  for (const [collection, load] of Object.entries(guest.cardViews))
    registerCard(guest.id, collection, async () => {
      const [{ onTheShow }, card] = await Promise.all([import("./ui/card"), load()]);
      return onTheShow(card);
    });
  addLauncher({
    game: guest.id,
    label: guest.title,
    icon: guest.icon,
    open: async () => (await import("./ui/panel")).openPanel(guest),
  });
  if (isOn(guest.id)) optionally(() => guest.register?.());
}

/** Call it before the main game is registered, whose settings are hidden while a guest is the only game. */
export function registerAll(guests: Guest[]): void {
  registerSwitches(guests);
  guests.forEach(registerGuest);
  registerCombat(guests);
}
