import { isBoardType } from "../../documents/stored-game";
import { openApplication } from "../../foundry/bases";
import { actors } from "../../foundry/documents";
import { hasChosenScene } from "../../foundry/guides";
import { readSetting, registerMenu, registerSetting, writeSetting } from "../../foundry/settings";
import { hooks, inBackground, world, type Data } from "../../foundry/system";
import { windowClass } from "../shared/windows";

export const PILOT = "pilotAdventure00";

const STAGE = "pilotTitleScene0";
const SEEN = "welcomed";
const FRAME = { id: "welcome", title: "EA.Welcome.Title", icon: "fa-door-open", width: 700, height: 640 };

class Welcome extends windowClass(FRAME, async () => (await import("./screen")).welcomeScreen) {
  protected override _onClose(options: Data) {
    super._onClose(options);
    if (!readSetting(SEEN)) inBackground(writeSetting(SEEN, true));
  }
}

export const openWelcome = () => (openApplication("ea-welcome") ?? new Welcome()).render({ force: true });

export function registerWelcome(): void {
  registerSetting(SEEN, { scope: "world", config: false, type: Boolean, default: false });
  registerMenu("welcome", {
    name: FRAME.title,
    label: "EA.Welcome.Open",
    hint: "EA.Welcome.Hint",
    icon: `fa-solid ${FRAME.icon}`,
    restricted: true,
    type: Welcome,
  });
  hooks.once("ready", () => {
    const isEmpty = actors().every(({ type }) => isBoardType(type));
    if (world().user.isGM && isEmpty && !readSetting(SEEN)) inBackground(openWelcome());
  });
  // However it was imported, the next thing to do is to hand out its contestants.
  hooks.on("importAdventure", ({ id }: { id: string }) => {
    if (id !== PILOT) return;
    if (!hasChosenScene()) inBackground(world().scenes.get(STAGE)?.activate());
    inBackground(openWelcome());
  });
}
