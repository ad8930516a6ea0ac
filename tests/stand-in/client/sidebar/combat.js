import { escapeHTML } from "../../common/objects.js";
import { Hooks } from "../core/hooks.js";
import { AbstractSidebarTab, button, iconButton } from "./panel.js";
import { DOCUMENT_HOOKS, statusIcons } from "./scenes.js";

const idOf = (element) => element.closest("[data-combatant-id]").dataset.combatantId;
const CONTROLS = [
  "startCombat",
  "endCombat",
  "nextTurn",
  "previousTurn",
  "nextRound",
  "previousRound",
  "rollAll",
  "rollNPC",
  "resetAll",
];

function row(combatant) {
  const { id, name, img, initiative, isOwner, isDefeated, hidden, combat } = combatant;
  const classes = [combat.combatant === combatant && "active", hidden && "hide", isDefeated && "defeated"]
    .filter(Boolean)
    .join(" ");
  const roll = isOwner ? iconButton("rollInitiative", "fa-dice-d20", `Roll Initiative for ${name}`) : "";
  const defeat = game.user.isGM
    ? iconButton("toggleDefeated", "fa-skull", `Mark ${name} defeated`, `aria-pressed="${isDefeated}"`)
    : "";
  return `<li class="combatant ${classes}" data-combatant-id="${id}"><img class="token-image" src="${escapeHTML(img)}" alt="">
    <div class="token-name"><strong class="name">${escapeHTML(name)}</strong>
      <div class="combatant-controls">${defeat}<div class="token-effects">${statusIcons(combatant.actor)}</div></div></div>
    <div class="token-initiative">${initiative === null ? roll : `<span>${Number(initiative.toFixed(CONFIG.Combat.initiative.decimals))}</span>`}</div></li>`;
}

function controls(combat) {
  if (!game.user.isGM) return combat.combatant?.isOwner ? button("nextTurn", "fa-check", "End Turn") : "";
  if (!combat.started) return button("startCombat", "fa-play", "Begin Combat");
  return [
    iconButton("previousRound", "fa-backward-step", "Previous Round"),
    iconButton("previousTurn", "fa-arrow-left", "Previous Turn"),
    button("endCombat", "fa-xmark", "End Combat"),
    iconButton("nextTurn", "fa-arrow-right", "Next Turn"),
    iconButton("nextRound", "fa-forward-step", "Next Round"),
  ].join("");
}

export class CombatTracker extends AbstractSidebarTab {
  static tabName = "combat";
  static label = "Combat";
  static icon = "fa-shield-halved";
  static DEFAULT_OPTIONS = {
    actions: {
      ...Object.fromEntries(CONTROLS.map((method) => [method, () => game.combat[method]()])),
      rollInitiative: (_event, target) => game.combat.rollInitiative([idOf(target)]),
      toggleDefeated(_event, target) {
        const combatant = game.combat.combatants.get(idOf(target));
        return combatant.update({ defeated: !combatant.defeated });
      },
    },
  };

  get viewed() {
    return game.combat;
  }

  async _prepareContext() {
    return { combat: this.viewed, user: game.user };
  }

  _markup() {
    const combat = this.viewed;
    const title = combat ? (combat.started ? `Round ${combat.round}` : "Not Started") : "No Encounter";
    const rolls =
      combat && game.user.isGM
        ? iconButton("rollAll", "fa-users", "Roll All") +
          iconButton("rollNPC", "fa-users-gear", "Roll NPCs") +
          iconButton("resetAll", "fa-rotate-left", "Reset Initiative")
        : "";
    return `<header class="combat-tracker-header"><div class="encounter-controls"><strong class="encounter-title">${title}</strong>
      <div class="control-buttons">${rolls}</div></div></header>
      <ol class="combat-tracker plain scrollable">${
        combat?.turns
          .filter(({ visible }) => visible)
          .map(row)
          .join("") ?? ""
      }</ol>
      <nav class="combat-controls" aria-label="Combat controls">${combat ? controls(combat) : ""}</nav>`;
  }

  _onFirstRender() {
    // Any change to an encounter draws the tracker again, since a system may add to it in the render hook.
    game.combats.apps.push(this);
    for (const hook of DOCUMENT_HOOKS) Hooks.on(hook, () => this.viewed && this.render());
  }
}
