import { readItem } from "../../documents/read";
import { messageWriter, sourceOf, speakerFor } from "../../foundry/documents";
import { enrich, renderTemplate, t } from "../../foundry/text";
import { nameOf } from "../../rules/conflicts/name";
import { arc } from "../../table/arc";
import { currentAudience } from "../../table/audience";
import type { AnyItem } from "../../rules/state";
import { effectText } from "../effects/text";
import { effectsAt } from "../conflict/views";

/** Shows any Item in the chat, without its secret blocks. */
export async function postItem(item: Item.Implementation): Promise<unknown> {
  const { name, img, type, system } = sourceOf(item);
  const read = readItem(arc, item) as AnyItem | undefined;
  const conflict = read?.type === "conflict" ? read : undefined;
  const tier = conflict?.system.tier ?? 1;
  const content = await renderTemplate("systems/elimination-arc/templates/chat/item.hbs", {
    img,
    name: conflict ? nameOf(conflict) : name,
    kind: t(`TYPES.Item.${type}`),
    house: system.house,
    description: await enrich(typeof system.description === "string" ? system.description : ""),
    effects: conflict && effectsAt(conflict, tier).map((effect) => effectText(effect, tier)),
  });
  const { whisper } = currentAudience();
  return messageWriter().createDocuments([
    { content, whisper, ...(item.parent && { speaker: speakerFor(item.parent) }) },
  ]);
}
