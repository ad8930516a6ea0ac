import { deepClone, escapeHTML } from "../../common/objects.js";
import { Collection } from "../core/collection.js";
import { fetchJsonWithTimeout, getRoute, parseHTML } from "../core/utils.js";
import { iconButton } from "../sidebar/panel.js";

export class Tour {
  static STATUS = { UNSTARTED: "unstarted", IN_PROGRESS: "in-progress", COMPLETED: "completed" };
  static activeTour = null;
  targetElement = null;
  #index;
  #shown = [];

  constructor(config, { id, namespace } = {}) {
    this.config = deepClone(config);
    this.id = id ?? config.id;
    this.namespace = namespace ?? config.namespace;
  }

  static async fromJSON(path) {
    return new this(await fetchJsonWithTimeout(getRoute(path)));
  }
  static get tourInProgress() {
    return !!Tour.activeTour;
  }

  get key() {
    return `${this.namespace}.${this.id}`;
  }
  get title() {
    return game.i18n.localize(this.config.title);
  }
  get steps() {
    return this.config.steps.filter((step) => !step.restricted || game.user.isGM);
  }
  get stepIndex() {
    return this.#index ?? game.settings.get("core", "tourProgress")[this.namespace]?.[this.id] ?? -1;
  }
  get currentStep() {
    return this.steps[this.stepIndex] ?? null;
  }
  get hasNext() {
    return this.stepIndex < this.steps.length - 1;
  }
  get hasPrevious() {
    return this.stepIndex > 0;
  }
  get canStart() {
    return true;
  }
  get status() {
    return this.stepIndex === -1 ? "unstarted" : this.currentStep ? "in-progress" : "completed";
  }

  async start() {
    return this.progress(this.config.canBeResumed && this.currentStep ? this.stepIndex : 0);
  }
  async next() {
    return this.hasNext ? this.progress(this.stepIndex + 1) : this.complete();
  }
  async previous() {
    return this.progress(Math.max(0, this.stepIndex - 1));
  }
  async complete() {
    return this.progress(this.steps.length);
  }
  async reset() {
    return this.progress(-1);
  }
  exit() {
    if (this.currentStep) this._postStep();
    Tour.activeTour = null;
  }

  async progress(index) {
    if (Tour.activeTour === this) await this._postStep();
    else Tour.activeTour?.exit();
    this.#index = index;
    const all = game.settings.get("core", "tourProgress");
    await game.settings.set("core", "tourProgress", {
      ...all,
      [this.namespace]: { ...all[this.namespace], [this.id]: index },
    });
    Tour.activeTour = this.currentStep ? this : null;
    if (!this.currentStep) return;
    await this._preStep();
    const { selector } = this.currentStep;
    this.targetElement = selector ? this._getTargetElement(selector) : null;
    if (selector && !this.targetElement) {
      this.exit();
      throw new Error(`The expected targetElement ${selector} does not exist`);
    }
    await this._renderStep();
  }

  _getTargetElement(selector) {
    return document.querySelector(selector);
  }
  async _preStep() {}
  async _postStep() {
    for (const element of this.#shown.splice(0)) element.remove();
  }

  async _renderStep() {
    const { title, content } = this.currentStep;
    const paragraphs = game.i18n
      .localize(content)
      .split("\n")
      .map((line) => `<p class="content">${line}</p>`);
    const step =
      parseHTML(`<aside class="tour" aria-label="Tour"><header><h2 class="step-title">${escapeHTML(game.i18n.localize(title))}</h2>
      ${iconButton("exit", "fa-xmark", "Exit tour")}</header>${paragraphs.join("")}<footer><span class="progress">Step ${this.stepIndex + 1} of ${this.steps.length}</span>
      ${this.hasPrevious ? iconButton("previous", "fa-arrow-left", "Previous step") : ""}
      ${this.hasNext ? iconButton("next", "fa-arrow-right", "Next step") : iconButton("next", "fa-check", "Finish tour")}</footer></aside>`);
    step.addEventListener("click", ({ target }) => target.dataset.action && this[target.dataset.action]());
    const fade = parseHTML(`<div class="tour-fadeout"></div>`);
    document.body.append(fade, step);
    this.#shown = [fade, step];
    this.targetElement?.scrollIntoView({ block: "nearest" });
    const box = this.targetElement?.getBoundingClientRect() ?? new DOMRect(innerWidth / 2, innerHeight / 3);
    Object.assign(fade.style, {
      left: `${box.x}px`,
      top: `${box.y}px`,
      width: `${box.width}px`,
      height: `${box.height}px`,
    });
    step.style.left = `${Math.max(8, Math.min(box.x + (box.width - step.offsetWidth) / 2, innerWidth - step.offsetWidth - 8))}px`;
    step.style.top = `${box.bottom + step.offsetHeight + 16 < innerHeight ? box.bottom + 8 : Math.max(8, box.top - step.offsetHeight - 8)}px`;
    step.querySelector("[data-action=next]").focus();
  }
}

export class ToursCollection extends Collection {
  register(namespace, id, tour) {
    if (!(tour instanceof Tour)) throw new Error("You must pass in a Tour instance");
    if (this.has(`${namespace}.${id}`)) throw new Error(`Tour "${namespace}.${id}" has already been registered`);
    this.set(Object.assign(tour, { namespace, id }).key, tour);
  }
}
