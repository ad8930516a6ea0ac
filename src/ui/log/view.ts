import { t } from "../../foundry/text";
import { recordsOf } from "../../rules/engine/records";
import { refusalOf } from "../../rules/engine/text";
import { assertUndoable } from "../../rules/engine/undo";
import { canSee, type CommandRecord } from "../../rules/engine/world";
import { say } from "../../table/words";
import { offer, type Button } from "../shared/buttons";
import type { AnyContext } from "../shared/context";

/** What a command did, as far as this user may know. */
export function labelOf({ table, user }: Pick<AnyContext, "table" | "user">, record: CommandRecord): string {
  if (!canSee(user, record.audience)) return t("EA.Log.Private");
  return say((record.box && table.unseal(record.box)?.label) ?? record.label);
}

/** Null if this user cannot undo it. What else would go with it is worked out on the click. */
export function undoButton(context: AnyContext, record: CommandRecord, label?: string): Button | null {
  const { table, state, user } = context;
  if (refusalOf(() => assertUndoable(table.rules, state, record, user))) return null;
  const command = { type: "undo", command: record.id };
  const spoken = label ?? t("EA.Log.UndoThis", { what: labelOf(context, record) });
  const look = { iconOnly: !label, icon: "fa-rotate-left", tone: "quiet" } as const;
  // A player has one command at most that gets this far, so the whole trial is affordable. The Host has a log of them.
  if (!user.isHost) return offer(table, command, spoken, look);
  return { ...look, label: spoken, command: JSON.stringify(command), reason: "" };
}

const PAGE = 30;

/** Data for the `ea-log` partial: the commands that this user may see, newest first. */
export function logView(context: AnyContext<{ logLength?: number }>) {
  const { state, user, local } = context;
  const length = local.logLength ?? PAGE;
  const records = recordsOf(state).filter(({ origin, audience }) => origin === "user" && canSee(user, audience));
  return {
    entries: records
      .slice(-length)
      .reverse()
      .map((record) => ({
        label: labelOf(context, record),
        by: state.users[record.audience.by]?.name ?? "",
        undone: record.status === "undone",
        sealed: record.type === "sealed",
        undo: undoButton(context, record),
      })),
    more: records.length > length && JSON.stringify({ logLength: length + PAGE }),
  };
}
