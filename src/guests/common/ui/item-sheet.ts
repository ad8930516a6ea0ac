import { readItem } from "../../../documents/read";
import { enrich, t } from "../../../foundry/text";
import { refuse } from "../../../rules/engine/text";
import type { AnyScreen } from "../../../ui/shared/screen";
import type { Guest } from "../guest";

/** The sheet of a guest's simple Items. */
export const itemSheet = (guest: Guest): AnyScreen => ({
  game: guest,
  parts: {
    sheet: {
      template: "systems/elimination-arc/templates/guests/common/item.hbs",
      async view({ app }) {
        const document = app.document as Item.Implementation;
        const item = readItem(guest, document) ?? refuse("EA.Refusal.Damaged", { name: document.name });
        const { description = "" } = item.system as { description?: string };
        return { ...item, kind: t(`TYPES.Item.${item.type}`), description, enriched: await enrich(description) };
      },
    },
  },
});
