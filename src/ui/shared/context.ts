import type { Command } from "../../rules/engine/command";
import type { User, World } from "../../rules/engine/world";
import type { ArcCommand } from "../../rules/game";
import type { State } from "../../rules/state";
import type { Table } from "../../table/table";

export type ArcTable = Table<State, ArcCommand>;

/** What a window or a card is drawn from, and what its actions get. */
export interface Context<Local = object, S extends World = State, C extends Command = ArcCommand> {
  table: Table<S, C>;
  state: S;
  user: User;
  /** What only this window or card knows, such as the tab that is open. Actions change it in place. */
  local: Local;
  /** Unique on the page, for element ids. */
  uid: string;
}

/** Handles a click on an element with `data-ea="name"`. The view is redrawn afterwards. */
export type Action<Ctx> = (context: Ctx, target: HTMLElement, event: MouseEvent) => unknown;

/** A context for any game, for the code that all of them share. */
export type AnyContext<Local = object> = Context<Local, World, Command>;
