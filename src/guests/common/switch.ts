/** Which games a world plays. */
import { gameSwitch, isOn } from "../../documents/stored-game";
import { readSetting, registerSetting } from "../../foundry/settings";
import { hooks, SYSTEM_ID } from "../../foundry/system";
import { arc } from "../../table/arc";
import type { Guest } from "./guest";

const MODES = ["off", "episode", "only"];

const modeOf = (id: string) => readSetting(`guest-${id}`);

/** Whether a guest is being played beside the main game. */
export const isSpecialEpisode = (id: string): boolean => isOn(id) && isOn(arc.id);

function hidePacks(guests: Guest[], html: HTMLElement): void {
  for (const row of html.querySelectorAll<HTMLElement>(`[data-pack^="${SYSTEM_ID}."]`)) {
    const name = String(row.dataset.pack).slice(SYSTEM_ID.length + 1);
    if (isOn((guests.find(({ packs }) => packs.includes(name)) ?? arc).id)) continue;
    // A folder goes with its last compendium.
    let gone: Element | null | undefined = row;
    while (gone && !gone.querySelector("[data-pack]")) {
      const folder: Element | null | undefined = gone.parentElement?.closest(".folder");
      gone.remove();
      gone = folder;
    }
  }
}

export function registerSwitches(guests: Guest[]): void {
  for (const { id, title } of guests)
    registerSetting(`guest-${id}`, {
      name: title,
      hint: "EA.Guests.Switch.Hint",
      scope: "world",
      config: true,
      requiresReload: true,
      type: String,
      choices: Object.fromEntries(MODES.map((mode) => [mode, `EA.Guests.Switch.${mode}`])),
      default: "off",
    });
  const isChosen = (id: string) =>
    guests.some((guest) => guest.id === id)
      ? modeOf(id) !== "off"
      : guests.every((guest) => modeOf(guest.id) !== "only");
  // A game registers itself at start-up, so one that is switched on later waits for the reload.
  const registered = [arc, ...guests].map(({ id }) => id).filter(isChosen);
  gameSwitch.isOn = (id) => registered.includes(id) && isChosen(id);
  hooks.on("renderCompendiumDirectory", (_: unknown, html: HTMLElement) => hidePacks(guests, html));
}
