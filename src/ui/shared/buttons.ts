/** Data for the `ea-button` partial: a button that gives a command, enabled by the code that would accept it. */
import type { Command } from "../../rules/engine/command";
import type { UndoCommand } from "../../rules/engine/undo";
import type { World } from "../../rules/engine/world";
import type { Table } from "../../table/table";
import { say } from "../../table/words";

export interface Look {
  /** A Font Awesome name, such as `fa-rotate-left`. */
  icon?: string;
  /** Shows the icon alone. The label is still spoken. */
  iconOnly?: boolean;
  price?: string;
  tone?: "primary" | "danger" | "quiet";
}

export interface Button extends Look {
  label: string;
  command: string;
  /** Why it cannot be used now. */
  reason: string;
}

/** Nothing is redrawn when the roll mode changes, so what only the mode stands in the way of is refused on the click. */
function refusalFor<S extends World, C extends Command>(table: Table<S, C>, command: C | UndoCommand) {
  const refusal = table.refusal(command);
  return refusal?.key.startsWith("EA.Refusal.Mode.") ? null : refusal;
}

/** A button that is always shown, and says why when it cannot be used. */
export function button<S extends World, C extends Command>(
  table: Table<S, C>,
  command: NoInfer<C | UndoCommand>,
  label: string,
  look: Look = {},
): Button {
  const refusal = refusalFor(table, command);
  return { ...look, label, command: JSON.stringify(command), reason: refusal ? say(refusal) : "" };
}

/** A button that is shown only to someone who can use it. If just the Host is missing, it stays, and says so. */
export function offer<S extends World, C extends Command>(
  table: Table<S, C>,
  command: NoInfer<C | UndoCommand>,
  label: string,
  look: Look = {},
): Button | null {
  const refusal = refusalFor(table, command);
  if (refusal && refusal.key !== "EA.Refusal.NoHost") return null;
  return { ...look, label, command: JSON.stringify(command), reason: refusal ? say(refusal) : "" };
}
