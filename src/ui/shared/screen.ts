import type { Application } from "../../foundry/bases";
import type { Command } from "../../rules/engine/command";
import type { World } from "../../rules/engine/world";
import type { ArcCommand } from "../../rules/game";
import type { State } from "../../rules/state";
import type { Game } from "../../table/game";
import type { Topic } from "../help/topics";
import type { Action, Context } from "./context";

export interface ScreenContext<Local = object, S extends World = State, C extends Command = ArcCommand> extends Context<
  Local,
  S,
  C
> {
  /** A sheet's document is `app.document`. */
  app: Application;
}

/** One piece of a screen, with one root element. It is redrawn only when its view changes. */
export interface Part<Ctx> {
  template: string;
  /** Plain data. The template also gets `uid` and `local`. If it refuses, the reason is shown in its place. */
  view(context: Ctx): object | Promise<object>;
  /** Draws it only while `local.tab` is this. */
  tab?: string;
}

/** What a window or a sheet shows and does. */
export interface Screen<Local = object, S extends World = State, C extends Command = ArcCommand> {
  game: Game<S, C>;
  parts: Record<string, Part<ScreenContext<Local, S, C>>>;
  /** Partials of this screen alone, named in its templates by these paths. */
  partials?: string[];
  /** The page of the rules that the question mark in its title bar opens. */
  help?: (context: ScreenContext<Local, S, C>) => Topic | undefined;
  /** A sheet's local state when it opens. */
  local?(): Local;
  actions?: Record<string, Action<ScreenContext<Local, S, C>>>;
  /** Handles a document dropped on it. */
  drop?(context: ScreenContext<Local, S, C>, dropped: unknown, event: DragEvent): unknown;
  /** The window closes by itself once this is true. */
  isOver?(context: ScreenContext<Local, S, C>): boolean;
  /** The window closes when one of its command buttons succeeds. */
  closeOnCommand?: boolean;
  /** Called once for each time that it opens, for listeners of its own. */
  onOpen?(context: () => ScreenContext<Local, S, C>): void;
}

export type AnyScreen = Screen<object, World, Command>;
