import { produce } from "immer";
import * as v from "valibot";
import { diff, type Change, type Path } from "./changes";
import type { Command, CommandKind, RollOptions, Rules, Turn } from "./command";
import { nextOrder } from "./records";
import { find } from "./schema";
import { Refusal, refuse, text, type Text, type Words } from "./text";
import { Deferred, holderOf, owns, type Audience, type CommandRecord, type User, type World } from "./world";

export type DiceWanted = Required<Omit<RollOptions, "card">> & { count: number };

/** Everything about one try of a command that is not in the state. */
export interface Attempt {
  /** 16 letters and digits. */
  id: string;
  user: User;
  audience: Audience;
  /** True when the executor runs what is due. */
  automatic?: boolean;
  /** The faces for the command's next roll. */
  dice(wanted: DiceWanted): number[];
  /** See `Turn.permitted`. */
  permitted?(): void;
}

export interface Accepted<S extends World = World> {
  outcome: "accepted";
  next: S;
  changes: Change[];
  record: Pick<CommandRecord, "id" | "order" | "period" | "type" | "label" | "audience" | "reads" | "origin"> &
    Pick<CommandRecord, "final" | "barrier">;
  sealedLabel: boolean;
  boxSize?: number;
  /** The dice that the table saw rolled. */
  rolled: { sides: number; faces: number[]; card?: string }[];
}

export type Decision<S extends World = World> =
  Accepted<S> | { outcome: "refused"; reason: Text } | { outcome: "deferred" };

function permit(state: World, by: CommandKind<World>["by"], actor: unknown, { user, automatic }: Attempt): void {
  if (by === "table" && !automatic) refuse("EA.Refusal.Automatic");
  if (by === "host" && !user.isHost) refuse("EA.Refusal.HostOnly");
  if (by !== "owner") return;
  const holder = holderOf(state, String(actor));
  if (!owns(user, holder)) refuse("EA.Refusal.NotOwner", { name: holder.name });
}

/** Turns what the rules throw into a decision. */
export function deciding<S extends World>(work: () => Accepted<S>): Decision<S> {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return { outcome: "refused", reason: error.reason };
    if (error instanceof Deferred) return { outcome: "deferred" };
    throw error;
  }
}

/** The record of a command that has done nothing yet. */
export const blankRecord = <S extends World>(rules: Rules<S>, state: S, type: string, attempt: Attempt) =>
  ({
    id: attempt.id,
    order: nextOrder(state),
    period: rules.period(state),
    type,
    label: text("EA.Log.Unnamed", { type }) as Words,
    audience: { by: attempt.user.id, whisper: [] as string[], blind: false as boolean },
    reads: [] as Path[],
    origin: attempt.automatic ? "automatic" : "user",
    final: false as boolean,
    barrier: false as boolean,
  }) satisfies Accepted["record"];

export function acceptance<S extends World>(rules: Rules<S>, state: S, next: S) {
  const changes = diff(state, next);
  const boxSize = rules.boxSize?.(state, changes.filter(({ path }) => path[0] !== "secrets").length);
  return { outcome: "accepted" as const, next, changes, boxSize };
}

/** What a command would change, or why it is refused. The state is left as it is. */
export function decide<S extends World>(rules: Rules<S>, state: S, command: Command, attempt: Attempt): Decision<S> {
  return deciding(() => {
    const kind = find(rules.commands, command.type) ?? refuse("EA.Refusal.UnknownCommand", { type: command.type });
    permit(state, kind.by, command.actor, attempt);
    const input = v.safeParse(v.object(kind.input), command);
    if (!input.success)
      refuse("EA.Refusal.Malformed", { type: command.type, field: v.getDotPath(input.issues[0]) ?? "" });

    const record = blankRecord(rules, state, command.type, attempt);
    if (kind.anonymous) record.audience.by = "";
    const rolled: Accepted["rolled"] = [];
    let sealedLabel = false;
    let made = 0;
    const newId = () => attempt.id.slice(-12) + String(made++).padStart(4, "x");
    const turn: Turn = {
      user: attempt.user,
      audience: attempt.audience,
      everyone: record.audience,
      newId,
      stamp: () => ({ id: newId(), order: record.order + made / 10_000, period: record.period }),
      roll(count, { sides = 6, sealed = false, quiet = false, card } = {}) {
        record.final ||= !quiet;
        const faces = count > 0 ? attempt.dice({ count, sides, sealed, quiet }) : [];
        if (faces.length && !sealed && !quiet) rolled.push({ sides, faces: [...faces], card });
        return faces;
      },
      log(label, { sealed = false, audience } = {}) {
        record.label = label;
        sealedLabel = sealed;
        // The audience's own author goes on reading the entry, though another user gave this command.
        if (audience?.whisper.length)
          record.audience = { ...record.audience, whisper: [...new Set([...audience.whisper, audience.by])] };
      },
      reliesOn: (path) => void record.reads.push(path),
      permitted: () => attempt.permitted?.(),
      reveals: () => void (record.final = true),
      barrier: () => void (record.barrier = true),
    };

    const next = produce(state, (draft) => {
      kind.run(draft as S, input.output, turn);
      // The label may hold pieces of the draft, which cannot be read once it is finished.
      record.label = JSON.parse(JSON.stringify(record.label)) as Words;
    });
    return { ...acceptance(rules, state, next), record, sealedLabel, rolled };
  });
}
