/**
 * At a hand-over, the old executor's last write can land after the new one has begun. Both then decided without seeing
 * the other, and each may have spent the last die. Two records with one order give that away.
 */
import { applyChanges } from "./apply";
import { reverse, valueAt, type Change } from "./changes";
import type { Rules } from "./command";
import { recordPath, recordsOf } from "./records";
import { changesOf, type Unseal } from "./undo";
import type { CommandRecord, World } from "./world";

/**
 * The record that has to give way, if any. One that ties with a later term's came late, and its sender was never told
 * that it had worked. Within one term the named executor, `tab`, prevails. Players with no Host tie all the time,
 * harmlessly, so any other tie counts only if it overspent.
 */
export function lateRecord<S extends World>(rules: Rules<S>, state: S, tab: string | null): CommandRecord | undefined {
  const records = recordsOf(state).filter(({ status }) => status !== "undone");
  const tied = records.filter(({ order }, at) => records[at - 1]?.order === order || records[at + 1]?.order === order);
  const losesTo = (record: CommandRecord, rival: CommandRecord) => {
    if (rival.term !== record.term) return rival.term > record.term;
    if (rival.tab === tab || record.tab === tab) return record.tab !== tab;
    return rival.holder === record.holder && rules.breaches?.(state).includes(record.holder);
  };
  return tied.findLast((record) =>
    tied.some((rival) => rival !== record && rival.order === record.order && losesTo(record, rival)),
  );
}

/** The tombstones that a late write has marked as done, perhaps from a tab that then closed without a word. */
export const lostTombstones = (state: World): Change[] =>
  recordsOf(state)
    .flatMap(({ origin, changes }) => (origin === "undo" ? changes : []))
    .filter(({ path, after }) => path.at(-3) === "log" && after === "undone" && valueAt(state, path) === "done");

/** The state with every command from `order` on written again, over whatever a late write left. */
export function replayed<S extends World>(state: S, order: number, unseal: Unseal): S {
  const records = recordsOf(state).filter((record) => record.order >= order);
  return applyChanges(state, [
    ...records.flatMap((record) => (record.status === "undone" ? [] : changesOf(record, unseal))),
    // Creating an Actor again would empty its log.
    ...records.map((record) => ({ path: recordPath(state, record), after: record })),
  ]);
}

/** The state as if a late record had never landed. It leaves no tombstone, so its request can be decided afresh. */
export function voided<S extends World>(state: S, late: CommandRecord, unseal: Unseal): S {
  const without = applyChanges(state, [...reverse(changesOf(late, unseal)), { path: recordPath(state, late) }]);
  return replayed(without, late.order, unseal);
}
