// Notifications and tooltips.
import { escapeHTML } from "../../common/objects.js";
import { cleanHTML, parseHTML } from "../core/utils.js";

const LIFETIME = 5000;

export class Notifications {
  element = parseHTML(`<div id="notifications" role="status"></div>`);
  #shown = new Map();
  #nextId = 1;

  /** The message is HTML, as in Foundry: only the values of `format` are escaped. */
  notify(message, type = "info", { localize = false, permanent = false, console: log = true, format } = {}) {
    const values = format && Object.fromEntries(Object.entries(format).map(([key, value]) => [key, escapeHTML(value)]));
    const text = format ? game.i18n.format(message, values) : localize ? game.i18n.localize(message) : String(message);
    const element = parseHTML(`<div class="notification ${type}"><p>${cleanHTML(text)}</p></div>`);
    const id = this.#nextId++;
    const notification = { id, type, message: text, element, remove: () => this.remove(id) };
    this.#shown.set(id, notification);
    this.element.append(element);
    if (!permanent) setTimeout(notification.remove, LIFETIME);
    element.classList.toggle("permanent", permanent);
    element.addEventListener("click", notification.remove);
    if (log) console[{ error: "error", warning: "warn" }[type] ?? "info"](text);
    return notification;
  }
  info(message, options) {
    return this.notify(message, "info", options);
  }
  success(message, options) {
    return this.notify(message, "success", options);
  }
  warn(message, options) {
    return this.notify(message, "warning", options);
  }
  error(message, options) {
    return this.notify(message, "error", options);
  }
  remove(notification) {
    const id = notification.id ?? notification;
    this.#shown.get(id)?.element.remove();
    this.#shown.delete(id);
  }
  clear() {
    for (const id of this.#shown.keys()) this.remove(id);
  }
}

export class TooltipManager {
  static TOOLTIP_ACTIVATION_MS = 500;
  tooltip = parseHTML(`<div id="tooltip" role="tooltip" hidden></div>`);
  element = null;
  #timer;

  listen(body) {
    body.addEventListener("pointerdown", () => this.deactivate());
    body.addEventListener("pointerover", ({ target }) => {
      const element = target.closest("[data-tooltip], [data-tooltip-text], [data-tooltip-html]");
      if (element === this.element) return;
      this.deactivate();
      this.element = element;
      if (element)
        this.#timer = setTimeout(
          () => element.isConnected && this.activate(element),
          TooltipManager.TOOLTIP_ACTIVATION_MS,
        );
    });
  }

  /** `data-tooltip` is a language key or HTML; only `data-tooltip-text` is safe for a user's text. */
  activate(element, { text = element.dataset.tooltipText, html = element.dataset.tooltipHtml } = {}) {
    const { tooltip } = this;
    const general = element.dataset.tooltip && game.i18n.localize(element.dataset.tooltip);
    tooltip.innerHTML = text ? escapeHTML(text) : cleanHTML(html || general || escapeHTML(element.ariaLabel ?? ""));
    tooltip.hidden = !tooltip.innerHTML;
    element.ownerDocument.body.append(tooltip);
    const { left, width, top, bottom } = element.getBoundingClientRect();
    const { innerWidth, innerHeight } = element.ownerDocument.defaultView;
    tooltip.style.left = `${Math.max(4, Math.min(left + (width - tooltip.offsetWidth) / 2, innerWidth - tooltip.offsetWidth - 4))}px`;
    tooltip.style.top = `${bottom + tooltip.offsetHeight + 8 < innerHeight ? bottom + 4 : top - tooltip.offsetHeight - 4}px`;
  }

  deactivate() {
    clearTimeout(this.#timer);
    this.tooltip.hidden = true;
    this.element = null;
  }
}
