/** What an Item does, in plain language, for its sheet and for the chat. */
import { signed, t } from "../../foundry/text";
import { featuresBetween } from "../../rules/archetypes/levels";
import { MAX_LEVEL } from "../../rules/archetypes/schema";
import { nameOf } from "../../rules/conflicts/name";
import type { Effect } from "../../rules/effects/schema";
import type { AnyItem, Archetype, Conflict, State } from "../../rules/state";
import { effectsGained, TIERS } from "../conflict/views";
import { actionText } from "../effects/action-text";
import { effectText } from "../effects/text";
import type { Section } from "../forms/item-sheet";

const effectLines = (effects: Effect[]) => effects.map((effect) => effectText(effect));

function conflictSections(conflict: Conflict): Section[] {
  const { tier2, tier3, ending } = conflict.system;
  const tiers = TIERS.map((tier) => {
    const resolve = [0, tier2.resolve, tier3.resolve][tier - 1];
    return {
      title: `${t("EA.Conflict.Tier", { tier })} · ${nameOf(conflict, tier)}`,
      badge: resolve ? t("EA.Item.Resolve", { resolve }) : "",
      lines: effectsGained(conflict, tier),
    };
  });
  return [...tiers, { title: t("EA.Item.Ending"), lines: ending ? [ending] : [] }];
}

function levelTable(state: State, { system }: Archetype): Section[] {
  return featuresBetween(state, system.key, 0, MAX_LEVEL).map((feature) => ({
    title: `${t("EA.Item.Level", { level: feature.system.level })} · ${feature.name}`,
    house: feature.system.house,
    lines: effectLines(feature.system.effects),
  }));
}

export function summaryOf(state: State, item: AnyItem): Section[] {
  const does = (lines: string[]) => ({ title: t("EA.Item.Does"), lines });
  switch (item.type) {
    case "conflict":
      return conflictSections(item);
    case "archetype":
      return [does(effectLines(item.system.effects)), ...levelTable(state, item)];
    case "feature": {
      const { archetype, level, effects } = item.system;
      const name = state.library.archetype[archetype]?.name;
      return [{ ...does(effectLines(effects)), badge: name && t("EA.Item.GrantedAt", { name, level }) }];
    }
    case "challenge": {
      const { prompts, fallout } = item.system;
      return [
        {
          title: t("EA.Form.Field.prompts"),
          lines: prompts.map(({ amount, reason }) => `${signed(amount)} ${reason}`),
        },
        { title: t("EA.Form.Field.fallout"), lines: fallout ? [fallout] : [] },
      ];
    }
    default:
      return [];
  }
}

/** One row of an Item's form, by the name of its list. */
export function rowText(row: never, list: string): string {
  if (list === "effects") return effectText(row, (row as Effect).fromTier);
  return list === "does" ? actionText(row) : "";
}
