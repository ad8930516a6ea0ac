import { notify } from "../../foundry/system";
import type { Command } from "../../rules/engine/command";
import type { UndoCommand } from "../../rules/engine/undo";
import type { World } from "../../rules/engine/world";
import type { Result } from "../../table/request";
import type { Table } from "../../table/table";
import { say } from "../../table/words";

/** Tells the user why a command was refused, if it was. */
export function reported(result: Result): Result {
  if (!result.ok) notify("warn", say(result.reason));
  return result;
}

/** Gives a command on a user's behalf. */
export const give = async <S extends World, C extends Command>(table: Table<S, C>, command: NoInfer<C | UndoCommand>) =>
  reported(await table.run(command));
