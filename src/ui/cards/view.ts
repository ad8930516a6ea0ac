import * as v from "valibot";
import type { CardData } from "../../documents/message";
import { t } from "../../foundry/text";
import { overlap, valueAt } from "../../rules/engine/changes";
import { askedIn } from "../../rules/engine/questions";
import { recordsOf } from "../../rules/engine/records";
import { canSee, findHolder, pathOf, type World } from "../../rules/engine/world";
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

/** What the frame adds under any card: its questions, and Undo for the last thing that was done to it. */
export function frameView(context: AnyCardContext, id: string, { collection, holder }: CardData) {
  const { state } = context;
  const path = [...pathOf(state, holder), "system", collection, id];
  const last = recordsOf(state).findLast(
    ({ origin, changes }) => origin === "user" && changes.some((change) => overlap(change.path, path)),
  );
  return {
    questions: askedIn(state).flatMap((asked) => (asked.question.on === id && questionView(context, asked)) || []),
    undo: context.holder && last && undoButton(context, last, t("EA.Log.UndoButton")),
  };
}
