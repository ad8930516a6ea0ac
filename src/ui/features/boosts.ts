/** The features that are offered in the roll dialog. */
import { percent, t } from "../../foundry/text";
import type { Setup } from "../../rules/check/modifiers";
import { oddsFor } from "../../rules/check/result";
import { abilityName } from "../../rules/effects/abilities";
import { boostId, boostModifiers, boostsFor } from "../../rules/effects/before-roll";
import type { Text } from "../../rules/engine/text";
import type { Contestant, State } from "../../rules/state";
import { say } from "../../table/words";
import { modifierText } from "../check/views";
import { actionText, priceText } from "../effects/action-text";

interface Roll {
  setup: Setup;
  /** The features that are ticked. */
  chosen: string[];
  /** Why the roll would be refused with these features, or null. */
  refusalWith(features: string[]): Text | null;
}

/** Data for the `ea-boosts` partial. */
export function boostsView(state: State, actor: Contestant, roll: Roll) {
  const { setup, chosen } = roll;
  return boostsFor(state, actor, setup.attribute).map((boost) => {
    const id = boostId(boost);
    const ticked = chosen.includes(id);
    const toggled = ticked ? chosen.filter((each) => each !== id) : [...chosen, id];
    const refusal = ticked || roll.refusalWith(chosen) ? null : roll.refusalWith(toggled);
    const modifiers = boostModifiers(actor, boost);
    const effect = (modifiers.length ? modifiers.map(modifierText) : boost.effect.does.map(actionText)).join(", ");
    const chance = (each: Setup) => percent(oddsFor(each, 0).success);
    const odds = () =>
      t("EA.Feature.Odds", {
        effect,
        from: chance(setup),
        to: chance({ ...setup, modifiers: [...setup.modifiers, ...modifiers] }),
      });
    return {
      label: say(abilityName(boost)),
      price: priceText(boost.effect),
      ticked,
      refused: !!refusal,
      set: JSON.stringify({ features: toggled }),
      note: refusal ? say(refusal) : ticked || setup.difficulty === null ? effect : odds(),
    };
  });
}
