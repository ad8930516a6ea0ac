/** What the roll dialogs of guests share. */
import { t } from "../../../foundry/text";
import { currentAudience } from "../../../table/audience";

/** Data for the `ea-choices` partial: buttons that each put their value in `local[name]`. */
export const choicesFor = (name: string, chosen: unknown, labels: Record<string, string>) =>
  Object.entries(labels).map(([value, label]) => ({
    label,
    pressed: value === chosen,
    set: JSON.stringify({ [name]: value }),
  }));

/** For a user whose roll mode is not public: a reminder, or a warning if this roll cannot follow it. */
export function privacyNote(canBePrivate = true): string {
  if (!currentAudience().whisper.length) return "";
  return t(canBePrivate ? "EA.Check.WillBePrivate" : "EA.Guests.AlwaysPublic");
}
