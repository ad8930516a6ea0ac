import { loadLibrary, type Library } from "../content/library";
import { randomFaces } from "../dice/table-roll";
import { isNewerWorld } from "../documents/format";
import { hooks, SYSTEM_ID, world } from "../foundry/system";
import { rollMode } from "../foundry/version";
import type { Command, Rules } from "../rules/engine/command";
import type { Attempt, Decision } from "../rules/engine/decide";
import { remembered } from "../rules/engine/drafts";
import { findRecord } from "../rules/engine/records";
import { find } from "../rules/engine/schema";
import { text, type Text } from "../rules/engine/text";
import type { SealedPart, UndoCommand, Unseal } from "../rules/engine/undo";
import { copyOf, Deferred, type User, type World } from "../rules/engine/world";
import { currentAudience } from "./audience";
import { publishCards } from "./cards";
import { keepConfiding } from "./confidences";
import { decideAny, Executor, needsNoHost } from "./executor";
import type { Game } from "./game";
import { keyring } from "./keyring";
import { Mirror } from "./mirror";
import { handOver, hostIsOnline, isExecutor, named, relay, TAB } from "./relay";
import type { Request, Result } from "./request";
import { commandId, placeholderDice, rollDice } from "./trial";
import { Vault } from "./vault";
import { writeChanges } from "./write";

const TRIES = 5;
const TRY_MS = 3000;
const PREVIEW_ID = "preview000000000";

/** A copy, so that a listener cannot change a command after it has been checked. */
const forHook = (command: Command) => copyOf(command);

/** Plain JSON would make a macro's NaN look like null, which some commands accept. */
const keyOf = (value: unknown) =>
  JSON.stringify(value, (_, each: unknown) => (typeof each === "number" && !isFinite(each) ? String(each) : each));

interface Trial {
  reason: Text | null;
  /** Whether it asked for dice. */
  rolls: boolean;
}

/** One game at this table: its state, and the only way to change it. */
export class Table<S extends World = World, C extends Command = Command> {
  readonly vault = new Vault(keyring);
  readonly mirror: Mirror<S>;
  readonly executor: Executor<S>;
  /** Commands under way, and those that got no answer, by their text. Giving one again does not start it afresh. */
  readonly #running = new Map<string, Promise<Result>>();
  readonly #unanswered = new Map<string, Request>();
  /** For each state, since one button is often on a card and in a window, and a window redraws on each keystroke. */
  readonly #trials = remembered<World, Map<string, Trial>>(() => new Map());

  private constructor(
    readonly game: Game<S, C>,
    readonly rules: Rules<S>,
    library: Library,
  ) {
    this.mirror = new Mirror(game, this.vault, library);
    this.executor = new Executor(rules, {
      vault: this.vault,
      tab: TAB,
      term: () => named().term,
      handOver: (order) => handOver(game.id, order),
      read: () => this.state,
      user: () => this.user,
      mayExecute: () => !isNewerWorld() && (isExecutor() || !hostIsOnline()),
      write: (changes) => writeChanges(this.mirror.stored, changes),
      publish: (before, accepted) => publishCards(game, before, accepted),
      random: randomFaces,
      newId: () => foundry.utils.randomID(),
      report: (error) => console.warn(`${SYSTEM_ID} |`, error),
    });
    // A plain edit, a deletion or another tab's late write can each leave something to do.
    this.mirror.subscribe(() => void (isExecutor() && this.executor.catchUp()));
  }

  static async open<S extends World, C extends Command>(game: Game<S, C>): Promise<Table<S, C>> {
    const [rules, library] = await Promise.all([game.loadRules(), loadLibrary(game)]);
    const table = new Table(game, rules, library);
    if (rules.confides) keepConfiding<S>(table);
    return table;
  }

  get state(): S {
    return this.mirror.current;
  }

  get user(): User {
    const { id, name, isGM } = world().user;
    return { id, name, isHost: isGM };
  }

  unseal: Unseal = (box) => this.vault.open(box) as SealedPart | null;

  #decide(state: S, command: Command, attempt: Partial<Attempt> = {}): Decision<S> {
    const whole = { id: PREVIEW_ID, user: this.user, audience: currentAudience(), dice: placeholderDice, ...attempt };
    return decideAny(this.rules, state, command, whole, this.vault);
  }

  /** Why a command would be refused now, or null. This is the code that would accept it, run on a copy. */
  refusal(command: C | UndoCommand): Text | null {
    return this.#tried(command).reason;
  }

  #tried(command: Command): Trial {
    const known = this.#trials(this.state);
    const key = keyOf([command, rollMode()]);
    const trial = known.get(key) ?? this.#trial(command);
    known.set(key, trial);
    return trial;
  }

  #trial(command: Command): Trial {
    if (isNewerWorld()) return { reason: text("EA.Format.Newer"), rolls: false };
    let rolls = false;
    // With no Host, it also matters whose Actors the rest of it goes on to change.
    const stop = () => {
      if (hostIsOnline()) throw new Deferred();
    };
    const dice: Attempt["dice"] = (wanted) => {
      rolls = true;
      // A command refuses before its first roll at the table, or the refusal would be a free reroll.
      if (!wanted.quiet) stop();
      return placeholderDice(wanted);
    };
    const decision = this.#decide(this.state, command, { dice, permitted: stop });
    if (decision.outcome === "refused") return { reason: decision.reason, rolls };
    const canRun = hostIsOnline() || needsNoHost(this.state, this.user, decision);
    return { reason: canRun ? null : text("EA.Refusal.NoHost"), rolls };
  }

  /** The state as it would be after a command that rolls nothing, or null if that cannot be known here. */
  imagine(command: C): S | null {
    const decision = this.#decide(this.state, command);
    return decision.outcome === "accepted" ? decision.next : null;
  }

  /** Gives a command, and resolves once it has been carried out or refused. */
  run(command: C | UndoCommand): Promise<Result> {
    const key = keyOf(command);
    const running = this.#running.get(key) ?? this.#run(command, key).finally(() => this.#running.delete(key));
    this.#running.set(key, running);
    return running;
  }

  async #run(command: C | UndoCommand, key: string): Promise<Result> {
    let request = this.#unanswered.get(key);
    this.#unanswered.delete(key);
    if (!request || findRecord(this.state, request.id) || request.period !== this.rules.period(this.state)) {
      const reason =
        this.refusal(command) ??
        (hooks.call(`${SYSTEM_ID}.preCommand`, forHook(command), { game: this.game.id })
          ? null
          : text("EA.Refusal.Cancelled"));
      if (reason) return { ok: false, id: "", reason };
      request = await this.#prepare(command);
    }
    const result = await this.#send(request);
    if (!result) this.#unanswered.set(key, request);
    else if (result.ok) hooks.callAll(`${SYSTEM_ID}.command`, forHook(command), { game: this.game.id, id: result.id });
    return result ?? { ok: false, id: request.id, reason: text("EA.Refusal.NoAnswer") };
  }

  async #prepare(command: Command): Promise<Request> {
    const { state, game } = this;
    const kind = find(this.rules.commands, command.type);
    const period = this.rules.period(state);
    const id = commandId(state, period, command, this.user, kind);
    const audience = currentAudience();
    const attempt = (dice: Attempt["dice"]) => this.#decide(state, command, { id, audience, dice });
    const dice = this.#tried(command).rolls ? await rollDice(game, attempt) : [];
    return {
      game: game.id,
      id,
      period,
      command: { ...command },
      dice,
      whisper: audience.whisper,
      blind: audience.blind,
    };
  }

  async #send(request: Request): Promise<Result | null> {
    for (let tries = 0; tries < TRIES; tries++) {
      const result = await (hostIsOnline() ? relay(request, TRY_MS) : this.executor.execute(request, this.user));
      if (result) return result;
    }
    return findRecord(this.state, request.id) ? { ok: true, id: request.id } : null;
  }
}
