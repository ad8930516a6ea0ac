/** The choices and the button with which an ability is used, on a sheet and on a card alike. */
import { t } from "../../foundry/text";
import { abilityName, ASKING_LIMIT, counterOf, isFreeToAsk, needsFor, type Usage } from "../../rules/effects/abilities";
import { MAX_TEXT } from "../../rules/effects/commands";
import { usesLeft } from "../../rules/effects/limits";
import type { Need, Picks } from "../../rules/effects/performance";
import { refusalOf } from "../../rules/engine/text";
import type { ArcCommand } from "../../rules/game";
import { say } from "../../table/words";
import { priceText } from "../effects/action-text";
import { button } from "../shared/buttons";
import type { Context } from "../shared/context";

export interface FormLocal {
  /** What has been chosen so far, by `formKey`. */
  picks?: Record<string, Picks>;
}

export type AbilityCommand = Extract<ArcCommand, { type: "useAbility" }>;

export const formKey = ({ actor, ability }: Usage): string => [actor.id, ability.from, ability.index].join("_");

/** The command as chosen so far. What has not been chosen takes its first option, so that it can be tried. */
export function draftOf({ local }: Context<FormLocal>, usage: Usage): { needs: Need[]; command: AbilityCommand } {
  const { actor, ability, on } = usage;
  const chosen = local.picks?.[formKey(usage)] ?? {};
  let needs: Need[] = [];
  // With nothing to choose from, the command is refused for that same reason.
  refusalOf(() => (needs = needsFor(usage, chosen)));
  const picks = needs.map(({ pick, options }) => [
    pick,
    (options.find(({ value }) => value === chosen[pick]) ?? options[0])?.value,
  ]);
  const command: AbilityCommand = {
    type: "useAbility",
    actor: actor.id,
    item: ability.from,
    effect: ability.index,
    ...(on && { on: { actor: on.roller.id, check: on.check.id } }),
    picks: Object.fromEntries(picks) as Picks,
    // The text box replaces this when the button is clicked.
    ...(ability.effect.prompt && { text: "?" }),
  };
  return { needs, command };
}

export function usesText({ state, actor, ability, on }: Usage): string {
  const { effect } = ability;
  const isAsking = effect.limit.per === "none" && isFreeToAsk(effect);
  const limit = isAsking ? ASKING_LIMIT : effect.limit;
  if (limit.per === "none" || (limit.per === "check" && !on)) return "";
  const count = usesLeft(state, actor, counterOf(ability) + (isAsking ? ":asked" : ""), limit, on?.check.id);
  return t("EA.Feature.Left", { count, times: limit.times, span: t(`EA.Limit.This.${limit.per}`) });
}

/** Data for the `ea-ability` partial. The pick of a die is left to the card, where the dice are. */
export function formView(context: Context<FormLocal>, usage: Usage, label = say(abilityName(usage.ability))) {
  const { effect } = usage.ability;
  const { needs, command } = draftOf(context, usage);
  const use = button(context.table, command, label, {
    price: priceText(effect),
    ...(effect.prompt && { tone: "primary" }),
  });
  return {
    selects: needs
      .filter(({ pick }) => pick !== "die")
      .map(({ pick, options }) => ({
        label: t(`EA.Feature.Pick.${pick}`),
        path: `picks.${formKey(usage)}.${pick}`,
        options: options.map((each) => ({
          value: each.value,
          label: say(each.label),
          chosen: each.value === command.picks?.[pick],
        })),
      })),
    prompt: use.reason ? "" : effect.prompt,
    maxText: MAX_TEXT,
    use: needs.some(({ pick }) => pick === "die") ? null : use,
    reason: use.reason,
  };
}
