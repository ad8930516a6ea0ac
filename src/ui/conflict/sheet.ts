import { readItem } from "../../documents/read";
import { enrich, t } from "../../foundry/text";
import { ATTRIBUTES } from "../../rules/attributes";
import { nameOf } from "../../rules/conflicts/held";
import { refuse } from "../../rules/engine/text";
import type { Conflict } from "../../rules/state";
import { arc } from "../../table/arc";
import type { Screen } from "../shared/screen";
import { effectsGained, TIERS } from "./views";

export const conflictSheet: Screen = {
  game: arc,
  parts: {
    sheet: {
      template: "systems/elimination-arc/templates/conflict/sheet.hbs",
      async view({ app }) {
        const item = app.document as Item.Implementation;
        const conflict = (readItem(arc, item) ?? refuse("EA.Refusal.Damaged", { name: item.name })) as Conflict;
        const { system } = conflict;
        return {
          ...conflict,
          attributes: Object.fromEntries(ATTRIBUTES.map((each) => [each, t(`EA.Attribute.${each}`)])),
          description: await enrich(system.description),
          tiers: TIERS.map((tier) => ({
            label: t("EA.Conflict.Tier", { tier }),
            name: nameOf(conflict, tier),
            resolve: [0, system.tier2.resolve, system.tier3.resolve][tier - 1],
            effects: effectsGained(conflict, tier),
          })),
        };
      },
    },
  },
};
