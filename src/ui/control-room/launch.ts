/** The ways into the control room. This much is loaded at start-up. */
import { openApplication } from "../../foundry/bases";
import { inBackground, SYSTEM_ID, world } from "../../foundry/system";
import { registerCard } from "../cards/card";
import { addLauncher } from "../shared/sidebar";

const open = async () => (await import("./screen")).openControlRoom();

export function registerControlRoom(): void {
  addLauncher({ label: "EA.ControlRoom.Title", icon: "fa-tv", isShown: () => world().user.isGM, open });
  world().keybindings.register(SYSTEM_ID, "controlRoom", {
    name: "EA.ControlRoom.Key",
    editable: [{ key: "KeyH", modifiers: [foundry.helpers.interaction.KeyboardManager.MODIFIER_KEYS.SHIFT] }],
    restricted: true,
    onDown() {
      inBackground(openApplication("ea-control-room")?.close() ?? open());
      return true;
    },
  });
  registerCard("arc", "twists", async () => (await import("../audience/cards")).twistCard);
  registerCard("arc", "tipOffs", async () => (await import("../audience/cards")).tipOffCard);
}
