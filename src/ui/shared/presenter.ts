import type { Application } from "../../foundry/bases";
import { fromDropEvent } from "../../foundry/documents";
import { openJournal } from "../../foundry/guides";
import { inBackground } from "../../foundry/system";
import { loadPartials } from "../../foundry/text";
import type { Command } from "../../rules/engine/command";
import { Refusal } from "../../rules/engine/text";
import type { World } from "../../rules/engine/world";
import { tableFor } from "../../table/game";
import type { Table } from "../../table/table";
import { say } from "../../table/words";
import { startDrag } from "../habits/drag";
import { LIMITED, limitedView } from "../habits/limited";
import { addHelpControl, openHelp } from "../help/control";
import { documentActions, saveNamedInputs } from "./editing";
import { entering, keepingFocus, leave } from "./focus";
import { morph, noteCustomElements } from "./morph";
import { edition, sharedPartials } from "./partials";
import type { AnyScreen, Part, ScreenContext } from "./screen";
import { wire } from "./wire";

type Ctx = ScreenContext<object, World, Command>;

/** Stands in for a part whose tab is closed, or whose view was refused. */
const BLANK = "systems/elimination-arc/templates/shared/blank.hbs";

type Parts = Record<string, HTMLElement>;

interface Drawn {
  template: string;
  view: object;
  json: string;
}

/** Draws a screen into a window, and keeps it up to date while the window is open. */
export class Presenter {
  readonly #drawn = new Map<string, Drawn>();
  #enter: ReturnType<typeof entering> | undefined;
  #detach: (() => void) | undefined;

  private constructor(
    private readonly app: Application,
    private readonly screen: AnyScreen,
    private readonly table: Table,
    private readonly local: object,
  ) {}

  static async open(app: Application, screen: AnyScreen, local?: object): Promise<Presenter> {
    const templates = [...(screen.partials ?? []), ...Object.values(screen.parts).map(({ template }) => template)];
    const own = loadPartials(Object.fromEntries(templates.map((path) => [path, path])));
    const [table] = await Promise.all([tableFor(screen.game), sharedPartials(), own]);
    return new Presenter(app, screen, table, local ?? screen.local?.() ?? {});
  }

  context = (): Ctx => {
    const { app, table, local } = this;
    return { app, table, local, state: table.state, user: table.user, uid: app.id };
  };

  async #draw(part: Part<Ctx>, context: Ctx): Promise<Omit<Drawn, "json">> {
    const limited = limitedView(this.app);
    const [first] = Object.values(this.screen.parts);
    if (limited) return part === first ? { template: LIMITED, view: limited } : { template: BLANK, view: {} };
    if (part.tab && part.tab !== (this.local as { tab?: string }).tab) return { template: BLANK, view: {} };
    try {
      const editable = !!this.app.isEditable;
      return {
        template: part.template,
        view: { uid: context.uid, local: this.local, editable, ...(await part.view(context)) },
      };
    } catch (error) {
      if (error instanceof Refusal) return { template: BLANK, view: { reason: say(error.reason) } };
      throw error;
    }
  }

  /** The parts that need drawing, or null if the window should close. */
  async changedParts(all: boolean): Promise<string[] | null> {
    const context = this.context();
    if (this.screen.isOver?.(context)) return null;
    if (!this.app.rendered) this.#enter = entering();
    const changed: string[] = [];
    for (const [name, part] of Object.entries(this.screen.parts)) {
      const drawn = await this.#draw(part, context);
      const json = JSON.stringify([edition.number, drawn]);
      if (all || json !== this.#drawn.get(name)?.json) changed.push(name);
      this.#drawn.set(name, { ...drawn, json });
    }
    return changed;
  }

  templates = () =>
    Object.fromEntries([...this.#drawn].map(([name, { template }]) => [name, { template, templates: [] }]));

  viewOf = (part: string) => this.#drawn.get(part)?.view;

  /** Updates the parts that are on screen in place, and has Foundry `insert` the others. */
  place(content: HTMLElement, parts: Parts, insert: (rest: Parts) => void): void {
    keepingFocus(content, () => insert(this.#morphInto(content, parts)));
  }

  #morphInto(content: HTMLElement, parts: Parts): Parts {
    const rest = Object.entries(parts).filter(([name, fresh]) => {
      noteCustomElements(fresh);
      // No source says when Foundry sets this, and a morph from an element without it would lose it.
      fresh.dataset.applicationPart = name;
      const old = content.querySelector<HTMLElement>(`[data-application-part="${name}"]`);
      if (old?.className !== fresh.className || old.tagName !== fresh.tagName) return true;
      morph(old, fresh);
      return false;
    });
    return Object.fromEntries(rest);
  }

  attach(): void {
    const { app, screen, context } = this;
    const { element } = app;
    // Once for each frame: a command may take several writes, and the executor should not draw between them.
    let round = 0;
    const unsubscribe = this.table.mirror.subscribe(() => {
      const mine = ++round;
      element.ownerDocument.defaultView?.requestAnimationFrame(() => mine === round && inBackground(app.render()));
    });
    this.#detach = () => {
      unsubscribe();
      leave(element);
    };
    const onDone = () => screen.closeOnCommand && app.close();
    wire(element, { context, actions: { ...documentActions, ...screen.actions }, redraw: () => app.render(), onDone });
    if (app.document) saveNamedInputs(element, app.document);
    const actor = app.document;
    if (actor?.documentName === "Actor") element.addEventListener("dragstart", (event) => startDrag(event, actor));
    if (screen.drop) {
      element.addEventListener("dragover", (event) => event.preventDefault());
      element.addEventListener("drop", (event) => {
        inBackground(fromDropEvent(event).then((dropped) => screen.drop?.(context(), dropped, event)));
      });
    }
    const { journal } = screen.game;
    // The topic is asked for at the click, since it may follow the tab.
    if (screen.help) addHelpControl(element, () => openHelp(screen.help?.(context())));
    else if (journal) addHelpControl(element, () => openJournal(journal, {}));
    screen.onOpen?.(context);
    this.#enter?.(element);
  }

  detach(): void {
    this.#detach?.();
  }
}
