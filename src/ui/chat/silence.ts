import { readItem } from "../../documents/read";
import { amend } from "../../foundry/documents";
import { notify, world } from "../../foundry/system";
import { t } from "../../foundry/text";
import { nameOf } from "../../rules/conflicts/name";
import type { AnyItem } from "../../rules/state";
import { arc } from "../../table/arc";

function silencerOf(actor: Actor.Implementation): string | undefined {
  for (const document of actor.items) {
    const item = readItem(arc, document) as AnyItem | undefined;
    if (item?.type !== "conflict") continue;
    const { effects, tier } = item.system;
    if (effects.some(({ kind, fromTier, toTier }) => kind === "silenced" && fromTier <= tier && tier <= toTier))
      return nameOf(item);
  }
  return undefined;
}

/** Turns a silenced contestant's in-character speech into a note that only its author sees, so the text is kept. */
export function holdBackSpeech(message: ChatMessage.Implementation): void {
  const { user, users } = world();
  const actor = message.speakerActor;
  const others = message.whisper.filter((id) => id !== user.id && !users.get(String(id))?.isGM);
  const isPrivate = message.whisper.length > 0 && others.length <= 1;
  if (message.style !== CONST.CHAT_MESSAGE_STYLES.IC || !actor || isPrivate) return;
  const conflict = silencerOf(actor);
  if (!conflict) return;
  const reason = t("EA.Chat.Silenced", { name: actor.name, conflict });
  amend(message, {
    whisper: [user.id],
    style: CONST.CHAT_MESSAGE_STYLES.OTHER,
    flavor: foundry.utils.escapeHTML(reason),
  });
  notify("warn", reason);
}
