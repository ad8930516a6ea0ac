/** Abilities, triggers and their actions in plain language. */
import { signed, t } from "../../foundry/text";
import { priceOf } from "../../rules/effects/abilities";
import type { Action } from "../../rules/effects/actions";
import type { Limit } from "../../rules/effects/limits";
import type { Ability, Trigger } from "../../rules/effects/schema";
import { say } from "../../table/words";
import { modifierText } from "../check/views";
import { effectText } from "./text";

export function actionText(action: Action): string {
  const key = `EA.Effect.Does.${action.kind}`;
  const counted = (what: string, { perConflict, most }: { perConflict: boolean; most: number }) =>
    perConflict ? t("EA.Effect.Does.PerConflict", { what, most }) : what;
  const whose = (what: string, to: string) => (to === "user" ? t("EA.Effect.Does.ForUser", { what }) : what);
  switch (action.kind) {
    case "sentiment":
      return whose(counted(t(key, { signed: signed(action.amount) }), action), action.to);
    case "destiny":
      return whose(t(key, { signed: signed(action.amount), count: Math.abs(action.amount) }), action.to);
    case "mark": {
      const effects = action.effects.map((effect) => effectText(effect)).join(". ");
      return t(key, { effects, until: t(`EA.Effect.Until.${action.until}`) });
    }
    case "addDice":
      return counted(modifierText({ kind: "dice", amount: action.amount }), action);
    case "addSuccesses":
      return modifierText({ kind: "successes", amount: action.amount });
    case "setDie":
      return t(key, { die: t(`EA.Effect.Die.${action.grade}`), face: action.face });
    case "rerollDie":
      return t(key, { die: t(`EA.Effect.Die.${action.grade}`) });
    case "step":
      return t(action.conflict ? "EA.Effect.Does.NamedStep" : key, { conflict: action.conflict });
    case "storeDice":
      return t(action.most ? "EA.Effect.Does.StoreUpTo" : key, { count: action.count, most: action.most });
    case "takeOverConflict":
      return t(key, { signed: signed(action.reward) });
    case "ultimatum":
      return t(key, { count: action.dice });
    case "learnBias":
    case "rerollCheck":
    case "ignoreLosses":
    case "softenFailure":
    case "doubleSentiment":
    case "easeConflict":
    case "closure":
    case "projectConflict":
    case "takeOverStep":
    case "chooseDulled":
    case "giveStoredDie":
    case "setStoredDie":
    case "nameArchetype":
      return t(key);
  }
}

const limitText = ({ per, times }: Limit): string =>
  per === "none" ? "" : t("EA.Effect.Limit", { count: times, span: t(`EA.Effect.Per.${per}`) });

export const priceText = (ability: Ability): string => priceOf(ability).map(say).join(" + ");

function sentence(terms: string[], does: Action[]): string {
  const [when, what] = [terms.filter(Boolean).join(", "), does.map(actionText).join("; ")];
  return when && what ? t("EA.Effect.Sentence", { when, what }) : when || what;
}

export function abilityText(ability: Ability): string {
  const { label, timing, attribute, outcome, target, asks, condition, usedBy, limit, does } = ability;
  const isOnCheck = timing.endsWith("Roll");
  const terms = [
    t(`EA.Effect.Timing.${timing}`, { check: t(`EA.Effect.Check.${attribute}`) }),
    isOnCheck && outcome !== "any" ? t(`EA.Effect.Outcome.${outcome}`) : "",
    usedBy === "owner" ? "" : t(`EA.Effect.UsedBy.${usedBy}`),
    limitText(limit),
    priceText(ability) && t("EA.Effect.For", { price: priceText(ability) }),
    target === "self" ? "" : t(`EA.Effect.Target.${target}`),
    asks === "nobody" ? "" : t(`EA.Effect.Asks.${asks === "claim" && condition ? "claimIf" : asks}`, { condition }),
  ];
  return label ? t("EA.Effect.Labelled", { label, text: sentence(terms, does) }) : sentence(terms, does);
}

export const triggerText = ({ moment, target, limit, does }: Trigger): string =>
  sentence(
    [t(`EA.Effect.Moment.${moment}`), limitText(limit), target === "self" ? "" : t("EA.Effect.Target.theOther")],
    does,
  );
