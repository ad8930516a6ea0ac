import { t } from "../../foundry/text";
import { isHit, resultWith } from "../../rules/check/result";
import { freePoolSchema, type FreePool } from "../../rules/check/schema";
import type { Card } from "../cards/card";
import { dieView, outcomeView } from "./views";

export const poolCard: Card<FreePool> = {
  schema: freePoolSchema,
  template: "systems/elimination-arc/templates/check/pool-card.hbs",
  view({ state, row: { id, pool, difficulty, audience, dice: open } }) {
    const dice = audience.blind ? state.secrets?.dice[id] : open;
    const terms = { modifiers: [], circumstances: [], difficulty, criticalsBeatAny: state.settings.criticalsBeatAny };
    const result = dice && resultWith({ ...terms, attribute: "physical", base: pool }, pool, dice.filter(isHit).length);
    return {
      pool: t("EA.Check.Dice", { count: pool }),
      difficulty,
      dice: dice?.map(dieView),
      outcome: result && { ...outcomeView(result, difficulty), ...(difficulty === null && { label: "" }) },
    };
  },
};
