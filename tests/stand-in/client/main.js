// Starts a seat in Foundry's order: the system's scripts, init, i18nInit, documents, setup, the interface, ready.
import { DOCUMENTS, WORLD_DOCUMENTS } from "../common/documents.js";
import { Collection } from "./core/collection.js";
import { gameSocket, handlers, request, startListening, worldData } from "./core/connection.js";
import { boot, dropSecureContext, strict } from "./core/environment.js";
import { Hooks } from "./core/hooks.js";
import { hotReload } from "./core/hot-reload.js";
import { Localization } from "./core/i18n.js";
import { ClientKeybindings, KeyboardManager } from "./core/keybindings.js";
import { ClientSettings, registerCoreSettings } from "./core/settings.js";
import * as collections from "./data/collections.js";
import { mockDiceSoNice } from "./dice/dice-so-nice.js";
import { canvas } from "./documents/scene.js";
import { defineGlobals } from "./namespace.js";
import { buildPage, renderInterface } from "./sidebar/interface.js";
import { SettingsConfig } from "./sidebar/settings.js";
import { Notifications, TooltipManager } from "./ux/notices.js";
import { ToursCollection } from "./ux/tour.js";

const { Actors, CombatEncounters, CompendiumCollection, Scenes, Users, WorldCollection, WorldSettings } = collections;
const SPECIAL = { Actor: Actors, Combat: CombatEncounters, Scene: Scenes, User: Users };
const NOT_YET = ["user", "packs", ...WORLD_DOCUMENTS.map((name) => DOCUMENTS[name].collection)];
const i18n = new Localization();

function createGame({ documents, modules }) {
  const { manifest, release, userId } = boot;
  const stored = new WorldSettings("Setting");
  for (const source of documents.settings) stored._load(source);
  Object.assign(game, {
    userId,
    release,
    version: release.version,
    view: "game",
    paused: false,
    system: { flags: {}, ...manifest },
    world: { id: "rehearsal", title: "Rehearsal", system: manifest.id },
    modules: new Collection(modules.map((module) => [module.id, { flags: {}, ...module }])),
    collections: new Collection([["Setting", stored]]),
    socket: strict("game.socket", gameSocket),
    i18n,
    settings: Object.assign(new ClientSettings(), { sheet: new SettingsConfig() }),
    keybindings: new ClientKeybindings(),
    keyboard: new KeyboardManager(),
    tooltip: new TooltipManager(),
    tours: new ToursCollection(),
  });
  game.settings.storage.set("world", stored);
  registerCoreSettings(game.settings);
}

function loadDocuments({ documents, packs, activeUsers }) {
  game.packs = new Collection(packs.map((pack) => [pack.id, new CompendiumCollection(pack)]));
  for (const name of WORLD_DOCUMENTS.filter((kind) => kind !== "Setting")) {
    const key = DOCUMENTS[name].collection;
    game[key] = new (SPECIAL[name] ?? WorldCollection)(name);
    game.collections.set(name, game[key]);
    for (const source of documents[key]) game[key]._load(source);
  }
  game.user = game.users.current;
  for (const id of activeUsers) game.users.get(id).active = true;
  Object.defineProperty(game, "combat", { get: () => game.combats.viewed });
  game._documentsReady = true;
  for (const collection of new Set([game.collections.get("Setting"), ...game.collections])) {
    for (const document of collection) document._safePrepareData();
  }
}

async function start() {
  const data = await worldData;
  createGame(data);
  Hooks.callAll("init");
  game.keybindings.initialize();
  await i18n.initialize();
  Hooks.callAll("i18nInit");
  ui.notifications = new Notifications();
  buildPage();
  loadDocuments(data);
  Hooks.callAll("setup");
  await renderInterface();
  if (canvas.ready) Hooks.callAll("canvasReady", canvas);
  game.ready = true;
  handlers.hotReload = hotReload;
  startListening();
  Hooks.callAll("ready");
  if (game.modules.get("dice-so-nice")?.active) mockDiceSoNice();
  if (data.seed) await (await import(new URL(data.seed, location.href).href)).default();
}

dropSecureContext();
defineGlobals();
globalThis.game = strict("game", { ready: false, _documentsReady: false }, ["dice3d", "babele", ...NOT_YET]);
globalThis.ui = strict("ui", { windows: {}, activeWindow: null }, [
  "notifications",
  "chat",
  "sidebar",
  "hotbar",
  "controls",
  ...Object.keys(CONFIG.ui),
]);
globalThis.standIn = { ping: () => request("ping") };
// The system's modules have run by the time that this event fires.
document.addEventListener("DOMContentLoaded", () => (globalThis.standIn.started = start()));
