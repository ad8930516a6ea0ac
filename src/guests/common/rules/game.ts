/** The rules that every guest game has: sessions, blind rolls, and the link to a contestant. */
import * as v from "valibot";
import type { CommandKind, CommandOf, Rules, Turn } from "../../../rules/engine/command";
import { announce } from "../../../rules/engine/notes";
import { questionCommands } from "../../../rules/engine/questions";
import { id, removeWhere } from "../../../rules/engine/schema";
import { refuse, text, type Words } from "../../../rules/engine/text";
import { holdersOf } from "../../../rules/engine/world";
import { logChange } from "./audience";
import { revealAll, revealCommand, type Rolls } from "./blind";
import { actorIn } from "./input";
import type { GuestState } from "./schema";

export interface GuestRules<S extends GuestState = GuestState> extends Rules<S> {
  /** Whether a character is dead or defeated, which the Host may take as their contestant's elimination. */
  isOut(state: S, actor: S["actors"][string]): boolean;
  /** What a character has left, for their token's bar. Null where this machine may not know it. */
  barOf(state: S, actor: S["actors"][string]): { value: number; max: number } | null;
}

interface OwnRules<S extends GuestState> extends Omit<GuestRules<S>, "period"> {
  /** The maps in `system` whose rows go once their session is over, such as rolls. */
  fleeting: string[];
  /** The rolls that can be made blind. */
  rolls: Rolls<S>[];
  /** What else the end of a session does. It returns the lines for the card. */
  endSession?(state: S, turn: Turn): Words[];
}

const linkInput = { actor: id, contestant: v.union([v.literal(""), id]) };

function commonCommands<S extends GuestState>(own: OwnRules<S>) {
  const endSession: CommandKind<S, Record<never, never>> = {
    by: "host",
    input: {},
    run(state, _, turn) {
      const { board } = state;
      revealAll(own.rolls, state, turn);
      const lines = own.endSession?.(state, turn) ?? [];
      const title = text("EA.Guests.Ended", { session: board.system.session++ });
      turn.barrier();
      turn.log(title);
      announce(board, turn, { title, lines });
    },
  };
  const linkContestant: CommandKind<S, typeof linkInput> = {
    by: "host",
    input: linkInput,
    run(state, { contestant, ...input }, turn) {
      const actor = actorIn(state, input.actor);
      const { name, system } = actor;
      if (system.contestant === contestant) refuse("EA.Refusal.NoChange");
      system.contestant = contestant;
      logChange(state, actor, turn, text(contestant ? "EA.Guests.Linked" : "EA.Guests.Unlinked", { name }));
    },
  };
  return { ...questionCommands(own.questions), endSession, linkContestant, reveal: revealCommand(own.rolls) };
}

/** The commands that `guestRules` adds to a game's own. */
export type CommonCommand = CommandOf<ReturnType<typeof commonCommands>>;

type Rows = Record<string, Record<string, { period: number }> | undefined>;

export const guestRules = <S extends GuestState>(own: OwnRules<S>): GuestRules<S> => ({
  // One result has more to record than another, which the size of a sealed record must not tell.
  boxSize: () => 2048,
  ...own,
  commands: { ...commonCommands(own), ...own.commands },
  period: ({ board }) => board.system.session,
  prune(state) {
    own.prune?.(state);
    const isPast = ({ period }: { period: number }) => period < state.board.system.session;
    removeWhere(state.secrets?.blinds ?? {}, isPast);
    for (const { system } of holdersOf(state))
      for (const name of [...own.fleeting, "blinds"]) removeWhere((system as Rows)[name] ?? {}, isPast);
  },
});
