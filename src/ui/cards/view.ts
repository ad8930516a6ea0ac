import * as v from "valibot";
import type { CardData } from "../../documents/message";
import { t } from "../../foundry/text";
import { overlap, valueAt, type Path } from "../../rules/engine/changes";
import { remembered } from "../../rules/engine/drafts";
import { askedIn } from "../../rules/engine/questions";
import { recordsOf } from "../../rules/engine/records";
import {
  canSee,
  findHolder,
  holderAt,
  holdersOf,
  pathOf,
  type CommandRecord,
  type World,
} from "../../rules/engine/world";
import type { Command } from "../../rules/engine/command";
import type { CardRow } from "../../table/cards";
import { undoButton } from "../log/view";
import type { AnyContext } from "../shared/context";
import { questionView } from "../shared/questions";
import type { AnyCard, CardContext } from "./card";

export type AnyCardContext = CardContext<unknown, object, World, Command>;

/** Null for a card that has been undone, or that cannot be read. */
export function cardContext(base: AnyContext, card: AnyCard, id: string, data: CardData, alias: string) {
  const { table, state, user } = base;
  const home = findHolder(state, data.holder);
  const stored = valueAt(home?.system, [data.collection, id]) as CardRow | undefined;
  const isCurrent = (row?: { period?: unknown } | null) => row?.period === table.rules.period(state);
  // A row of this episode that is not where it belongs was undone, though its card may not have heard.
  if (home && !stored && isCurrent(data.snapshot) && recordsOf(state).some(({ status }) => status === "undone"))
    return null;
  const read = stored ? { success: true, output: stored } : v.safeParse(card.schema, data.snapshot);
  if (!read.success || !canSee(user, (read.output as CardRow).audience)) return null;
  const isBoard = home === state.board;
  const speaker = { name: isBoard ? "" : (home?.name ?? alias), img: isBoard ? "" : (home?.img ?? "") };
  return { ...base, row: read.output, holder: isCurrent(stored) ? home : undefined, speaker } satisfies AnyCardContext;
}

/** The users' changes, oldest first, so that a card need look only at its own holder's. */
const changesByHolder = remembered((state: World) => {
  const byHolder = new Map<string, { path: Path; record: CommandRecord }[]>(holdersOf(state).map(({ id }) => [id, []]));
  for (const record of recordsOf(state).filter(({ origin }) => origin === "user"))
    for (const { path } of record.changes) byHolder.get(holderAt(state, path))?.push({ path, record });
  return byHolder;
});

/** What the frame adds under any card: its questions, and Undo for the last thing that was done to it. */
export function frameView(context: AnyCardContext, id: string, { collection, holder }: CardData) {
  const { state } = context;
  const path = [...pathOf(state, holder), "system", collection, id];
  const last = changesByHolder(state)
    .get(holder)
    ?.findLast((change) => overlap(change.path, path))?.record;
  return {
    questions: askedIn(state).flatMap((asked) => (asked.question.on === id && questionView(context, asked)) || []),
    undo: context.holder && last && undoButton(context, last, t("EA.Log.UndoButton")),
  };
}
