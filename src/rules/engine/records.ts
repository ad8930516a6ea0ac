import { produce } from "immer";
import { applyChanges } from "./apply";
import type { Path } from "./changes";
import type { Rules } from "./command";
import { remembered } from "./drafts";
import { askedIn, promptOf } from "./questions";
import { remove, removeWhere } from "./schema";
import { holdersOf, pathOf, type Box, type CommandRecord, type Holder, type World } from "./world";

const trusted = new WeakMap<object, CommandRecord[]>();

/**
 * A holder's records. Players can write to their own Actors, so a record there counts only while it changes nothing
 * else. That also leaves out records that came along with a copy or an import.
 */
export function recordsOn(state: World, { id, system: { log } }: Holder): CommandRecord[] {
  let records = trusted.get(log);
  if (!records) {
    const staysHome = ({ changes, box }: CommandRecord) =>
      !box && changes.every(({ path }) => path.length > 2 && path[0] === "actors" && path[1] === id);
    records = Object.values(log).filter(
      (record) => record.holder === id && (id === state.board.id || staysHome(record)),
    );
    if (Object.isFrozen(log)) trusted.set(log, records);
  }
  return records;
}

/** Every record, oldest first. */
export const recordsOf = remembered((state: World): CommandRecord[] =>
  holdersOf(state)
    .flatMap((holder) => recordsOn(state, holder))
    .sort((a, b) => a.order - b.order || a.id.localeCompare(b.id)),
);

/** The tab is part of the key, so that two executors who both ran one request leave two records to be noticed. */
export const recordPath = (state: World, { holder, id, tab }: CommandRecord): Path => [
  ...pathOf(state, holder),
  "system",
  "log",
  `${id}-${tab}`,
];

export const findRecord = (state: World, id: string): CommandRecord | undefined =>
  recordsOf(state).findLast((record) => record.id === id);

export const nextOrder = (state: World): number => (recordsOf(state).at(-1)?.order ?? 0) + 1;

export const unfinished = (state: World): CommandRecord[] =>
  recordsOf(state).filter(({ status }) => status === "pending");

/** A command counts from the moment that it is recorded, so nobody ever sees half of one. */
export const withUnfinished = <S extends World>(state: S): S =>
  applyChanges(
    state,
    unfinished(state).flatMap(({ changes }) => changes),
  );

/** Whether a user has done something in this period, after which the last one can no longer be reopened. */
export const hasBegun = (state: World, period: number): boolean =>
  recordsOf(state).some((record) => record.period === period && record.origin === "user");

/** The state without what ended periods left behind. Open questions stay, and so does what cannot be unsealed. */
export function pruned<S extends World>(rules: Rules<S>, state: S, canOpen: (box: Box) => boolean): S {
  const now = rules.period(state);
  const stale = (record: CommandRecord) =>
    record.period < now && record.status !== "pending" && (!record.box || canOpen(record.box));
  if (!recordsOf(state).some(stale) || !hasBegun(state, now)) return state;
  return produce(state, (draft) => {
    for (const { system } of holdersOf(draft)) {
      removeWhere(system.log, stale);
      removeWhere(system.notes, ({ period }) => period < now);
    }
    for (const asked of askedIn(draft))
      if (asked.question.period < now && (asked.question.answer || !promptOf(rules.questions, draft as S, asked)))
        remove((asked.sealed && draft.secrets ? draft.secrets : asked.holder.system).questions, asked.question.id);
    rules.prune?.(draft as S);
  });
}
