import * as v from "valibot";
import type { Path } from "./changes";
import type { QuestionKind } from "./questions";
import type { Entries, Shape } from "./schema";
import type { Words } from "./text";
import type { Audience, User, World } from "./world";

/** What a user asks for. `actor` is the Actor that acts or is acted on. */
export interface Command {
  type: string;
  actor?: string;
}

export interface RollOptions {
  /** Six unless given. */
  sides?: number;
  /** Rolled by the executor and shown to nobody. Keep the faces in the secrets. */
  sealed?: boolean;
  /** A random pick that is no roll at the table: never typed in, never animated. */
  quiet?: boolean;
  /** The id of the row whose card shows these dice. Otherwise they go on the first card that the command changes. */
  card?: string;
}

/** What a command may do besides changing the state. */
export interface Turn {
  readonly user: User;
  /** From the requester's roll mode. */
  readonly audience: Audience;
  /** For what everyone may see. */
  readonly everyone: Audience;
  /** Refuse before rolling, since a refusal after it would be a free reroll. */
  roll(count: number, options?: RollOptions): number[];
  /** An id that also serves as a document id, the same on every try of this command. */
  newId(): string;
  /** The id, order and period of a new row. */
  stamp(): { id: string; order: number; period: number };
  /** What the log says. A sealed label is read by the Host alone; otherwise `audience` says who reads it. */
  log(label: Words, options?: { sealed?: boolean; audience?: Audience }): void;
  /** Undoing an earlier command that changed this path undoes this one too. */
  reliesOn(path: Path): void;
  /** A button's trial stops here, before work on the whole cast. The executor rolls any dice that follow, unasked. */
  permitted(): void;
  /** Something became known, so a player cannot undo this. Rolling implies it. */
  reveals(): void;
  /** Everything later depends on this command, as on the end of a scene. */
  barrier(): void;
}

export interface CommandKind<S, E extends Entries = Entries> {
  /** Who may give it: the owner of `actor` (or the Host), the Host, anyone, or only the executor through `due`. */
  by: "owner" | "host" | "anyone" | "table";
  input: E;
  /** Its input is a secret, such as a ballot, so its id must not be derivable from it. */
  secret?: boolean;
  /** Nothing stored says who gave it, so only the Host can undo it. Make it `secret` too, and use `turn.everyone`. */
  anonymous?: boolean;
  /** Changes `state` in place, or calls `refuse`. */
  run(state: S, input: Shape<E>, turn: Turn): void;
}

/** Gives the function with which a game with state `S` defines its commands. */
export const commandsFor =
  <S extends World>() =>
  <E extends Entries>(kind: CommandKind<S, E>): CommandKind<S, E> =>
    kind;

/** The union of the commands in a table of kinds. */
export type CommandOf<Kinds extends Record<string, { input: Entries }>> = {
  [Type in keyof Kinds]: { type: Type } & v.InferInput<v.ObjectSchema<Kinds[Type]["input"], undefined>>;
}[keyof Kinds];

/** A game, as the table runs it. */
export interface Rules<S extends World = World> {
  commands: Record<string, CommandKind<S>>;
  questions: Record<string, QuestionKind<S>>;
  /** The episode. Commands can be undone within it, and are refused once it has ended. */
  period(state: S): number;
  /** Commands that the state calls for. The executor runs them unasked, so each must remove its own cause. */
  due?(state: S): Command[];
  /** The ids of holders in a state that play must never reach, such as a negative balance. Undo avoids these. */
  breaches?(state: S): string[];
  /** The rows of the secrets that this player may know, in the same shape. They are sent to that player alone. */
  confides?(state: S, user: User): Record<string, object>;
  /**
   * The bytes that a sealed record is padded to, if the usual size would tell one outcome from another. It may depend
   * only on what is public, such as `open`, the number of changes that are not secret.
   */
  boxSize?(state: S, open: number): number;
  /** Drops what ended periods left behind. */
  prune?(state: S): void;
}
