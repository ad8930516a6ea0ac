/** A role in words, for its own sheet and for the sheets of those who know it. */
import { readItem } from "../../../documents/read";
import { listed, signed, t } from "../../../foundry/text";
import { itemOn, itemSheet, type Section } from "../../../ui/forms/item-sheet";
import { roles } from "..";
import { gapsIn } from "../rules/nature";
import { abilitiesIn, type Profile, type RoleAbility } from "../rules/profile";
import { GUARDS, SOURCES, STATS } from "../rules/schema";
import type { Role } from "../rules/state";
import { abilityTier, damageOf, healthPerLevel, movementOf } from "../rules/tables";
import { advantageText } from "./views";

const fact = (field: string, value: string) => (value ? [{ label: t(`EA.Roles.Form.Field.${field}`), value }] : []);

function bodyFacts({ source, damage, pace, guards, guardAll, bane }: Profile["body"]) {
  const [first = 0, second = 0] = movementOf(pace).reach;
  const guarded = GUARDS.flatMap((guard) => {
    const types = SOURCES.filter((each) => guards[each] === guard).map((each) => t(`EA.Roles.Source.${each}`));
    return guard !== "none" && types.length ? { label: t(`EA.Roles.Guard.${guard}`), value: listed(types) } : [];
  });
  return [
    ...fact("source", t(`EA.Roles.Source.${source}`)),
    ...fact("damage", t(`EA.Roles.Damage.${damage}`)),
    ...fact("pace", t("EA.Roles.Sheet.PaceOf", { pace: t(`EA.Roles.Pace.${pace}`), first, second })),
    ...guarded,
    ...fact("guardAll", guardAll === "none" ? "" : t(`EA.Roles.Guard.${guardAll}`)),
    ...fact("bane", bane),
  ];
}

export const roleFacts = ({ system }: Role) => [
  ...(["kind", "origin", "form", "goodEnd", "badEnd", "weakCondition"] as const).flatMap((field) =>
    fact(field, system[field]),
  ),
  ...bodyFacts(system),
];

/** What an ability does by the numbers. */
export function abilityTerms({ stat, advantage, damage, inflicts, focus, uses, place }: RoleAbility): string {
  const edge = advantageText(advantage);
  return [
    abilityTier(place) > 1 && t("EA.Roles.Sheet.FromTier", { tier: abilityTier(place) }),
    advantage && (stat === "none" ? edge : t("EA.Roles.Sheet.OnStat", { edge, stat: t(`EA.Roles.Stat.${stat}`) })),
    damage !== "none" && t("EA.Roles.Sheet.Deals", { count: damageOf(damage) }),
    inflicts !== "none" && t(`EA.Roles.Condition.${inflicts}.Name`),
    focus && t("EA.Roles.Sheet.TakesFocus"),
    uses && t("EA.Roles.Sheet.Uses", { count: uses }),
  ]
    .filter(Boolean)
    .join(" · ");
}

function summary(role: Role): Section[] {
  const { stats } = role.system;
  return [
    { title: t("EA.Roles.Sheet.Tab.nature"), lines: roleFacts(role).map((each) => t("EA.Roles.Sheet.Fact", each)) },
    {
      title: t("EA.Roles.Form.Field.stats"),
      badge: t("EA.Roles.Sheet.HealthPerLevel", { count: healthPerLevel(stats.willpower) }),
      lines: [STATS.map((stat) => `${t(`EA.Roles.Stat.${stat}`)} ${signed(stats[stat])}`).join(" · ")],
    },
    ...abilitiesIn(role).map((ability) => ({
      title: ability.name,
      lines: [ability.text, abilityTerms(ability)].filter(Boolean),
    })),
  ];
}

export const roleSheet = itemSheet(roles, {
  form: () => ({ labels: ["EA.Roles.Form"] }),
  summary,
  parts: {
    gaps: {
      template: "systems/elimination-arc/templates/guests/roles/gaps.hbs",
      view(context) {
        const role = readItem(roles, itemOn(context)) as Role | undefined;
        const gaps = (role ? gapsIn(role) : []).map((gap) => t(`EA.Roles.Template.${gap}`));
        return { gaps: gaps.length > 0 && t("EA.Roles.Template.Lacks", { gaps: listed(gaps) }) };
      },
    },
  },
});
