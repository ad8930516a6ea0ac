/** What an Item does, in plain language. */
import { t } from "../../../foundry/text";
import { say } from "../../../table/words";
import { skillName } from "../rules/characters";
import type { Effect, Owned } from "../rules/item-schema";
import { bandName } from "../rules/ranges";
import { amountText, attributeName } from "./views";

const skillText = (skill: string) => (skill ? say(skillName(skill)) : t("EA.Storypath.AnySkill"));

export function effectText(effect: Effect): string {
  switch (effect.kind) {
    case "enhancement":
    case "dice":
    case "complication":
    case "damage":
      return amountText(effect);
    case "reach":
      return t("EA.Storypath.Effect.reach", { band: say(bandName(effect.band)) });
    case "lend":
      return t("EA.Storypath.Effect.lend", { family: effect.family, skill: skillText(effect.skill) });
    case "stunt":
    case "scale":
    case "mighty":
    case "endure":
    case "defense":
    case "boxes":
    case "channel":
    case "waive":
      return t(`EA.Storypath.Effect.${effect.kind}`, { ...effect });
  }
}

/** Where it applies, then what it does. */
export function itemLines({ system }: Owned): string[] {
  const { skill, attribute, when, effects } = system;
  const pool = [skill && skillText(skill), attribute !== "any" && attributeName(attribute)].filter(Boolean).join(" + ");
  const assets = "assets" in system ? system.assets : [];
  return [
    pool,
    when,
    ...effects.map(effectText),
    ...assets.map((asset) => t("EA.Storypath.Asset", { skill: skillText(asset.skill), specialty: asset.specialty })),
    ...(["contacts", "equipment", "access", "partner", "family", "motif"] as const).map((field) => {
      const value = (system as Partial<Record<typeof field, string>>)[field];
      return value ? t("EA.Storypath.Pair", { label: t(`EA.Storypath.Form.Field.${field}`), value }) : "";
    }),
  ].filter(Boolean);
}

export const kindText = (item: Owned): string =>
  t(item.type === "storypathPower" ? `EA.Storypath.Form.Choice.sort.${item.system.sort}` : `TYPES.Item.${item.type}`);
