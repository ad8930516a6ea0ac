/** The thin class that Foundry registers at start-up. All that it does is in `Presenter`, which loads on first use. */
import { isOffType } from "../../documents/stored-game";
import type { Application, RenderOptions } from "../../foundry/bases";
import { notify, type Data } from "../../foundry/system";
import { t } from "../../foundry/text";
import type { Presenter } from "./presenter";
import type { AnyScreen } from "./screen";

export function shellFor(Base: typeof Application, load: () => Promise<AnyScreen>, local?: object): typeof Application {
  return class ScreenApplication extends Base {
    static override DEFAULT_OPTIONS = {
      classes: ["ea", "ea-window"],
      window: { resizable: true },
      // Inputs are saved one at a time, so a stale or blank box never overwrites another.
      form: { handler: () => undefined, submitOnChange: false, closeOnSubmit: false },
    };

    #presenter: Presenter | undefined;
    #rendering: Promise<unknown> = Promise.resolve();

    override render(given: RenderOptions | boolean = {}, legacy: RenderOptions = {}): Promise<this> {
      const options = typeof given === "boolean" ? { ...legacy, force: given } : given;
      const rendering = this.#rendering.then(async () => {
        if (!options.force && !this.rendered) return this;
        if (this.document && isOffType(this.document.type)) {
          notify("info", t("EA.Refusal.GameOff"));
          return this.rendered ? this.close() : this;
        }
        if (!this.#presenter) {
          const [{ Presenter }, screen] = await Promise.all([import("./presenter"), load()]);
          this.#presenter = await Presenter.open(this, screen, local);
        }
        // Whoever opens it may choose its tab.
        if (options.local) Object.assign(this.#presenter.context().local, options.local);
        const parts = await this.#presenter.changedParts(!!options.force);
        if (!parts) return this.close();
        // Foundry also renders to move a window, and in v14 to detach it.
        if (!parts.length && !options.window && !options.position) return this;
        return super.render({ ...options, parts, window: { title: this.title, ...(options.window as Data) } });
      });
      this.#rendering = rendering.catch(() => undefined);
      return rendering;
    }

    protected override _configureRenderParts() {
      return this.#presenter?.templates() ?? {};
    }

    protected override _preparePartContext(part: string) {
      return Promise.resolve(this.#presenter?.viewOf(part) ?? {});
    }

    protected override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: RenderOptions) {
      this.#presenter?.place(content, result, (rest) => super._replaceHTML(rest, content, options));
    }

    protected override async _onFirstRender(context: Data, options: RenderOptions) {
      await super._onFirstRender(context, options);
      this.#presenter?.attach();
    }

    protected override _onClose(options: Data) {
      super._onClose(options);
      this.#presenter?.detach();
    }

    /** Foundry would also disable the tabs and an ally's buttons. The templates disable what cannot be edited. */
    protected override _toggleDisabled() {
      return undefined;
    }

    /** Items come and go by commands, so Foundry must not copy a dropped one by itself. */
    protected override _onDrop() {
      return Promise.resolve();
    }
  };
}
