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

/** A reminder for a user whose roll mode is not public. */
export const privacyNote = (): string => (currentAudience().whisper.length ? t("EA.Check.WillBePrivate") : "");
