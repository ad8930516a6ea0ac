/** Runs commands one at a time. It knows Foundry only through its `Store`. */
import { applyChanges } from "../rules/engine/apply";
import type { Change } from "../rules/engine/changes";
import type { Command, Rules } from "../rules/engine/command";
import { decide, type Accepted, type Attempt, type Decision, type DiceWanted } from "../rules/engine/decide";
import { lateRecord, lostTombstones, replayed, voided } from "../rules/engine/overlap";
import { findRecord, nextOrder, pruned, recordPath, unfinished } from "../rules/engine/records";
import { Refusal, refuse, text } from "../rules/engine/text";
import { decideUndo, type SealedPart, type UndoCommand, type Unseal } from "../rules/engine/undo";
import { findHolder, owns, type User, type World } from "../rules/engine/world";
import { firstWrite, homeOf, housekeeping } from "./plan";
import type { Request, Result } from "./request";
import type { Vault } from "./vault";

export type Published = Pick<Accepted, "changes" | "next" | "record" | "rolled">;

export interface Store<S extends World> {
  /** The state now, with unfinished commands counted in. */
  read(): S;
  /** Names this browser tab. */
  readonly tab: string;
  /** How many executors have been named in this world. */
  term(): number;
  /** Whoever this browser is logged in as. */
  user(): User;
  /** Whether this tab may write now: as the named executor, or as a player while no Host is online. */
  mayExecute(): boolean;
  /** Rejects unless every change has landed. Writing a change twice does no harm. */
  write(changes: Change[]): Promise<void>;
  /** Creates and updates the chat cards that a command touches. */
  publish(before: S, done: Published): Promise<void>;
  /** Tells the new executor that a write from here may have landed on top of its commands from `order` on. */
  handOver(order: number): void;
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

class Overtaken extends Error {}

export class Executor<S extends World> {
  #queue: Promise<unknown> = Promise.resolve();
  #catchingUp: Promise<void> | undefined;
  #replayFrom = Infinity;
  readonly #unseal: Unseal = (box) => this.store.vault.open(box) as SealedPart | null;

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
        if (!this.store.mayExecute()) return null;
        // Once recorded it counts, and the rest of it is written later.
        if (findRecord(this.store.read(), id)?.tab === this.store.tab) return { ok: true, id };
        this.store.report(error);
        return { ok: false, id, reason: text("EA.Refusal.NotSaved") };
      }
    });
    void this.catchUp();
    return result;
  }

  /**
   * Finishes what was interrupted, runs what has fallen due and prunes. It can be called at any time. `replayFrom` is
   * the order that an old executor handed over.
   */
  catchUp(replayFrom = Infinity): Promise<void> {
    this.#replayFrom = Math.min(this.#replayFrom, replayFrom);
    return (this.#catchingUp ??= this.#inTurn(async () => {
      this.#catchingUp = undefined;
      try {
        if (!this.store.mayExecute()) return;
        await this.#finish();
        if (!this.store.user().isHost) return;
        await this.#runDue();
        const state = this.store.read();
        await this.#keepHouse(state, pruned(this.rules, state, this.store.vault.canOpen));
      } catch (error) {
        if (this.store.mayExecute()) this.store.report(error);
      }
    }));
  }

  /** Checks before and after, so a command that was overtaken shows no dice and is sent to the new executor. */
  async #write(changes: Change[]): Promise<void> {
    if (!this.store.mayExecute()) throw new Overtaken();
    const order = nextOrder(this.store.read()) - 1;
    try {
      await this.store.write(changes);
    } finally {
      if (!this.store.mayExecute()) this.store.handOver(order);
    }
    if (!this.store.mayExecute()) throw new Overtaken();
  }

  async #keepHouse(state: S, next: S): Promise<void> {
    const changes = housekeeping(state, next, this.store.vault);
    if (changes.length) await this.#write(changes);
  }

  async #mendOverlap(): Promise<void> {
    const user = this.store.user();
    for (;;) {
      const state = this.store.read();
      const late = lateRecord(this.rules, state, user.isHost ? this.store.tab : null);
      const home = late && findHolder(state, late.holder);
      if (!home || !owns(user, home)) break;
      // Its record goes last, so that an interrupted voiding is noticed and done again.
      const next = voided(state, late, this.#unseal);
      const path = recordPath(state, late);
      await this.#keepHouse(state, applyChanges(next, [{ path, after: { ...late, status: "done" } }]));
      await this.#write([{ path }]);
    }
    const order = this.#replayFrom;
    if (order !== Infinity) {
      const state = this.store.read();
      await this.#keepHouse(state, replayed(state, order, this.#unseal));
      if (this.#replayFrom === order) this.#replayFrom = Infinity;
    }
    const tombstones = user.isHost ? lostTombstones(this.store.read()) : [];
    if (tombstones.length) await this.#write(tombstones);
  }

  async #run({ id, period, command, dice, whisper, blind }: Request, user: User): Promise<void> {
    // An undo is the way out of a command that cannot be finished.
    if (command.type !== "undo") await this.#finish();
    await this.#mendOverlap();
    const state = this.store.read();
    const known = findRecord(state, id);
    if (known) {
      // The executor that recorded it may have been overtaken before it posted the card.
      if (known.tab !== this.store.tab)
        await this.#publish(state, { changes: known.changes, next: state, record: known, rolled: [] });
      return;
    }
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

  /** Cards are drawn from the state, so one that fails to save loses nothing, and holds up nothing. */
  #publish(state: S, done: Published): Promise<void> {
    return this.store.publish(state, done).catch((error: unknown) => this.store.report(error));
  }

  async #commit(state: S, accepted: Accepted<S>): Promise<void> {
    await this.#write(
      await firstWrite(state, accepted, this.store.vault, { tab: this.store.tab, term: this.store.term() }),
    );
    const published = this.#publish(state, accepted);
    await this.#finish().finally(() => published);
  }

  async #finish(): Promise<void> {
    // A late record can land during any write, and must be voided rather than finished or built on.
    await this.#mendOverlap();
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
        await this.#mendOverlap();
        const state = this.store.read();
        const attempt = { id: this.store.newId(), user, audience, dice, automatic: true };
        const decision = decide(this.rules, state, command, attempt);
        if (decision.outcome === "accepted" && decision.changes.length) await this.#commit(state, decision);
      }
    }
  }
}
