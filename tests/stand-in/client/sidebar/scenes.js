// In place of the canvas: the viewed scene's tokens as a list, with their bars and status icons.
import { escapeHTML } from "../../common/objects.js";
import { V14 } from "../core/environment.js";
import { Hooks } from "../core/hooks.js";
import { fromUuid } from "../core/uuid.js";
import { canvas } from "../documents/scene.js";
import { DragDrop } from "../ux/drag-drop.js";
import { createSelectInput } from "../ux/inputs.js";
import { TextEditor } from "../ux/text-editor.js";
import { AbstractSidebarTab, button, iconButton } from "./panel.js";

const tokenOf = (element) => canvas.tokens.get(element.closest("[data-token-id]").dataset.tokenId);

function hasIcon({ showIcon, isTemporary }) {
  if (!V14) return isTemporary;
  const { ALWAYS, CONDITIONAL } = CONST.ACTIVE_EFFECT_SHOW_ICON;
  return showIcon === ALWAYS || (showIcon === CONDITIONAL && isTemporary);
}

export const statusIcons = (actor) =>
  (actor?.appliedEffects ?? [])
    .filter(hasIcon)
    .map(
      ({ img, name }) =>
        `<img class="token-effect" src="${escapeHTML(img ?? CONST.DEFAULT_TOKEN)}" alt="${escapeHTML(name)}" data-tooltip-text="${escapeHTML(name)}">`,
    )
    .join("");

function bar(token, name) {
  const { type, attribute, value, max } = token.getBarAttribute(name) ?? {};
  const { OWNER_HOVER, OWNER, CONTROL, NONE } = CONST.TOKEN_DISPLAY_MODES;
  const hidden =
    token.displayBars === NONE || ([CONTROL, OWNER_HOVER, OWNER].includes(token.displayBars) && !token.isOwner);
  return type === "bar" && !hidden
    ? `<meter class="${name}" aria-label="${escapeHTML(attribute)}" max="${max}" value="${value}"></meter>`
    : "";
}

function row({ document: token, controlled, isTargeted, isOwner, name }) {
  const toggle = (action, symbol, label, on) => iconButton(action, symbol, `${label} ${name}`, `aria-pressed="${on}"`);
  return `<li class="directory-item entry token" data-token-id="${token.id}">
    <img class="thumbnail" src="${escapeHTML(token.texture.src ?? CONST.DEFAULT_TOKEN)}" alt="">
    <div class="token-name"><a class="entry-name" role="button" tabindex="0" data-action="open">${escapeHTML(name)}</a>
      ${bar(token, "bar1")}${bar(token, "bar2")}<div class="token-effects">${statusIcons(token.actor)}</div></div>
    ${isOwner ? toggle("control", "fa-expand", "Select", controlled) : ""}${toggle("target", "fa-bullseye", "Target", isTargeted)}
    ${game.user.isGM ? toggle("fight", "fa-shield-halved", "Toggle combat for", token.inCombat) + iconButton("remove", "fa-trash", `Remove ${name}`) : ""}</li>`;
}

async function place(actor) {
  const scene = canvas.scene ?? (await CONFIG.Scene.documentClass.create({ name: "Scene" }));
  await scene.createEmbeddedDocuments("Token", [await actor.getTokenDocument()]);
}

export class SceneDirectory extends AbstractSidebarTab {
  static tabName = "scenes";
  static label = "Scenes";
  static icon = "fa-map";
  static DEFAULT_OPTIONS = {
    classes: ["directory"],
    actions: {
      createEntry: () => CONFIG.Scene.documentClass.createDialog(),
      open: (_event, target) => tokenOf(target).actor?.sheet.render({ force: true }),
      control: ({ shiftKey }, target) =>
        tokenOf(target)[tokenOf(target).controlled ? "release" : "control"]({ releaseOthers: !shiftKey }),
      target: ({ shiftKey }, target) =>
        tokenOf(target).setTarget(!tokenOf(target).isTargeted, { releaseOthers: !shiftKey }),
      fight: (_event, target) => tokenOf(target).document.toggleCombatant(),
      remove: (_event, target) => tokenOf(target).document.delete(),
    },
  };

  _markup() {
    const select = (name, label, documents, config) =>
      createSelectInput({
        name,
        aria: { label },
        options: documents.map((entry) => ({ value: entry.id, label: entry.name })),
        ...config,
      }).outerHTML;
    const scenes = game.scenes.filter((scene) => scene.visible || scene.active);
    const tokens = canvas.tokens.placeables.filter(({ document }) => game.user.isGM || !document.hidden);
    return `<header class="directory-header"><div class="header-actions action-buttons flexrow">${game.user.isGM ? button("createEntry", "fa-plus", "Create Scene") : ""}</div>
      ${scenes.length ? select("scene", "Viewed scene", scenes, { value: canvas.scene?.id }) : ""}
      ${game.user.isGM ? select("actor", "Place a token", game.actors, { blank: "Place a token…" }) : ""}
      <p class="hint">The stand-in has no map. The scene's tokens are listed here.</p></header>
      <ol class="directory-list plain scrollable">${tokens.map(row).join("")}</ol>`;
  }

  _onFirstRender() {
    this.follow(game.scenes, game.actors, game.combats);
    for (const hook of ["controlToken", "targetToken", ...DOCUMENT_HOOKS]) Hooks.on(hook, () => this.refresh());
    this.element.addEventListener("change", ({ target }) => {
      if (target.name === "scene") game.scenes.get(target.value).view();
      else if (target.value) place(game.actors.get(target.value));
    });
    const drop = async (event) => {
      const { type, uuid } = TextEditor.getDragEventData(event);
      if (type === "Actor" && uuid.startsWith("Actor.") && game.user.can("TOKEN_CREATE"))
        await place(await fromUuid(uuid));
    };
    for (const element of [this.element, document.getElementById("board")])
      new DragDrop({ callbacks: { drop } }).bind(element);
  }
}

/** Changes that a token's row or a combatant's can show, beyond those of world collections. */
export const DOCUMENT_HOOKS = ["Token", "Actor", "Item", "ActiveEffect", "Combatant"].flatMap((name) => [
  `create${name}`,
  `update${name}`,
  `delete${name}`,
]);
