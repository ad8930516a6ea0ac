import * as v from "valibot";
import { asMessage, MessageBase } from "../foundry/bases";
import { sourceOf } from "../foundry/documents";
import { world, type Data } from "../foundry/system";
import { t } from "../foundry/text";
import { line, maybe } from "../rules/engine/schema";
import { isOn } from "./stored-game";

export const CARD_TYPE = "card";

/**
 * A card points at a row of a game's state: the one in `collection` of `holder` that has the message's id. It is drawn
 * from that row while there is one, and from `snapshot` once the row has been pruned or its Actor deleted.
 */
export const cardSchema = v.object({
  game: line(),
  collection: line(),
  holder: line(),
  /** Null once undone. */
  snapshot: maybe(v.record(v.string(), v.unknown())),
});
export type CardData = v.InferOutput<typeof cardSchema>;

type Painter = (message: ChatMessage.Implementation, into: HTMLElement) => Promise<void>;

export class ArcMessage extends MessageBase {
  /** Set at start-up by the screens, which this layer cannot import. */
  static paint: Painter | undefined;

  /** Foundry shows others a placeholder for a private roll. Ours show nothing. */
  override get visible(): boolean {
    if (this.type !== CARD_TYPE) return super.visible;
    return !this.whisper.length || this.isAuthor || this.whisper.includes(world().user.id);
  }

  override async renderHTML(options?: Data): Promise<HTMLElement> {
    const html = await super.renderHTML(options);
    const content = html.querySelector<HTMLElement>(".message-content");
    if (this.type !== CARD_TYPE || !content || !this.visible || !this.isContentVisible) return html;
    const message = asMessage(this);
    try {
      if (isOn(String(sourceOf(message).system.game))) await ArcMessage.paint?.(message, content);
      else content.textContent = t("EA.Refusal.GameOff");
    } catch (error) {
      // Foundry draws its log in batches, so one card that fails must not take the other messages with it.
      console.error(error);
      content.textContent = t("EA.Chat.NotDrawn");
    }
    return html;
  }
}
