import { deepClone } from "../../common/objects.js";
import { loadTemplates, renderTemplate } from "./templates.js";

const select = (root, selector) => (selector ? root.querySelector(selector) : root);

function parsePart(app, partId, part, html) {
  const holder = Object.assign(document.createElement("div"), { innerHTML: html });
  if (part.root) return holder;
  if (holder.children.length !== 1) throw new Error(`Template part "${partId}" must render a single HTML element.`);
  const [element] = holder.children;
  element.dataset.applicationPart = partId;
  if (part.id) element.id = `${app.id}-${part.id}`;
  if (part.classes) element.classList.add(...part.classes);
  return element;
}

export function HandlebarsApplicationMixin(Base) {
  return class HandlebarsApplication extends Base {
    static PARTS = {};
    #descriptors = {};
    #parts = {};

    get parts() {
      return this.#parts;
    }

    _configureRenderOptions(options) {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    _configureRenderParts() {
      return deepClone(this.constructor.PARTS);
    }

    async _preRender(context, options) {
      await super._preRender(context, options);
      const parts = options.parts.flatMap((id) => this.#descriptors[id] ?? []);
      await loadTemplates([...new Set(parts.flatMap(({ template, templates = [] }) => [template, ...templates]))]);
    }

    async _preparePartContext(partId, context) {
      return Object.assign(context, { partId: `${this.id}-${partId}` });
    }

    async _renderHTML(context, options) {
      const rendered = {};
      for (const id of options.parts) {
        const part = this.#descriptors[id];
        if (!part) throw new Error(`Part "${id}" is not a supported template part for ${this.constructor.name}`);
        rendered[id] = parsePart(
          this,
          id,
          part,
          await renderTemplate(part.template, await this._preparePartContext(id, context, options)),
        );
      }
      return rendered;
    }

    _replaceHTML(result, content, options) {
      for (const [id, element] of Object.entries(result)) {
        const { root } = this.#descriptors[id];
        const prior = root ? content : content.querySelector(`[data-application-part="${id}"]`);
        const state = {};
        if (prior) this._preSyncPartState(id, element, prior, state);
        if (root) content.replaceChildren(...element.children);
        else if (prior) prior.replaceWith(element);
        else content.append(element);
        this.#parts[id] = root ? content : element;
        if (prior) this._syncPartState(id, this.#parts[id], prior, state);
        this._attachPartListeners(id, this.#parts[id], options);
      }
    }

    /** Only the focus and the listed scroll positions are kept: not what was being typed, nor the caret. */
    _preSyncPartState(partId, _element, prior, state) {
      const focused = prior.querySelector(":focus");
      if (focused?.id) state.focus = `#${CSS.escape(focused.id)}`;
      else if (focused?.name) state.focus = `${focused.localName}[name="${CSS.escape(focused.name)}"]`;
      const scrollable = (this.#descriptors[partId].scrollable ?? []).filter((selector) => select(prior, selector));
      state.scrollPositions = scrollable.map((selector) => [
        selector,
        select(prior, selector).scrollTop,
        select(prior, selector).scrollLeft,
      ]);
    }

    _syncPartState(_partId, element, _prior, { focus, scrollPositions }) {
      if (focus) element.querySelector(focus)?.focus();
      for (const [selector, top, left] of scrollPositions)
        select(element, selector)?.scrollTo({ top, left, behavior: "instant" });
    }

    _attachPartListeners(partId, element) {
      for (const [selector, config] of Object.entries(this.#descriptors[partId].forms ?? {})) {
        const form = element.matches(selector) ? element : element.querySelector(selector);
        form.addEventListener("submit", (event) => this._onSubmitForm(config, event));
        form.addEventListener("change", (event) => this._onChangeForm(config, event));
      }
    }

    _tearDown(options) {
      super._tearDown(options);
      this.#parts = {};
    }
  };
}
