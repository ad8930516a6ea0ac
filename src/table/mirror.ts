/** A game's state, kept in step with Foundry's documents. Only an Actor that changed is read again. */
import { freeze } from "immer";
import { loadLibrary, type Library } from "../content/library";
import { readActor, readBoard } from "../documents/read";
import { salvage } from "../documents/salvage";
import { settingKey } from "../documents/stored-game";
import { actors, tokenActors } from "../foundry/documents";
import { readSetting } from "../foundry/settings";
import { hooks, inBackground, world } from "../foundry/system";
import { withUnfinished } from "../rules/engine/records";
import type { Holder, World } from "../rules/engine/world";
import { CONFIDED_HOOK, confidedIn } from "./confidences";
import type { Game } from "./game";
import { KEYS_HOOK } from "./keyring";
import type { Vault } from "./vault";

const ACTIONS = ["create", "update", "delete"];

export class Mirror<S extends World> {
  #holders = new WeakMap<Actor.Implementation, Holder | undefined>();
  #stored: S | undefined;
  #current: S | undefined;
  #unsealed: { sealed: string; secrets: unknown; locked: string[] } | undefined;
  readonly #listeners = new Set<() => void>();
  #isTelling = false;

  constructor(
    private readonly game: Game<S>,
    private readonly vault: Vault,
    public library: Library,
  ) {
    const on = (names: string[], listener: (document: never) => void) => {
      for (const name of names) hooks.on(name, listener);
    };
    const of = (documentName: string) => ACTIONS.map((action) => action + documentName);
    on(of("Actor"), (actor: Actor.Implementation) => this.#forget(actor));
    on(of("Item"), (item: Item.Implementation) => {
      if (item.parent) this.#forget(item.parent);
      else if (item.type in game.items) inBackground(this.#reloadLibrary());
    });
    on(of("Token"), (token: TokenDocument.Implementation) => {
      if (!token.actorLink) this.#forget(token.actor);
    });
    on([...of("Scene"), ...of("User"), ...of("Setting"), "userConnected", CONFIDED_HOOK], () => this.#changed());
    on(game.surroundings?.documents.flatMap(of) ?? [], () => this.#changed());
    on([KEYS_HOOK], () => {
      this.#unsealed = undefined;
      this.#changed();
    });
  }

  /** What the documents hold. */
  get stored(): S {
    return (this.#stored ??= this.#read());
  }

  /** The same, with unfinished commands counted in. */
  get current(): S {
    return (this.#current ??= withUnfinished(this.stored));
  }

  /** The ids of the keys to secrets that this browser cannot read. Empty for a player. */
  get locked(): string[] {
    return this.stored.secrets ? (this.#unsealed?.locked ?? []) : [];
  }

  /** Returns the function that ends the subscription. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  async #reloadLibrary() {
    this.library = await loadLibrary(this.game);
    this.#changed();
  }

  #forget(actor: Actor.Implementation | null) {
    // Unlinked tokens inherit from their Actor, so they change with it.
    for (const each of actor ? [actor, ...tokenActors().filter(({ id }) => id === actor.id)] : [])
      this.#holders.delete(each);
    this.#changed();
  }

  #changed() {
    this.#stored = this.#current = undefined;
    if (this.#isTelling) return;
    this.#isTelling = true;
    queueMicrotask(() => {
      this.#isTelling = false;
      for (const listener of [...this.#listeners]) listener();
    });
  }

  #holder(actor: Actor.Implementation): Holder[] {
    if (!this.#holders.has(actor)) this.#holders.set(actor, freeze(readActor(this.game, actor), true));
    const holder = this.#holders.get(actor);
    return holder ? [holder] : [];
  }

  #secrets({ system }: World["board"]): unknown {
    const sealed = Object.values(system.vault).join();
    if (this.#unsealed?.sealed !== sealed) {
      const { secrets, locked } = this.vault.read(system.vault);
      this.#unsealed = { sealed, locked, secrets: salvage(this.game.secrets, secrets).output };
    }
    return this.#unsealed.secrets;
  }

  #read(): S {
    const { game } = this;
    const holders = [...actors(), ...tokenActors()].flatMap((actor) => this.#holder(actor));
    const board = (holders.find(({ id }) => id === game.board.id) ?? readBoard(game)) as World["board"];
    const users = world().users.contents.map(({ id, name, isGM }) => [id, { id, name, isHost: isGM }]);
    const state = {
      ...game.surroundings?.read(),
      board,
      actors: Object.fromEntries(holders.filter((each) => each !== board).map((each) => [each.id, each])),
      secrets: world().user.isGM ? this.#secrets(board) : null,
      locked: !!this.#unsealed?.locked.length,
      confided: confidedIn(game.id),
      library: this.library.items,
      users: Object.fromEntries(users) as World["users"],
      settings: Object.fromEntries(
        Object.keys(game.settings.entries).map((key) => [key, readSetting(settingKey(game, key))]),
      ),
    };
    return freeze(state as S, true);
  }
}
