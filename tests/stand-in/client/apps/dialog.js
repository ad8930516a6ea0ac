import { escapeHTML, mergeObject } from "../../common/objects.js";
import { cleanHTML } from "../core/utils.js";
import { FormDataExtended } from "../ux/form-data.js";
import { ApplicationV2 } from "./application.js";

export class DialogV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    form: { closeOnSubmit: true },
    window: { minimizable: false },
  };

  _initializeApplicationOptions(given) {
    const options = super._initializeApplicationOptions(given);
    if (!options.buttons?.length) throw new Error("You must define at least one entry in options.buttons");
    options.buttons = Object.fromEntries(options.buttons.map((button) => [button.action, button]));
    // Text is sanitised; a bare <div> is trusted.
    options.content = options.content?.innerHTML ?? cleanHTML(options.content ?? "");
    return options;
  }

  async _renderHTML() {
    const buttons = Object.values(this.options.buttons);
    const preferred = buttons.find((button) => button.default) ?? buttons[0];
    const markup = (
      button,
    ) => `<button type="${button.type ?? "submit"}" data-action="${escapeHTML(button.action)}" class="${button.class ?? ""}"
      ${button === preferred ? "autofocus" : ""} ${button.disabled ? "disabled" : ""}>${button.icon ? `<i class="${button.icon}" inert></i>` : ""}
      <span>${escapeHTML(game.i18n.localize(button.label))}</span></button>`;
    const form = Object.assign(document.createElement("form"), {
      className: "dialog-form standard-form",
      autocomplete: "off",
    });
    form.innerHTML = `<div class="dialog-content standard-form">${this.options.content}</div><footer class="form-footer">${buttons.map(markup).join("")}</footer>`;
    form.addEventListener("submit", (event) => this._onSubmit(event.submitter, event));
    return form;
  }

  _replaceHTML(form, content) {
    content.replaceChildren(form);
  }

  _onClickAction(event, target) {
    if (target.dataset.action in this.options.buttons) this._onSubmit(target, event);
  }

  async _onSubmit(target, event) {
    event.preventDefault();
    const button = this.options.buttons[target?.dataset.action];
    const result = (await button?.callback?.(event, target, this)) ?? button?.action;
    await this.options.submit?.(result, this);
    return this.options.form.closeOnSubmit ? this.close({ submitted: true }) : this;
  }

  _onFirstRender() {
    this.element.ariaLabel = this.title;
    this.element[this.options.modal ? "showModal" : "show"]();
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      event.stopPropagation();
      this.close();
    });
  }

  static async wait({ rejectClose = false, close, render, ...options } = {}) {
    return new Promise((resolve, reject) => {
      const submit = async (result, dialog) => resolve([result, await options.submit?.(result, dialog)][0]);
      const dialog = new this({ ...options, submit });
      dialog.addEventListener("close", (event) => {
        const result = close?.(event, dialog);
        if (rejectClose) reject(new Error("Dialog was dismissed without pressing a button."));
        else resolve(result ?? null);
      });
      if (render) dialog.addEventListener("render", (event) => render(event, dialog));
      dialog.render({ force: true }).catch(reject);
    });
  }

  static async confirm({ yes, no, buttons = [], ...options } = {}) {
    const accept = mergeObject({ action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: () => true }, yes);
    const refuse = mergeObject(
      { action: "no", label: "No", icon: "fa-solid fa-xmark", default: true, callback: () => false },
      no,
    );
    return this.wait({ position: { width: 400 }, ...options, buttons: [accept, refuse, ...buttons] });
  }

  static async prompt({ ok, buttons = [], ...options } = {}) {
    const accept = mergeObject({ action: "ok", label: "Confirm", icon: "fa-solid fa-check", default: true }, ok);
    return this.wait({ position: { width: 400 }, ...options, buttons: [accept, ...buttons] });
  }

  static async input({ ok, ...options } = {}) {
    return this.prompt({
      ...options,
      ok: { callback: (_event, button) => new FormDataExtended(button.form).object, ...ok },
    });
  }
}
