/** Effects in plain language. */
import { signed, t } from "../../foundry/text";
import { amountAt } from "../../rules/effects/active";
import type { Effect } from "../../rules/effects/schema";
import { modifierText } from "../check/views";
import { abilityText, triggerText } from "./action-text";

function scope({ attribute, circumstance = "" }: { attribute: string; circumstance?: string }): string {
  const checks = t(`EA.Effect.Checks.${attribute}`);
  return circumstance ? t("EA.Effect.When", { checks, circumstance }) : checks;
}

/** What an effect does at a tier. */
export function effectText(effect: Effect, tier = 1): string {
  switch (effect.kind) {
    case "successes":
    case "dice":
    case "forcedRerolls":
      return t("EA.Effect.On", {
        what: modifierText({ ...effect, amount: amountAt(effect, tier) }),
        scope: scope(effect),
      });
    case "fatigue":
    case "veto":
      return t(`EA.Effect.Text.${effect.kind}`, { count: amountAt(effect, tier), scope: scope(effect) });
    case "forcedFailure":
    case "noConversion":
    case "blind":
    case "blindInFull":
    case "allSuccesses":
    case "successIsCritical":
    case "noCriticalFailure":
    case "costlyCriticals":
      return t(`EA.Effect.Text.${effect.kind}`, { scope: scope(effect) });
    case "followUp": {
      const { label, attribute, difficulty } = effect;
      return t("EA.Effect.Text.followUp", { label, attribute: t(`EA.Attribute.${attribute}`), difficulty });
    }
    case "fickleAudience":
      return t("EA.Effect.Text.fickleAudience", { gain: effect.gainPercent, loss: effect.lossPercent });
    case "sentimentOnFailure":
      return t("EA.Effect.Text.sentimentOnFailure", { signed: signed(amountAt(effect, tier)), scope: scope(effect) });
    case "lighterLoad":
    case "extraStoredDice":
      return t(`EA.Effect.Text.${effect.kind}`, { count: effect.count });
    case "silenced":
    case "uninterruptible":
    case "dulledConflict":
      return t(`EA.Effect.Text.${effect.kind}`);
    case "immune":
    case "substitute":
    case "ownEnding":
      return t(`EA.Vote.Effect.${effect.kind}`);
    case "voteModifier":
    case "partingShot":
      return t(`EA.Vote.Effect.${effect.kind}`, { signed: signed(effect.amount) });
    case "voteWeight":
      return t("EA.Vote.Effect.voteWeight", { count: effect.times });
    case "votesIgnored":
      return t("EA.Vote.Effect.votesIgnored", { count: effect.count });
    case "coordinate":
      return t("EA.Challenge.Effect.coordinate", { count: effect.destiny, per: effect.per });
    case "hiddenRoll":
      return t("EA.Challenge.Effect.hiddenRoll");
    case "loneSuccess":
      return t("EA.Challenge.Effect.loneSuccess", { signed: signed(effect.amount) });
    case "turnedAward": {
      const award = t(`EA.Award.${effect.award}`);
      return t("EA.Twist.Effect.turnedAward", { award, signed: signed(effect.amount), count: effect.times });
    }
    case "cancels":
      return t(`EA.Twist.Effect.cancels.${effect.protects}`);
    case "hoard":
      return t("EA.Level.Effect.hoard", { most: effect.most });
    case "mendingSentiment":
    case "mendingChain":
      return t(`EA.Reckoning.Effect.${effect.kind}`, { signed: signed(effect.amount), count: effect.amount });
    case "reminder":
      return effect.text;
    case "ability":
      return abilityText(effect);
    case "trigger":
      return triggerText(effect);
  }
}
