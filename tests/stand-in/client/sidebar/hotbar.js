import { escapeHTML } from "../../common/objects.js";
import { ApplicationV2 } from "../apps/application.js";
import { Hooks } from "../core/hooks.js";
import { fromUuid } from "../core/uuid.js";
import { DragDrop } from "../ux/drag-drop.js";
import { TextEditor } from "../ux/text-editor.js";
import { Drawn } from "./panel.js";

const slotOf = (element) => Number(element.closest("[data-slot]")?.dataset.slot);

export class Hotbar extends Drawn(ApplicationV2) {
  static DEFAULT_OPTIONS = {
    id: "hotbar",
    window: { frame: false, positioned: false },
    actions: { execute: (_event, target) => game.macros.get(game.user.hotbar[slotOf(target)])?.execute() },
  };

  _markup() {
    const slots = game.user.getHotbarMacros().map(({ slot, macro }) => {
      const inner =
        macro &&
        `<button type="button" data-action="execute" aria-label="${escapeHTML(macro.name)}" data-tooltip><img src="${escapeHTML(macro.img)}" alt=""></button>`;
      return `<li class="slot ${macro ? "full" : "open"}" data-slot="${slot}">${inner ?? slot % 10}</li>`;
    });
    return `<menu id="action-bar" class="plain" aria-label="Hotbar">${slots.join("")}</menu>`;
  }

  _onFirstRender() {
    this.follow(game.users, game.macros);
    new DragDrop({ callbacks: { drop: (event) => this.#onDrop(event) } }).bind(this.element);
    this.element.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      if (slotOf(event.target)) game.user.assignHotbarMacro(null, slotOf(event.target));
    });
  }

  /** A document that no hook claims gets a macro that opens its sheet. */
  async #onDrop(event) {
    const slot = slotOf(event.target);
    const data = TextEditor.getDragEventData(event);
    if (!slot || !Hooks.call("hotbarDrop", this, data, slot)) return;
    const dropped = await fromUuid(data.uuid);
    if (!dropped) return;
    const command = `(await fromUuid("${dropped.uuid}")).sheet.render({ force: true });`;
    const source =
      dropped.documentName === "Macro"
        ? dropped.toObject()
        : { name: `Display ${dropped.name}`, type: "script", img: dropped.img, command };
    const macro =
      game.macros.get(dropped.id) ?? (await CONFIG.Macro.documentClass.create({ ...source, author: game.userId }));
    await game.user.assignHotbarMacro(macro, slot);
  }
}
