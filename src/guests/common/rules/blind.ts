/**
 * Blind rolls. One is paid for and rolled at once, by the executor. Its row is sealed, and whatever follows from its
 * dice waits for the reveal, so that everything a player is sent is the same for any result.
 */
import * as v from "valibot";
import type { CommandKind, Turn } from "../../../rules/engine/command";
import { find, id, inOrder, remove } from "../../../rules/engine/schema";
import { refuse, text, type Words } from "../../../rules/engine/text";
import { copyOf, secretsOf, type Audience } from "../../../rules/engine/world";
import type { Shown } from "./audience";
import { actorIn } from "./input";
import type { GuestState } from "./schema";

/** A collection of a character's whose rows are rolls. List it in `guestRules`, so that it can be revealed. */
export interface Rolls<S extends GuestState, Row extends Shown = Shown> {
  collection: string;
  schema: v.GenericSchema<unknown, Row>;
  /** What follows from the dice. It may run long after them, so it passes over what has gone, and never refuses. */
  conclude?(state: S, actor: S["actors"][string], row: Row, turn: Turn): void;
}

/** The turn with which to roll the dice that this audience sees. */
export const rollingFor = (turn: Turn, { blind }: Audience): Turn =>
  blind ? { ...turn, roll: (count, options) => turn.roll(count, { ...options, sealed: true }) } : turn;

function lay<S extends GuestState>(kind: Rolls<S>, state: S, actor: S["actors"][string], row: Shown, turn: Turn) {
  Object.assign((actor.system as Record<string, unknown>)[kind.collection] as object, { [row.id]: row });
  kind.conclude?.(state, actor, row, turn);
}

/** Stores a roll and concludes it, or seals it. Call it last: it replaces a blind roll's log entry with `title`. */
export function fileRoll<S extends GuestState, Row extends Shown>(
  kind: Rolls<S, Row>,
  state: S,
  actor: S["actors"][string],
  { row, title }: { row: Row; title: Words },
  turn: Turn,
): void {
  const { audience } = row;
  if (!audience.blind) return lay(kind, state, actor, row, turn);
  const stamp = turn.stamp();
  const sealed = copyOf<Shown>({ ...row, audience: { ...audience, blind: false } });
  secretsOf(state).blinds[stamp.id] = { ...stamp, actor: actor.id, collection: kind.collection, row: { ...sealed } };
  actor.system.blinds[stamp.id] = copyOf({ ...stamp, audience, title, revealed: false });
  turn.log(text("EA.Guests.Blind.Rolled", { name: actor.name, title }), { audience });
}

function reveal<S extends GuestState>(kinds: Rolls<S>[], state: S, blindId: string, turn: Turn): void {
  const { blinds } = secretsOf(state);
  const sealed = find(blinds, blindId) ?? refuse("EA.Refusal.Locked");
  const kind = kinds.find(({ collection }) => collection === sealed.collection);
  const actor = find(state.actors, sealed.actor) as S["actors"][string] | undefined;
  const row = kind && v.safeParse(kind.schema, copyOf(sealed.row));
  remove(blinds, blindId);
  if (!kind || !actor || !row?.success) return;
  const blind = find(actor.system.blinds, blindId);
  if (blind) blind.revealed = true;
  lay(kind, state, actor, row.output, { ...turn, log: () => undefined });
}

/** So that no consequence is lost with the session. */
export function revealAll<S extends GuestState>(kinds: Rolls<S>[], state: S, turn: Turn): void {
  for (const sealed of inOrder(state.secrets?.blinds ?? {}))
    if (sealed.period === state.board.system.session) reveal(kinds, state, sealed.id, turn);
}

const revealInput = { actor: id, blind: id };

export const revealCommand = <S extends GuestState>(kinds: Rolls<S>[]): CommandKind<S, typeof revealInput> => ({
  by: "host",
  input: revealInput,
  run(state, input, turn) {
    const { name, system } = actorIn(state, input.actor);
    const blind = find(system.blinds, input.blind);
    if (!blind || blind.revealed || blind.period !== state.board.system.session) refuse("EA.Guests.Blind.Gone");
    reveal(kinds, state, blind.id, turn);
    turn.log(text("EA.Guests.Blind.Log", { name, title: blind.title }), { audience: blind.audience });
  },
});
