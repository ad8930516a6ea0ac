import type { GenericSchema } from "valibot";
import type { Command } from "../../rules/engine/command";
import type { Holder, World } from "../../rules/engine/world";
import type { ArcCommand } from "../../rules/game";
import type { State } from "../../rules/state";
import type { Action, Context } from "../shared/context";

export interface CardContext<
  Row,
  Local = object,
  S extends World = State,
  C extends Command = ArcCommand,
> extends Context<Partial<Local>, S, C> {
  row: Row;
  /** Where the row is stored, while it belongs to this episode. Without it the card is a record, with no buttons. */
  holder: Holder | undefined;
  /** Its holder's name and image, as far as they are still known. */
  speaker: { name: string; img: string };
}

/** How the rows of one collection look in the chat. The frame adds the questions asked on it, and Undo. */
export interface Card<Row, Local = object, S extends World = State, C extends Command = ArcCommand> {
  /** Snapshots are written by players, so they are validated like any other input. */
  schema: GenericSchema<unknown, Row>;
  /** Gets the view, `uid` and `local`. */
  template: string;
  partials?: string[];
  view(context: CardContext<Row, Local, S, C>): object | Promise<object>;
  actions?: Record<string, Action<CardContext<Row, Local, S, C>>>;
}

export type AnyCard = Card<unknown, object, World, Command>;

/** By `game/collection`, with `*` for every game. Each resolves with a `Card`. */
export const cardLoaders = new Map<string, () => Promise<unknown>>();

export function registerCard(game: string, collection: string, load: () => Promise<unknown>): void {
  cardLoaders.set(`${game}/${collection}`, load);
}

/** Messages that were created while this page was open. Those are announced, and the log's history is not. */
export const arrivals = new WeakSet<object>();
