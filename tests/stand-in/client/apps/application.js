import { deepClone, isPlainObject } from "../../common/objects.js";
import { V14, onlyIn } from "../core/environment.js";
import { Hooks } from "../core/hooks.js";
import { Semaphore } from "../core/utils.js";
import { FormDataExtended } from "../ux/form-data.js";
import { closeIfEmpty, openDetached } from "./detached.js";
import { buildFrame, fit, headerControl } from "./frame.js";

export const instances = new Map();
const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };

/** Objects merge deeply and arrays are joined. */
function mergeOptions(target, source) {
  for (const [key, value] of Object.entries(source)) {
    if (Array.isArray(value) && Array.isArray(target[key])) target[key].push(...value);
    else if (isPlainObject(value) && isPlainObject(target[key])) mergeOptions(target[key], value);
    else target[key] = deepClone(value);
  }
  return target;
}

export class ApplicationV2 extends EventTarget {
  static BASE_APPLICATION = ApplicationV2;
  static RENDER_STATES = STATES;
  static TABS = {};
  static _appId = 0;
  static _maxZ = 100;
  static DEFAULT_OPTIONS = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: {
      frame: true,
      positioned: true,
      title: "",
      icon: "",
      controls: [],
      minimizable: true,
      resizable: false,
      contentTag: "section",
      contentClasses: [],
    },
    actions: {},
    form: { handler: undefined, submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };

  tabGroups = Object.fromEntries(
    Object.entries(this.constructor.TABS).map(([group, { initial }]) => [group, initial ?? null]),
  );
  #element = null;
  #frame = {};
  #state = STATES.NONE;
  #queue = new Semaphore();
  #page = document;

  constructor(options = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
  }

  static *inheritanceChain() {
    yield this;
    if (this !== this.BASE_APPLICATION) yield* Object.getPrototypeOf(this).inheritanceChain();
  }

  _initializeApplicationOptions(options) {
    const defaults = [...this.constructor.inheritanceChain()]
      .reverse()
      .filter((cls) => Object.hasOwn(cls, "DEFAULT_OPTIONS"));
    const merged = [...defaults.map((cls) => cls.DEFAULT_OPTIONS), options].reduce(mergeOptions, {});
    merged.classes = [...new Set([...(merged.window.frame ? ["application"] : []), ...merged.classes])];
    return Object.assign(merged, { uniqueId: String(++ApplicationV2._appId) });
  }

  get id() {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }
  get title() {
    return game.i18n.localize(this.options.window.title);
  }
  get element() {
    return this.#element;
  }
  get classList() {
    return this.#element?.classList;
  }
  get form() {
    return [this.#element, this.#frame.content].find((element) => element?.localName === "form") ?? null;
  }
  get window() {
    return this.#frame;
  }
  get hasFrame() {
    return this.options.window.frame;
  }
  get state() {
    return this.#state;
  }
  get rendered() {
    return this.#state === STATES.RENDERED;
  }
  get minimized() {
    return !!this.classList?.contains("minimized");
  }

  #callHooks(event, ...args) {
    for (const { name } of this.constructor.inheritanceChain()) Hooks.callAll(`${event}${name}`, this, ...args);
  }

  async render(options = {}, legacy = {}) {
    return this.#queue.add(() =>
      this.#render(typeof options === "boolean" ? { ...legacy, force: options } : { ...options }),
    );
  }

  async #render(options) {
    try {
      if (this._canRender(options) === false) return this;
    } catch (error) {
      if (options.force) ui.notifications.warn(error.message);
      return this;
    }
    options.isFirstRender = this.#state <= STATES.NONE;
    if (options.isFirstRender && !options.force) return this;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (options.isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    this.#state = STATES.RENDERING;
    try {
      await this.#draw(context, options);
    } catch (error) {
      this.#element?.remove();
      this.#element = null;
      this.#state = STATES.ERROR;
      throw new Error(`Failed to render Application "${this.id}":\n${error.message}`, { cause: error });
    }
    this.#state = STATES.RENDERED;
    if (options.isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.#callHooks("render", this.#element, context, options);
    this.dispatchEvent(new Event("render"));
    await this._postRender(context, options);
    if (options.position) this.setPosition(options.position);
    if (options.force && this.hasFrame) this.maximize().then(() => this.bringToFront());
    if (options.isFirstRender) this.#element.querySelector("[autofocus]")?.focus();
    return this;
  }

  async #draw(context, options) {
    if (!this.#element) {
      this.#element = await this._renderFrame(options);
      this._attachFrameListeners();
    }
    this._replaceHTML(await this._renderHTML(context, options), this.#frame.content ?? this.#element, options);
    if (options.isFirstRender) {
      instances.set(this.id, this);
      this._insertElement(this.#element, options);
    }
    if (this.hasFrame) this._updateFrame(options);
    const { detached } = options.window ?? {};
    if (V14 && detached === (this.#page === document)) this.#moveTo(detached ? openDetached(this) : document);
  }

  _canRender() {}

  _configureRenderOptions(options) {
    if (options.isFirstRender) {
      if (this.hasFrame)
        options.window = { title: this.title, icon: this.options.window.icon, controls: true, ...options.window };
      options.position = { ...this.position, ...options.position };
    } else if (this.options.position.height === "auto" && this.position.height === "auto") options.position ??= {};
    const tabs =
      typeof options.tab === "string" ? { [Object.keys(this.constructor.TABS)[0]]: options.tab } : options.tab;
    Object.assign(this.tabGroups, tabs);
  }

  async _prepareContext() {
    const groups = Object.keys(this.constructor.TABS);
    return groups.length === 1 ? { tabs: this._prepareTabs(groups[0]) } : {};
  }

  _getTabsConfig(group) {
    return this.constructor.TABS[group] ?? null;
  }

  _prepareTabs(group) {
    const { tabs = [], labelPrefix, initial = null } = this._getTabsConfig(group) ?? {};
    this.tabGroups[group] ??= initial;
    const prepare = (tab) => {
      const active = this.tabGroups[group] === tab.id;
      const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
      return [tab.id, { label: labelPrefix && `${labelPrefix}.${tab.id}`, ...tab, group, active, cssClass }];
    };
    return Object.fromEntries(tabs.map(prepare));
  }

  changeTab(tab, group, { force = false, updatePosition = true } = {}) {
    if (this.tabGroups[group] === tab && !force) return;
    const links = [...this.#element.querySelectorAll(`.tabs [data-group="${group}"]`)];
    if (!links.some((link) => link.dataset.tab === tab))
      throw new Error(`No matching tab element found for group "${group}" and tab "${tab}"`);
    for (const element of [...links, ...this.#element.querySelectorAll(`.tab[data-group="${group}"]`)]) {
      element.classList.toggle("active", element.dataset.tab === tab);
      if (element.localName === "button") element.ariaPressed = String(element.dataset.tab === tab);
    }
    this.tabGroups[group] = tab;
    if (updatePosition) this.setPosition();
  }

  async _renderFrame() {
    const element = Object.assign(document.createElement(this.options.tag), {
      id: this.id,
      className: this.options.classes.join(" "),
    });
    if (this.hasFrame) this.#frame = buildFrame(this, element);
    return element;
  }

  _updateFrame({ window: { title, icon, controls } = {} }) {
    if (title !== undefined) this.#frame.title.textContent = title;
    if (icon !== undefined) this.#frame.icon.className = `window-icon fa-fw ${icon || "hidden"}`;
    if (!controls) return;
    this.#frame.controlsDropdown.replaceChildren(...[...this._headerControlButtons()].map(headerControl));
    this.#frame.controls.classList.toggle("hidden", !this.#frame.controlsDropdown.children.length);
  }

  _getHeaderControls() {
    const detach = {
      action: "detach",
      icon: "fa-solid fa-arrow-up-right-from-square",
      label: "Detach",
      visible: () => this.#page === document,
    };
    const attach = {
      action: "attach",
      icon: "fa-solid fa-arrow-right-to-bracket",
      label: "Attach",
      visible: () => this.#page !== document,
    };
    return [...this.options.window.controls, ...(V14 && this.options.tag !== "dialog" ? [detach, attach] : [])];
  }

  *_headerControlButtons() {
    const controls = this._getHeaderControls();
    this.#callHooks("getHeaderControls", controls);
    yield* controls.filter(({ visible = true }) => (typeof visible === "function" ? visible.call(this) : visible));
  }

  _insertElement(element) {
    const existing = this.#page.getElementById(element.id);
    if (existing) existing.replaceWith(element);
    else this.#page.body.append(element);
  }

  async close(options = {}) {
    return this.#queue.add(async () => {
      if (!this.#element) return this;
      await this._preClose(options);
      this.#element.remove();
      this._tearDown(options);
      instances.delete(this.id);
      closeIfEmpty(this.#page);
      [this.#element, this.#frame, this.#state, this.#page] = [null, {}, STATES.CLOSED, document];
      this._onClose(options);
      this.#callHooks("close");
      this.dispatchEvent(new Event("close"));
      return this;
    });
  }

  setPosition(position = {}) {
    if (!this.options.window.positioned || !this.#element) return undefined;
    const wanted = { ...this.position, ...position };
    this._prePosition(wanted);
    Object.assign(this.position, this._updatePosition(wanted));
    this._onPosition(this.position);
    return this.position;
  }

  _updatePosition(position) {
    return fit(this.#element, position);
  }

  bringToFront() {
    if (!this.#element || !this.options.window.positioned) return;
    this.#element.style.zIndex = this.position.zIndex = ++ApplicationV2._maxZ;
    ui.activeWindow = this;
  }
  async minimize() {
    this.classList?.add("minimized");
  }
  async maximize() {
    this.classList?.remove("minimized");
  }

  #moveTo(page) {
    const from = this.#page;
    this.#page = page;
    page.body.append(this.#element);
    this[page === document ? "_onAttach" : "_onDetach"](from, page);
    closeIfEmpty(from);
    this._updateFrame({ window: { controls: true } });
    this.setPosition();
  }
  /** Moving is a render with `window.detached`, so an override of `render` must pass that on. */
  async detachWindow() {
    return this.render({ force: !this.rendered, window: { detached: true } });
  }
  async attachWindow() {
    return this.render({ window: { detached: false } });
  }
  async renderChild(app, options) {
    if (!app.rendered) app.#page = this.#page;
    this.addEventListener("close", () => app.close(), { once: true });
    return app.render({ force: true, ...options });
  }

  _attachFrameListeners() {
    const { form, options } = this;
    if (this.hasFrame) this.#element.addEventListener("pointerdown", () => this.bringToFront(), { capture: true });
    for (const type of ["click", "auxclick"]) this.#element.addEventListener(type, (event) => this.#onClick(event));
    form?.addEventListener("submit", (event) => this._onSubmitForm(options.form, event));
    form?.addEventListener("change", (event) => this._onChangeForm(options.form, event));
  }

  #onClick(event) {
    const target = event.target.closest("[data-action]");
    const action = target?.dataset.action;
    this.#frame.controlsDropdown?.classList.toggle("expanded", action === "toggleControls" ? undefined : false);
    if (!target || action === "toggleControls") return;
    const reserved = {
      close: () => this.close(),
      tab: () => this._onClickTab(event),
      ...(V14 && { detach: () => this.detachWindow(), attach: () => this.attachWindow() }),
    };
    const configured = reserved[action] ?? this.options.actions[action];
    const { handler, buttons = [0] } = typeof configured === "function" ? { handler: configured } : (configured ?? {});
    if (!handler) this._onClickAction(event, target);
    else if (buttons.includes(event.button)) handler.call(this, event, target);
  }

  _onClickTab(event) {
    const { tab, group } = event.target.closest("[data-tab]").dataset;
    this.changeTab(tab, group, { event });
  }

  async _onSubmitForm({ handler, closeOnSubmit }, event) {
    event.preventDefault();
    const form = event.currentTarget;
    try {
      await handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      return void ui.notifications.error(error);
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  _onChangeForm(config, event) {
    if (config.submitOnChange) this._onSubmitForm(config, event);
  }

  async submit(submitOptions) {
    const { form, options } = this;
    if (!form || !options.form.handler)
      throw new Error(`The ${this.constructor.name} Application has no top-level form to submit.`);
    return options.form.handler.call(this, new SubmitEvent("submit"), form, new FormDataExtended(form), submitOptions);
  }
}

// The steps that only subclasses fill in.
const STEPS =
  "_preFirstRender _onFirstRender _preRender _onRender _postRender _preClose _onClose _tearDown _prePosition _onPosition _onClickAction _onAttach _onDetach";
for (const step of STEPS.split(" ")) ApplicationV2.prototype[step] = function () {};
onlyIn(14, ApplicationV2.prototype, "detachWindow", "attachWindow", "renderChild", "_onAttach", "_onDetach");
