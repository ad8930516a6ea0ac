import { isOn } from "../../documents/stored-game";
import { amend, sourceOf } from "../../foundry/documents";
import { hooks, inBackground, optionally, world, type Data } from "../../foundry/system";
import { trackAttributes } from "../../foundry/tokens";
import { registerGame } from "../../table/game";
import { registerCard } from "../../ui/cards/card";
import { addLauncher } from "../../ui/shared/sidebar";
import { registerSheet } from "../../ui/shared/windows";
import { registerCombat } from "./combat";
import type { Guest } from "./guest";
import { sight } from "./sight";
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

function registerBar(guest: Guest): void {
  trackAttributes(Object.keys(guest.actors), { bar: [guest.bar], value: [] });
  hooks.on("preCreateActor", (actor: Actor.Implementation, data: Data) => {
    // The manifest's bars are the main game's, and an import from a compendium arrives with them filled in.
    const chosen = foundry.utils.getProperty(data, "prototypeToken.bar1.attribute");
    const isChosen = chosen !== undefined && chosen !== world().system.primaryTokenAttribute;
    if (isChosen || !(sourceOf(actor).type in guest.actors)) return;
    const bars = { bar1: { attribute: guest.bar }, bar2: { attribute: null } };
    amend(actor, { prototypeToken: { ...bars, displayBars: CONST.TOKEN_DISPLAY_MODES.OWNER } });
  });
  hooks.once("ready", () => inBackground(import("./ui/bar").then(({ showBar }) => showBar(guest))));
}

function registerGuest(guest: Guest): void {
  guest.cards.push("blinds");
  guest.surroundings = sight;
  registerGame(guest);
  registerSheets(guest);
  for (const [collection, load] of Object.entries(guest.cardViews))
    registerCard(guest.id, collection, async () => {
      const [{ onTheShow }, card] = await Promise.all([import("./ui/card"), load()]);
      return onTheShow(card);
    });
  registerCard(guest.id, "blinds", async () => (await import("./ui/blind-card")).blindCard(guest));
  addLauncher({
    game: guest.id,
    label: guest.title,
    icon: guest.icon,
    open: async () => (await import("./ui/panel")).openPanel(guest),
  });
  if (!isOn(guest.id)) return;
  optionally(() => registerBar(guest));
  optionally(() => guest.register?.());
}

/** Call it before the main game is registered, whose settings are hidden while a guest is the only game. */
export function registerAll(guests: Guest[]): void {
  registerSwitches(guests);
  guests.forEach(registerGuest);
  registerCombat(guests);
}
