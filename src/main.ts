import { api } from "./api";
import { registerDocuments } from "./documents/register";
import { hooks, optionally, world } from "./foundry/system";
import { registerGuests } from "./guests";
import { arc } from "./table/arc";
import { registerConfidences } from "./table/confidences";
import { registerGame } from "./table/game";
import { registerKeyring } from "./table/keyring";
import { registerRelay } from "./table/relay";
import { registerHabits } from "./ui/habits/register";
import { registerScreens } from "./ui/register";
import { registerRepair } from "./ui/repair/register";

hooks.once("init", () => {
  registerDocuments();
  registerKeyring();
  registerRelay();
  registerConfidences();
  registerGuests();
  registerGame(arc);
  registerScreens();
  optionally(registerHabits);
  registerRepair();
  Object.assign(world().system, { api });
});
