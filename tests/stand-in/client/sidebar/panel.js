import { escapeHTML } from "../../common/objects.js";
import { ApplicationV2 } from "../apps/application.js";

export const icon = (classes) => `<i class="${classes}" inert></i>`;

export const button = (action, symbol, label, extra = "") =>
  `<button type="button" data-action="${action}" ${extra}>${icon(`fa-solid ${symbol}`)} <span>${escapeHTML(label)}</span></button>`;

export const iconButton = (action, symbol, label, extra = "") =>
  `<button type="button" class="icon plain" data-action="${action}" aria-label="${escapeHTML(label)}" data-tooltip ${extra}>${icon(`fa-solid ${symbol}`)}</button>`;

/** The stand-in's own screens are drawn from one string of markup. */
export const Drawn = (Base) =>
  class extends Base {
    #drawn;
    #due = false;

    async _renderHTML(_context, options) {
      return (this.#drawn = await this._markup(options));
    }

    _replaceHTML(markup, content) {
      const scrolled = content.querySelector(".scrollable")?.scrollTop;
      content.innerHTML = markup;
      if (scrolled) content.querySelector(".scrollable")?.scrollTo({ top: scrolled });
    }

    /** Draws again whenever one of these collections changes what it shows. */
    follow(...collections) {
      for (const collection of collections) collection.apps.push({ render: () => this.refresh() });
      return this;
    }

    refresh() {
      if (this.#due || !this.element) return;
      this.#due = true;
      setTimeout(async () => {
        this.#due = false;
        if ((await this._markup({})) !== this.#drawn) this.render();
      });
    }
  };

export class AbstractSidebarTab extends Drawn(ApplicationV2) {
  static DEFAULT_OPTIONS = {
    tag: "section",
    classes: ["tab", "sidebar-tab"],
    window: { frame: false, positioned: false },
  };

  _initializeApplicationOptions(given) {
    const options = super._initializeApplicationOptions(given);
    options.classes.push(`${this.constructor.tabName}-sidebar`);
    return Object.assign(options, { id: given.id ?? this.constructor.tabName });
  }

  get tabName() {
    return this.constructor.tabName;
  }
  get active() {
    return ui.sidebar.tabGroups.primary === this.tabName;
  }
  get isPopout() {
    return this.hasFrame;
  }

  _insertElement(element) {
    if (this.isPopout) return super._insertElement(element);
    Object.assign(element, { role: "tabpanel", ariaLabel: this.constructor.label });
    element.classList.toggle("active", this.active);
    document.getElementById("sidebar-content").append(element);
  }

  activate() {
    ui.sidebar.changeTab(this.tabName, "primary");
  }

  renderPopout() {
    const window = { frame: true, positioned: true, title: this.constructor.label };
    this.popout ??= new this.constructor({
      id: `${this.tabName}-popout`,
      classes: ["sidebar-popout"],
      window,
      position: { width: 300, height: 600 },
    });
    return this.popout.render({ force: true });
  }
}
