import type { Turn } from "./command";
import { copyOf, type Holder, type Note } from "./world";

/** Tells the table something, on a card in `holder`'s name. Lines added to the note later show on the same card. */
export function announce(
  holder: Holder,
  turn: Turn,
  { title, img = "", lines = [], audience = turn.everyone }: Pick<Note, "title"> & Partial<Note>,
): Note {
  const note = { ...turn.stamp(), title, img, lines, audience: copyOf(audience) };
  return (holder.system.notes[note.id] = note);
}
