/** The Body tab: health, conditions and movement. */
import { t } from "../../../foundry/text";
import { button, offer } from "../../../ui/shared/buttons";
import { labelled, quietIcon } from "../../common/ui/views";
import { CONDITIONS, levelsOf, suffers } from "../rules/conditions";
import { MAX_DAMAGE } from "../rules/health";
import { MAX_POINTS } from "../rules/modifiers";
import { actionsOf, movementFor, profileOf } from "../rules/profile";
import { SOURCES } from "../rules/schema";
import type { Being } from "../rules/state";
import { MAX_LEVEL } from "../rules/tables";
import { form, numberField, pickField, submit, textField } from "./fields";
import type { RolesContext } from "./views";

function narratorForms(actor: Being) {
  const by = { actor: actor.id };
  const hardship = [
    pickField("of", t("EA.Roles.Sheet.Rank"), labelled("EA.Roles.Day", ["sleepless", "hungry"])),
    numberField("amount", t("EA.Amount"), -9, 9, 1),
  ];
  const doom = [numberField("points", t("EA.Roles.Doom"), 1, MAX_POINTS, 1)];
  return [
    form(t("EA.Roles.Modifier.hardship"), hardship, submit({ type: "addHardship", ...by }, t("EA.Roles.Sheet.Add"))),
    ...(actor.type === "traveller"
      ? [form(t("EA.Roles.Sheet.Invoke"), doom, submit({ type: "invokeDoom", ...by }, t("EA.Roles.Sheet.Use")))]
      : []),
  ];
}

export function bodyView(context: RolesContext, actor: Being) {
  const { table, state, user } = context;
  const profile = profileOf(state, actor);
  const { reach, highJump, longJump } = movementFor(state, actor, profile);
  const actions = actionsOf(state, profile) + levelsOf(actor, "commanded");
  const { conditions, health, sleepless, hungry } = actor.system;
  const by = { actor: actor.id };
  const fact = (key: string, value: string | number) => ({ label: t(`EA.Roles.Sheet.Facts.${key}`), value });
  const harm = [
    numberField("amount", t("EA.Roles.Sheet.PointsOrFeet"), 1, MAX_DAMAGE),
    pickField("damageType", t("EA.Roles.Roll.damageType"), labelled("EA.Roles.Source", SOURCES)),
    textField("with", t("EA.Roles.Roll.with"), 60),
  ];
  const open = CONDITIONS.filter((each) => !suffers(actor, each));
  const gain = [
    pickField("condition", t("EA.Roles.Sheet.Condition"), labelled("EA.Roles.Condition", open, ".Name")),
    numberField("level", t("EA.Roles.Sheet.GiverLevel"), 1, MAX_LEVEL, 1),
    pickField("source", t("EA.Roles.Sheet.GiverTier"), labelled("EA.Roles.Source", SOURCES)),
  ];
  return {
    facts: [
      fact("actions", actions),
      fact("reach", reach.slice(0, actions + 1).join(" / ")),
      fact("jumps", t("EA.Roles.Sheet.Jumps", { high: highJump, long: longJump })),
      fact("dc", profile.level),
      ...(sleepless ? [{ label: t("EA.Roles.Day.sleepless"), value: sleepless }] : []),
      ...(hungry ? [{ label: t("EA.Roles.Day.hungry"), value: hungry }] : []),
    ],
    conditions: CONDITIONS.filter((each) => suffers(actor, each)).map((condition) => {
      const name = t(`EA.Roles.Condition.${condition}.Name`);
      const data = { dc: conditions[condition]?.level ?? 1, count: levelsOf(actor, condition) };
      return {
        name,
        text: t(`EA.Roles.Condition.${condition}.Text`, data),
        end: button(
          table,
          { type: "setCondition", ...by, condition, active: false },
          t("EA.Roles.Sheet.Drop", { name }),
          quietIcon("fa-xmark"),
        ),
      };
    }),
    buttons: [
      button(table, { type: "rest", ...by }, t("EA.Roles.Sheet.Rest"), { icon: "fa-bed" }),
      offer(
        table,
        { type: "setDead", ...by, dead: health !== "dead" },
        t(health === "dead" ? "EA.Roles.Sheet.Revive" : "EA.Roles.Sheet.Die"),
        { tone: "danger", icon: "fa-skull" },
      ),
    ],
    forms: [
      form(
        t("EA.Roles.Sheet.Health"),
        harm,
        ...(["harm", "fall", "heal"] as const).map((type) => submit({ type, ...by }, t(`EA.Roles.Sheet.Harm.${type}`))),
      ),
      form(t("EA.Roles.Sheet.Conditions"), gain, submit({ type: "setCondition", ...by }, t("EA.Roles.Sheet.Add"))),
      ...(user.isHost ? narratorForms(actor) : []),
    ],
  };
}
