import type { Command } from "../../rules/engine/command";
import type { Game } from "../../table/game";
import type { Tracker } from "./combat";
import type { GuestRules } from "./rules/game";
import type { GuestState } from "./rules/schema";

export interface GuestSheet {
  /** Foundry stores a user's choice of sheet by this class name. */
  name: string;
  types: string[];
  width: number;
  height: number;
  /** Resolves with a `Screen`. */
  load(): Promise<unknown>;
}

/** A guest game. All of this loads at start-up, so whatever is not a schema or a Roll class sits behind a function. */
export interface Guest<S extends GuestState = GuestState, C extends Command = Command> extends Game<S, C> {
  /** The language key of its name. */
  title: string;
  /** A Font Awesome name. */
  icon: string;
  /** The names of its compendiums in system.json. */
  packs: string[];
  journal: string;
  /** What Foundry calls the token bar that `GuestRules.barOf` fills. It must not be a stored field. */
  bar: string;
  /** Item types that are not listed get a sheet made from their schema. */
  sheets: { Actor: GuestSheet[]; Item?: GuestSheet[] };
  /** Each resolves with the `Card` of one of the collections in `cards`. */
  cardViews: Record<string, () => Promise<unknown>>;
  loadRules(): Promise<GuestRules<S>>;
  /** Resolves with the `Screen` from `guestPanel`. */
  loadPanel(): Promise<unknown>;
  /** How it uses Foundry's combat tracker. */
  loadTracker?(): Promise<Tracker>;
  /** Anything else to register at start-up. It is called only while the game is on. */
  register?(): void;
}
