/** What the screens need at start-up. Everything else is imported on first use. */
import { ArcMessage } from "../documents/message";
import { isOn } from "../documents/stored-game";
import { registerMenu } from "../foundry/settings";
import { hooks, inBackground, optionally, SYSTEM_ID } from "../foundry/system";
import { arc } from "../table/arc";
import { KEYS_HOOK } from "../table/keyring";
import { arrivals, registerCard } from "./cards/card";
import { registerTeamsAndChallenges } from "./challenges/register";
import { holdBackSpeech } from "./chat/silence";
import { registerJournalText } from "./help/register";
import { REFRESH_FRAME } from "./items/frame";
import { registerControlRoom } from "./control-room/launch";
import { registerCreation } from "./creation/register";
import { RECOVERY_FRAME } from "./recovery/frame";
import { registerSeason } from "./season/register";
import { addLauncher, registerLaunchers } from "./shared/sidebar";
import { registerSheet, windowClass } from "./shared/windows";
import { registerTours } from "./tours/register";
import { registerWelcome } from "./welcome/register";

function registerSheets(): void {
  registerSheet("Actor", {
    name: "ContestantSheet",
    types: ["contestant", "rival"],
    width: 640,
    height: 760,
    load: async () => (await import("./contestant/sheet")).contestantSheet,
  });
  registerSheet("Item", {
    name: "ArcItemSheet",
    types: Object.keys(arc.items),
    width: 640,
    height: 640,
    load: async () => (await import("./items/sheet")).arcItemSheet,
  });
}

function registerCards(): void {
  ArcMessage.paint = async (message, into) => (await import("./cards/paint")).paint(message, into);
  hooks.on("createChatMessage", (message: object) => arrivals.add(message));
  registerCard("*", "notes", async () => (await import("./cards/common")).noteCard);
  registerCard("*", "questions", async () => (await import("./cards/common")).questionCard);
  registerCard("arc", "checks", async () => (await import("./check/card")).checkCard);
  registerCard("arc", "reckonings", async () => (await import("./reckoning/card")).reckoningCard);
  registerCard("arc", "pools", async () => (await import("./check/pool-card")).poolCard);
}

function registerChecks(): void {
  addLauncher({
    label: "EA.Pool.Title",
    icon: "fa-dice",
    open: async () => (await import("./check/pool-dialog")).openFreePool(),
  });
  hooks.on("chatMessage", (_: unknown, typed: string) => {
    // v14's chat box sends HTML.
    const [command, ...numbers] = typed
      .replace(/<[^>]*>|&nbsp;/g, " ")
      .trim()
      .split(/\s+/);
    if (command?.toLowerCase() !== "/pool") return true;
    inBackground(import("./check/pool-dialog").then(({ poolCommand }) => poolCommand(numbers)));
    return false;
  });
  hooks.on("preCreateChatMessage", holdBackSpeech);
  hooks.on(`${SYSTEM_ID}.command`, (_: unknown, { game, id }: { game: string; id: string }) => {
    if (game === "arc")
      inBackground(import("./check/convert-dialog").then(({ offerConversion }) => offerConversion(id)));
  });
}

function registerHostTools(): void {
  registerControlRoom();
  registerMenu("refresh", {
    name: "EA.Refresh.Title",
    label: "EA.Refresh.Open",
    hint: "EA.Refresh.Hint",
    icon: "fa-solid fa-arrows-rotate",
    restricted: true,
    type: windowClass(REFRESH_FRAME, async () => (await import("./items/refresh")).refreshScreen),
  });
}

function registerRecovery(): void {
  registerMenu("recovery", {
    name: "EA.Recovery.Title",
    label: "EA.Recovery.Open",
    hint: "EA.Recovery.Hint",
    icon: "fa-solid fa-key",
    restricted: true,
    type: windowClass(RECOVERY_FRAME, async () => (await import("./recovery/screen")).recoveryScreen),
  });
  hooks.on(KEYS_HOOK, (isNew: boolean) => {
    if (isNew) inBackground(import("./recovery/screen").then(({ askToSave }) => askToSave()));
  });
}

export function registerScreens(): void {
  registerSheets();
  registerCards();
  registerTeamsAndChallenges();
  registerLaunchers();
  registerRecovery();
  // The rest is Elimination Arc's alone, and stays away while a guest is the only game.
  if (!isOn(arc.id)) return;
  registerHostTools();
  registerChecks();
  registerSeason();
  registerCreation();
  optionally(registerWelcome, registerTours, registerJournalText);
}
