// The page around the windows: the notice, the list of users, the hotbar and the sidebar.
import { escapeHTML } from "../../common/objects.js";
import { ApplicationV2, instances } from "../apps/application.js";
import { Hooks } from "../core/hooks.js";
import { applyTheme } from "../core/settings.js";
import { listenForLinks } from "../ux/text-editor.js";
import { ChatLog } from "./chat.js";
import { CombatTracker } from "./combat.js";
import {
  ActorDirectory,
  CompendiumDirectory,
  ItemDirectory,
  JournalDirectory,
  RollTableDirectory,
} from "./directories.js";
import { Hotbar } from "./hotbar.js";
import { Drawn, button, icon } from "./panel.js";
import { SceneDirectory } from "./scenes.js";
import { Settings } from "./settings.js";

export const TABS = {
  ChatLog,
  CombatTracker,
  SceneDirectory,
  ActorDirectory,
  ItemDirectory,
  JournalDirectory,
  RollTableDirectory,
  CompendiumDirectory,
  Settings,
};

class Sidebar {
  tabGroups = { primary: "chat" };
  expanded = true;
  element = document.getElementById("sidebar");

  constructor() {
    const tabs = this.element.querySelector("[role=tablist]");
    tabs.addEventListener("click", ({ target }) => target.dataset.tab && this.changeTab(target.dataset.tab));
  }

  changeTab(tab) {
    this.tabGroups.primary = tab;
    for (const link of this.element.querySelectorAll("#sidebar-tabs [role=tab]"))
      link.ariaSelected = String(link.dataset.tab === tab);
    for (const panel of this.element.querySelectorAll(".sidebar-tab"))
      panel.classList.toggle("active", panel.id === tab);
    if (tab === "chat") document.querySelector("#chat-notifications .chat-log").replaceChildren();
    if (tab === "settings") ui.settings.refresh();
    Hooks.callAll("changeSidebarTab", ui[tab]);
  }

  /** The stand-in's sidebar is never collapsed. */
  expand() {}
}

class Players extends Drawn(ApplicationV2) {
  static DEFAULT_OPTIONS = {
    id: "players",
    window: { frame: false, positioned: false },
    actions: { character: () => game.user.character.sheet.render({ force: true }) },
  };

  _markup() {
    const row = (user) =>
      `<li class="player" data-user-id="${user.id}" style="--player-color: ${user.color?.css}">${escapeHTML(user.name)}${user.isSelf ? " (you)" : ""}</li>`;
    const { character } = game.user;
    return `<ol class="plain" aria-label="Users online">${game.users
      .filter(({ active }) => active)
      .map(row)
      .join("")}</ol>
      ${character ? button("character", "fa-user", "Open my character") : ""}`;
  }
}

export function buildPage() {
  const tab = ({ tabName, label, icon: symbol }) =>
    `<button type="button" role="tab" class="icon plain" data-tab="${tabName}" aria-label="${label}" aria-selected="${tabName === "chat"}" data-tooltip>${icon(`fa-solid ${symbol}`)}</button>`;
  document.body.innerHTML = `<div id="interface" class="themed"><main id="board">
    <h1 id="stand-in-notice">This is a stand-in, not Foundry VTT <span>v${game.release.generation} mode</span></h1>
    <div id="ui-top"></div><div id="chat-notifications"><ol class="chat-log plain themed theme-light"></ol></div>
    <div id="ui-bottom"><div id="players"></div><div id="hotbar"></div></div></main>
    <aside id="sidebar" aria-label="Sidebar"><div id="sidebar-tabs" role="tablist" aria-label="Sidebar tabs">${Object.values(TABS).map(tab).join("")}</div>
    <div id="sidebar-content"></div></aside></div>`;
  document.body.append(ui.notifications.element);
  applyTheme();
  window.addEventListener("resize", () => instances.forEach((app) => app.setPosition()));
  listenForLinks(document.body);
  game.tooltip.listen(document.body);
  document
    .getElementById("chat-notifications")
    .addEventListener("click", ({ target }) => target.closest(".message-dismiss")?.closest("li").remove());
  document
    .getElementById("interface")
    .addEventListener(
      "keydown",
      ({ key, target }) => key === "Enter" && target.matches("a[role=button][data-action]") && target.click(),
    );
}

/** In place of the canvas, the viewed scene's picture. */
function showScene() {
  const picture = game.scenes.viewed?.background.src;
  document.getElementById("board").style.backgroundImage = picture ? `url(${JSON.stringify(picture)})` : "";
}

export async function renderInterface() {
  for (const hook of ["ready", "canvasReady", "createScene", "updateScene", "deleteScene"]) Hooks.on(hook, showScene);
  ui.sidebar = new Sidebar();
  ui.players = new Players().follow(game.users);
  ui.hotbar = new Hotbar();
  const tabs = Object.values(TABS).map(({ tabName }) => (ui[tabName] = new CONFIG.ui[tabName]()));
  await Promise.all([ui.players, ui.hotbar, ...tabs].map((app) => app.render({ force: true })));
}
