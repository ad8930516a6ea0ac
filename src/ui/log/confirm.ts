import { t } from "../../foundry/text";
import type { Command } from "../../rules/engine/command";
import { findRecord } from "../../rules/engine/records";
import { undoneWith, type UndoCommand } from "../../rules/engine/undo";
import type { World } from "../../rules/engine/world";
import type { Table } from "../../table/table";
import type { Screen } from "../shared/screen";
import { openWindow } from "../shared/windows";
import { labelOf } from "./view";

function goingWith(table: Table, { command }: UndoCommand) {
  const target = findRecord(table.state, command);
  if (!target || target.status === "undone") return [];
  return undoneWith(table.rules, table.state, target, table.unseal).filter(({ origin }) => origin === "user");
}

/** If an undo would take other commands with it, shows them and returns true: the window then gives the command. */
export async function confirmUndo(table: Table, undo: UndoCommand): Promise<boolean> {
  if (goingWith(table, undo).length < 2 || table.refusal(undo)) return false;
  const screen: Screen<object, World, Command> = {
    game: table.game,
    isOver: () => !goingWith(table, undo).length,
    parts: {
      confirm: {
        template: "systems/elimination-arc/templates/log/confirm.hbs",
        view(context) {
          const [target, ...others] = goingWith(table, undo).map((record) => labelOf(context, record));
          return {
            target,
            others,
            command: JSON.stringify(undo),
            label: t("EA.Log.UndoAll", { count: others.length + 1 }),
          };
        },
      },
    },
  };
  await openWindow(screen, { id: "undo", title: "EA.Log.UndoButton", icon: "fa-rotate-left", width: 420 }, {});
  return true;
}
