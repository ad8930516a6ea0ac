/** What the roll dialogs of guests share. */
import { t } from "../../../foundry/text";
import type { Holder, User } from "../../../rules/engine/world";
import { currentAudience } from "../../../table/audience";
import { isBackstage } from "../rules/audience";
import type { GuestState } from "../rules/schema";

/** Data for the `ea-choices` partial: buttons that each put their value in `local[name]`. */
export const choicesFor = (name: string, chosen: unknown, labels: Record<string, string>) =>
  Object.entries(labels).map(([value, label]) => ({
    label,
    pressed: value === chosen,
    set: JSON.stringify({ [name]: value }),
  }));

/**
 * Says who will see a roll between `parties`, unless that is simply everyone. A "contest" is answered by someone, or is
 * the answer. Of the rest, a "private" one cannot be blind.
 */
export function privacyNote(
  { state, user }: { state: GuestState; user: User },
  parties: Holder[],
  kind: "contest" | "private" | "blind",
): string {
  const { whisper, blind } = currentAudience();
  if (isBackstage(state, user, parties)) return t("EA.Guests.Backstage");
  if (!whisper.length) return "";
  if (kind === "contest") return t("EA.Guests.Contest");
  return t(blind && kind === "blind" && !user.isHost ? "EA.Check.WillBeBlind" : "EA.Check.WillBePrivate");
}
