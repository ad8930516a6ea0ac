/**
 * At a hand-over, the old executor's last write can land after the new one has begun. Both then decided without seeing
 * the other, and each may have spent the last die. Two records with one order give that away.
 */
import { applyChanges, reverse } from "./changes";
import type { Rules } from "./command";
import { recordPath, recordsOf } from "./records";
import { changesOf, type Unseal } from "./undo";
import type { CommandRecord, World } from "./world";

/**
 * The record that has to give way, if any. `tab` is the named executor's. A record that ties with one of its own, or
 * with one of a later term, came late, and its sender was never told that it had worked. Players with no Host tie all
 * the time, harmlessly, so any other tie counts only if it overspent.
 */
export function lateRecord<S extends World>(rules: Rules<S>, state: S, tab: string | null): CommandRecord | undefined {
  const records = recordsOf(state).filter(({ status }) => status !== "undone");
  const tied = records.filter(({ order }, at) => records[at - 1]?.order === order || records[at + 1]?.order === order);
  const rivalsOf = (record: CommandRecord) => tied.filter((each) => each !== record && each.order === record.order);
  return tied.findLast(
    (record) =>
      record.tab !== tab &&
      rivalsOf(record).some(
        (rival) =>
          rival.tab === tab ||
          rival.term > record.term ||
          (rival.term === record.term &&
            rival.holder === record.holder &&
            rules.breaches?.(state).includes(record.holder)),
      ),
  );
}

/** The state with every command from `order` on written again, over whatever a late write left. */
export const replayed = <S extends World>(state: S, order: number, unseal: Unseal): S =>
  applyChanges(
    state,
    recordsOf(state).flatMap((record) =>
      record.order >= order && record.status !== "undone" ? changesOf(record, unseal) : [],
    ),
  );

/** The state as if a late record had never landed. It leaves no tombstone, so its request can be decided afresh. */
export function voided<S extends World>(state: S, late: CommandRecord, unseal: Unseal): S {
  const without = applyChanges(state, [...reverse(changesOf(late, unseal)), { path: recordPath(state, late) }]);
  return replayed(without, late.order, unseal);
}
