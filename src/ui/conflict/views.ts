import { t } from "../../foundry/text";
import { nameOf } from "../../rules/conflicts/name";
import type { StepOption } from "../../rules/conflicts/steps";
import { amountAt, holdsAt } from "../../rules/effects/active";
import type { Effect } from "../../rules/effects/schema";
import type { Conflict } from "../../rules/state";
import { effectText } from "../effects/text";

export const TIERS = [1, 2, 3];

/** The effects at a tier. Like modifiers are added into one, as they are on a check. */
export function effectsAt({ system }: Conflict, tier: number): Effect[] {
  const effects = new Map<unknown, Effect>();
  for (const effect of system.effects.filter((each) => holdsAt(each, tier))) {
    if (!("perTier" in effect && "circumstance" in effect)) {
      effects.set(effect, effect);
      continue;
    }
    const like = [effect.kind, effect.attribute, effect.circumstance].join();
    const earlier = effects.get(like) as typeof effect | undefined;
    effects.set(like, { ...effect, perTier: false, amount: amountAt(effect, tier) + (earlier?.amount ?? 0) });
  }
  return [...effects.values()];
}

/** What is new or worse at a tier. */
export function effectsGained(conflict: Conflict, tier: number): string[] {
  const textsAt = (each: number) => effectsAt(conflict, each).map((effect) => effectText(effect, each));
  const before = textsAt(tier - 1);
  return textsAt(tier).filter((text) => text && !before.includes(text));
}

/** Data for the `ea-track` partial. */
export const trackView = (conflict: Conflict, held: number) => ({
  label: t("EA.Conflict.Tier", { tier: held }),
  steps: TIERS.map((tier) => ({ tier, name: nameOf(conflict, tier), reached: tier <= held, current: tier === held })),
});

/** Data for the `ea-step-options` partial. */
export const stepOptionView = ({ pick, conflict, slot, tier }: StepOption) => ({
  pick,
  img: conflict.img,
  name: nameOf(conflict, tier + 1),
  held: tier > 0,
  house: conflict.system.house,
  note: tier ? t("EA.Conflict.From", { name: nameOf(conflict, tier) }) : slot ? t("EA.Conflict.AnotherLimb") : "",
  effect: effectsGained(conflict, tier + 1)[0] ?? "",
});
