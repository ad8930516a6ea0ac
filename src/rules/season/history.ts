/** The season at a glance: every contestant by every episode. */
import { remembered } from "../engine/drafts";
import type { State } from "../state";
import { FATES, filedSummaries, summaryOf, type Appearance, type Summary } from "./summary";

export interface Career {
  /** As they last appeared. */
  latest: Appearance;
  /** One for each episode, and undefined for those that they were not in. */
  episodes: (Appearance | undefined)[];
  /** Null while they are still in the running. */
  placing: number | null;
}

const isCrowning = ({ cast }: Summary) => cast.some(({ fate }) => fate === "winner");

/** The ended episodes and this one so far, and the cast from the winner down to the first to leave. */
export const historyOf = remembered((state: State): { episodes: Summary[]; careers: Career[] } => {
  const all = [...filedSummaries(state), summaryOf(state)];
  // The clock may run on after the crown, but the season does not.
  const episodes = all.slice(0, all.findLastIndex(isCrowning) + 1 || undefined);
  const latest = new Map(episodes.flatMap(({ cast }, at) => cast.map((row) => [row.id, { row, at }] as const)));

  const isSettled = ({ row, at }: { row: Appearance; at: number }) =>
    at < episodes.length - 1 || ["winner", "finalist", "out"].includes(row.fate);
  const tier = (entry: { row: Appearance; at: number }) => (isSettled(entry) ? FATES.indexOf(entry.row.fate) : -1);
  const rank = (entry: { row: Appearance; at: number }) => (isSettled(entry) ? entry.row.rank : 0);
  const sorted = [...latest.values()].sort(
    (a, b) => b.at - a.at || tier(a) - tier(b) || rank(a) - rank(b) || a.row.name.localeCompare(b.row.name),
  );
  return {
    episodes,
    careers: sorted.map((entry, at) => ({
      latest: entry.row,
      episodes: episodes.map(({ cast }) => cast.find(({ id }) => id === entry.row.id)),
      placing: !isSettled(entry) ? null : entry.row.fate === "finalist" ? entry.row.rank : at + 1,
    })),
  };
});
