import * as v from "valibot";
import { signed, t } from "../../../foundry/text";
import { chanceRow } from "../../common/ui/chances";
import { ownDamageType, planAnswer, type Plan } from "../rules/intent";
import { chanceAgainst, chancesBetween } from "../rules/odds";
import { knownProfile, type RoleAbility } from "../rules/profile";
import { extraSchema, STATS } from "../rules/schema";
import { slipSide } from "../rules/slips";
import { beingOf, type Being, type State } from "../rules/state";

const TIERS_SHOWN = [2, 3, 4, 5];
const GUESSES = [-3, 0, 3];

/** Someone whose stats are a secret, as if they were all `bonus`. */
function guessed(actor: Being, bonus: number): Being {
  const { level, conditions, health, sleepless, hungry } = actor.system;
  const stats = Object.fromEntries(STATS.map((stat) => [stat, bonus]));
  return {
    ...actor,
    type: "extra",
    system: v.parse(extraSchema, { level, conditions, health, sleepless, hungry, stats }),
  };
}

/** `tiesWin` is null where the Narrator decides them. */
export function contestRows(
  label: string,
  { success, tie }: ReturnType<typeof chancesBetween>,
  tiesWin: boolean | null,
) {
  if (tiesWin !== null) return [chanceRow(label, success + (tiesWin ? tie : 0))];
  return [chanceRow(label, success), ...(tie ? [chanceRow(t("EA.Roles.Odds.Tie"), tie)] : [])];
}

export function oddsFor(state: State, roller: Being, plan: Plan) {
  const { own, dc, format } = plan;
  if (dc !== null) return [chanceRow(t("EA.Roles.Odds.Success", { dc }), chanceAgainst(own, dc, format))];
  const targets = Object.entries(plan.targets);
  if (!targets.length)
    return TIERS_SHOWN.map((tier) =>
      chanceRow(t("EA.Roles.Odds.Tier", { tier }), chanceAgainst(own, tier * 3 - 2, format)),
    );
  return targets.flatMap(([id, { name, ruled }]) => {
    const target = beingOf(state, id);
    const rows = (label: string, who: Being, tiesWin: boolean | null) =>
      contestRows(label, chancesBetween(own, planAnswer(state, roller, who, plan), format), tiesWin);
    if (knownProfile(state, target))
      return rows(t("EA.Roles.Odds.Beat", { name }), target, ruled === "none" ? null : false);
    return GUESSES.flatMap((bonus) =>
      rows(t("EA.Roles.Odds.Guess", { name, bonus: signed(bonus) }), guessed(target, bonus), false),
    );
  });
}

/** A blow, as the dialog and the card name it. A role's own damage type is shown only where that role is known. */
export function blowText(state: State, { blow }: Pick<Plan, "blow">, roller?: Being, ability?: RoleAbility): string {
  if (!blow) return "";
  const type = blow.type ?? (roller && knownProfile(state, roller) && ownDamageType(state, roller, ability));
  const count = blow.amount;
  return [
    type
      ? t("EA.Roles.Card.Blow", { count, type: t(`EA.Roles.Source.${type}`) })
      : t("EA.Roles.Sheet.Deals", { count }),
    blow.with,
    blow.nonlethal ? t("EA.Roles.Roll.nonlethal") : "",
  ]
    .filter(Boolean)
    .join(" · ");
}

/** An observer's chances against someone in the state of `target`, whose Mundane they do not know. */
export const slipOdds = (state: State, observer: Being, target: Being) =>
  (["single", "bestOfThree"] as const).flatMap((format) =>
    GUESSES.map((bonus) => {
      const other = guessed(target, bonus);
      const { success } = chancesBetween(
        slipSide(state, observer, "lore", other),
        slipSide(state, other, "mundane", observer),
        format,
      );
      return chanceRow(t(`EA.Roles.Odds.Slip.${format}`, { bonus: signed(bonus) }), success);
    }),
  );
