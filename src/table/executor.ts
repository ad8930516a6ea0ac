/** Runs commands one at a time. It knows Foundry only through its `Store`. */
import { diff, type Change } from "../rules/engine/changes";
import type { Command, Rules } from "../rules/engine/command";
import { decide, type Accepted, type Attempt, type Decision, type DiceWanted } from "../rules/engine/decide";
import { findRecord, pruned, unfinished } from "../rules/engine/records";
import { Refusal, refuse, text } from "../rules/engine/text";
import { decideUndo, type SealedPart, type UndoCommand } from "../rules/engine/undo";
import { findHolder, owns, type User, type World } from "../rules/engine/world";
import { firstWrite, homeOf, isSecret, recordPath } from "./plan";
import type { Request, Result } from "./request";
import type { Vault } from "./vault";

export interface Store<S extends World> {
  /** The state now, with unfinished commands counted in. */
  read(): S;
  /** Whoever this browser is logged in as. */
  user(): User;
  /** Whether this tab may write now: as the named executor, or as a player while no Host is online. */
  mayExecute(): boolean;
  /** Rejects unless every change has landed. Writing a change twice does no harm. */
  write(changes: Change[]): Promise<void>;
  /** Creates and updates the chat cards that a command touches. */
  publish(before: S, accepted: Accepted<S>): Promise<void>;
  random(count: number, sides: number): number[];
  newId(): string;
  report(error: unknown): void;
  readonly vault: Vault;
}

export function decideAny<S extends World>(
  rules: Rules<S>,
  state: S,
  command: Command,
  attempt: Attempt,
  vault: Vault,
): Decision<S> {
  return command.type === "undo"
    ? decideUndo(rules, state, command as UndoCommand, attempt, (box) => vault.open(box) as SealedPart | null)
    : decide(rules, state, command, attempt);
}

/** Whether this user could carry out a decision with no Host online. */
export function needsNoHost(state: World, user: User, decision: Decision): boolean {
  if (decision.outcome !== "accepted") return false;
  const home = findHolder(state, homeOf(state, decision));
  return !!home && home !== state.board && owns(user, home);
}

export class Executor<S extends World> {
  #queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly rules: Rules<S>,
    private readonly store: Store<S>,
  ) {}

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => undefined);
    return done;
  }

  /** Resolves with null if this tab stopped being the executor first, so that the request should go elsewhere. */
  execute(request: Request, user: User): Promise<Result | null> {
    const result = this.#inTurn(async (): Promise<Result | null> => {
      const { id } = request;
      try {
        if (!this.store.mayExecute()) return null;
        await this.#run(request, user);
        return { ok: true, id };
      } catch (error) {
        if (error instanceof Refusal) return { ok: false, id, reason: error.reason };
        // Once recorded it counts, and the rest of it is written later.
        if (findRecord(this.store.read(), id)) return { ok: true, id };
        if (!this.store.mayExecute()) return null;
        this.store.report(error);
        return { ok: false, id, reason: text("EA.Refusal.NotSaved") };
      }
    });
    void this.catchUp();
    return result;
  }

  /** Finishes what was interrupted, runs what has fallen due and prunes. It can be called at any time. */
  catchUp(): Promise<void> {
    return this.#inTurn(async () => {
      try {
        if (!this.store.mayExecute()) return;
        await this.#finish();
        if (!this.store.user().isHost) return;
        await this.#runDue();
        await this.#prune();
      } catch (error) {
        if (this.store.mayExecute()) this.store.report(error);
      }
    });
  }

  async #write(changes: Change[]): Promise<void> {
    if (!this.store.mayExecute()) throw new Error("Another tab has taken over as the executor.");
    await this.store.write(changes);
  }

  async #run({ id, period, command, dice, whisper, blind }: Request, user: User): Promise<void> {
    // An undo is the way out of a command that cannot be finished.
    if (command.type !== "undo") await this.#finish();
    const state = this.store.read();
    if (findRecord(state, id)) return;
    if (period !== this.rules.period(state)) refuse("EA.Refusal.Ended");

    const sent = [...dice];
    const supply = ({ count, sides, sealed }: DiceWanted) => {
      const faces = (sealed ? undefined : sent.shift()) ?? this.store.random(count, sides);
      if (faces.length !== count || faces.some((face) => face > sides)) refuse("EA.Refusal.Stale");
      return faces;
    };
    const attempt = { id, user, audience: { by: user.id, whisper, blind }, dice: supply };
    const decision = decideAny(this.rules, state, command, attempt, this.store.vault);
    if (decision.outcome === "refused") throw new Refusal(decision.reason);
    if (decision.outcome === "deferred" || !(this.store.user().isHost || needsNoHost(state, user, decision)))
      refuse("EA.Refusal.NoHost");
    await this.#commit(state, decision);
  }

  async #commit(state: S, accepted: Accepted<S>): Promise<void> {
    await this.#write(await firstWrite(state, accepted, this.store.vault));
    // Cards are drawn from the state, so one that fails to save loses nothing, and holds up nothing.
    const published = this.store.publish(state, accepted).catch((error: unknown) => {
      this.store.report(error);
    });
    await this.#finish().finally(() => published);
  }

  async #finish(): Promise<void> {
    const state = this.store.read();
    const user = this.store.user();
    for (const record of unfinished(state)) {
      const home = findHolder(state, record.holder);
      if (!home || !owns(user, home)) continue;
      await this.#write(record.changes);
      await this.#write([{ path: [...recordPath(state, record), "status"], after: "done" }]);
    }
  }

  async #runDue(): Promise<void> {
    const user = this.store.user();
    const audience = { by: user.id, whisper: [], blind: false };
    const dice = ({ count, sides }: DiceWanted) => this.store.random(count, sides);
    // Each is tried once, so one that fails to remove its own cause cannot go round for ever.
    const tried = new Set<string>();
    for (;;) {
      const due = (this.rules.due?.(this.store.read()) ?? []).filter((command) => !tried.has(JSON.stringify(command)));
      if (!due.length) return;
      for (const command of due) {
        tried.add(JSON.stringify(command));
        const state = this.store.read();
        const attempt = { id: this.store.newId(), user, audience, dice, automatic: true };
        const decision = decide(this.rules, state, command, attempt);
        if (decision.outcome === "accepted" && decision.changes.length) await this.#commit(state, decision);
      }
    }
  }

  async #prune(): Promise<void> {
    const state = this.store.read();
    const { vault } = this.store;
    const next = pruned(this.rules, state, vault.canOpen);
    const changes = diff(state, next);
    const resealed = changes.some(isSecret) ? vault.store(state.board.system.vault, next.secrets) : [];
    if (changes.length) await this.#write([...changes.filter((change) => !isSecret(change)), ...resealed]);
  }
}
