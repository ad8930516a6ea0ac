import { applyChanges } from "./apply";
import { overlap, reverse, type Change } from "./changes";
import type { Rules } from "./command";
import { acceptance, blankRecord, deciding, type Attempt, type Decision } from "./decide";
import { findRecord, hasBegun, recordPath, recordsOf } from "./records";
import { refuse, text, type Words } from "./text";
import { holderAt, secretsOf, type Box, type CommandRecord, type User, type World } from "./world";

/** The one command that every game has. */
export interface UndoCommand {
  type: "undo";
  command: string;
}

/** The inside of a record's box. */
export interface SealedPart {
  label: Words;
  changes: Change[];
}

/** Opens a record's box, or gives null without its key. */
export type Unseal = (box: Box) => SealedPart | null;

const standing = (record: CommandRecord) => record.status !== "undone" && record.origin !== "undo";

export const changesOf = (record: CommandRecord, unseal: Unseal) => [
  ...record.changes,
  ...((record.box && unseal(record.box)?.changes) ?? []),
];

const reversal = (records: CommandRecord[], unseal: Unseal) =>
  reverse(records.flatMap((record) => changesOf(record, unseal)));

/** `target` and every later command that cannot stand without it, oldest first. */
export function undoneWith<S extends World>(rules: Rules<S>, state: S, target: CommandRecord, unseal: Unseal) {
  const all = recordsOf(state);
  const later = all.slice(all.indexOf(target) + 1).filter(standing);
  const paths = (record: CommandRecord) => changesOf(record, unseal).map(({ path }) => path);
  const forced = new Set<CommandRecord>();
  const known = rules.breaches?.(state) ?? [];
  for (;;) {
    const chosen = [target];
    const written = paths(target);
    for (const record of later) {
      const depends =
        forced.has(record) ||
        // What fell due straight after a command goes with it, and falls due again if it still should.
        (record.origin === "automatic" && chosen.at(-1)?.order === record.order - 1) ||
        chosen.some(({ barrier }) => barrier) ||
        [...paths(record), ...record.reads].some((used) => written.some((path) => overlap(path, used)));
      if (!depends) continue;
      chosen.push(record);
      written.push(...paths(record));
    }
    // What was gained may have been spent since. The latest commands on that holder go too, until it adds up.
    const broken = rules.breaches?.(applyChanges(state, reversal(chosen, unseal))).filter((id) => !known.includes(id));
    const culprit = later.findLast(
      (record) => !chosen.includes(record) && paths(record).some((path) => broken?.includes(holderAt(state, path))),
    );
    if (!culprit) return chosen;
    forced.add(culprit);
  }
}

/** The newest command that this user gave and that still stands. */
export const latestBy = (state: World, user: User): CommandRecord | undefined =>
  recordsOf(state).findLast((record) => standing(record) && record.origin === "user" && record.audience.by === user.id);

/** Refuses what needs no look at other commands, which is cheap enough for every row of a log. */
export function assertUndoable<S extends World>(rules: Rules<S>, state: S, target: CommandRecord, user: User): void {
  if (!standing(target)) refuse("EA.Refusal.Undo.Already");
  if (target.origin === "automatic") refuse("EA.Refusal.Undo.Automatic");
  const now = rules.period(state);
  if (target.period !== now) {
    const last = recordsOf(state).findLast((record) => standing(record) && record.origin === "user");
    if (target !== last || !target.barrier || hasBegun(state, now)) refuse("EA.Refusal.Undo.Ended");
  }
  if (user.isHost) return;
  if (target !== latestBy(state, user)) refuse("EA.Refusal.Undo.NotLatest");
  if (target.final) refuse("EA.Refusal.Undo.Final");
}

export function decideUndo<S extends World>(
  rules: Rules<S>,
  state: S,
  { command }: UndoCommand,
  attempt: Attempt,
  unseal: Unseal,
): Decision<S> {
  return deciding(() => {
    const target = findRecord(state, command) ?? refuse("EA.Refusal.Undo.Unknown");
    assertUndoable(rules, state, target, attempt.user);
    const records = undoneWith(rules, state, target, unseal);
    if (!attempt.user.isHost && records.slice(1).some(({ origin }) => origin === "user"))
      refuse("EA.Refusal.Undo.Answered");
    if (records.some(({ box }) => box && !unseal(box))) {
      secretsOf(state);
      refuse("EA.Refusal.Locked");
    }

    // The tombstone keeps the id, so that a late retry does not run the command again.
    const tombstones = records.map((record) => ({
      path: recordPath(state, record),
      after: { ...record, status: "undone", changes: [], reads: [] },
    }));
    const next = applyChanges(state, [...reversal(records, unseal), ...tombstones]);
    const record = {
      ...blankRecord(rules, state, "undo", attempt),
      period: rules.period(next),
      label: text("EA.Log.Undo", { what: target.label }),
      origin: "undo" as const,
    };
    record.audience.whisper = target.audience.whisper;
    return { ...acceptance(rules, state, next), record, sealedLabel: false, rolled: [] };
  });
}
