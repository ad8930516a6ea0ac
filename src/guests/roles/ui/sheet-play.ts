/** The Actions tab. */
import { t } from "../../../foundry/text";
import { button, offer } from "../../../ui/shared/buttons";
import { questionsOn } from "../../common/ui/sheet";
import { labelled, quietIcon } from "../../common/ui/views";
import { ACTION_NAMES, ACTIONS, type ActionName } from "../rules/actions";
import { minionsOf } from "../rules/allies";
import { suffers, type Condition } from "../rules/conditions";
import { profileOf } from "../rules/profile";
import { STATS } from "../rules/schema";
import type { Being } from "../rules/state";
import { MAX_LEVEL } from "../rules/tables";
import { form, numberField, pickField, submit, textField } from "./fields";
import { namesOf, othersThan, type RolesContext } from "./views";

/** Conditions that bear on what to do next. */
const REMINDERS = ["taunted", "obeying", "commanded", "favoured", "illFated"] as const;

const rollButton = (action: ActionName) => ({
  label: t(`EA.Roles.Action.${action}`),
  preset: JSON.stringify({ action }),
});

function allyForms(context: RolesContext, actor: Being) {
  const { has } = profileOf(context.state, actor);
  const by = { actor: actor.id };
  const name = textField("name", t("EA.Sheet.Name"), 60);
  const pay = (...ways: string[]) => pickField("pay", t("EA.Roles.Sheet.PayWith"), labelled("EA.Roles.Pay", ways));
  const generic = (key: string) => t(`EA.Roles.Generic.${key}.Name`);
  const go = t("EA.Roles.Sheet.Use");
  return [
    !(actor.type === "extra" && actor.system.master) &&
      form(
        t("EA.Roles.Sheet.Minions"),
        [name, pickField("rank", t("EA.Roles.Sheet.Rank"), labelled("EA.Roles.Minion", ["minor", "major"]))],
        submit({ type: "summon", ...by }, t("EA.Roles.Sheet.Summon")),
      ),
    has("helpfulAllies") && form(generic("helpfulAllies"), [name], submit({ type: "callAlly", ...by }, go)),
    has("iKnowAGuy") &&
      form(
        generic("iKnowAGuy"),
        [name, numberField("level", t("EA.Roles.Level"), 1, MAX_LEVEL, 1), pay("fate", "xp")],
        submit({ type: "knowAGuy", ...by }, go),
      ),
    has("sacrifice") &&
      form(
        generic("sacrifice"),
        [
          textField("name", t("EA.Roles.Sacrifice.Outcome"), 60),
          numberField("level", t("EA.Roles.Card.TaskTier"), 1, 7, 1),
          pay("health", "xp"),
        ],
        submit({ type: "sacrifice", ...by }, go),
      ),
  ].filter(Boolean);
}

export function actionsView(context: RolesContext, actor: Being) {
  const { table, state } = context;
  const by = { actor: actor.id };
  const offered = ACTION_NAMES.filter((name) => name !== "stat" && name !== "combatOrder" && !ACTIONS[name].needs);
  const moveName = (move: string) => t(`EA.Roles.Move.${move}.Name`);
  const allies = { "": actor.name, ...namesOf(othersThan(context, actor.id)) };
  const looming = actor.type === "traveller" ? actor.system.looming : 0;
  return {
    questions: questionsOn(context, actor),
    urgent: ACTION_NAMES.filter((name) => suffers(actor, ACTIONS[name].needs as Condition)).map(rollButton),
    reminders: [
      ...(looming ? [t("EA.Roles.Log.Looms", { name: actor.name, count: looming })] : []),
      ...REMINDERS.filter((each) => suffers(actor, each)).map((each) =>
        t("EA.Roles.Sheet.Fact", {
          label: t(`EA.Roles.Condition.${each}.Name`),
          value: t(`EA.Roles.Condition.${each}.Text`),
        }),
      ),
    ],
    groups: STATS.map((stat) => ({
      label: t(`EA.Roles.Stat.${stat}`),
      rolls: offered.filter((name) => ACTIONS[name].stat === stat).map(rollButton),
    })),
    quick: [
      ...(["flee", "rush"] as const).map((move) => button(table, { type: "move", ...by, move }, moveName(move))),
      ...(["normal", "combat"] as const).map((luck) =>
        button(table, { type: "luck", ...by, table: luck }, t(`EA.Roles.Luck.${luck}.Name`), { icon: "fa-clover" }),
      ),
    ],
    forms: [
      form(
        t("EA.Roles.Sheet.Help"),
        [pickField("other", t("EA.Roles.Sheet.Whom"), allies)],
        ...["defend", "assist", "wake", ...(actor.type === "traveller" ? ["commander"] : [])].map((move) =>
          submit({ type: "move", ...by, move }, moveName(move)),
        ),
      ),
      ...allyForms(context, actor),
    ],
    minions: minionsOf(state, actor).map(({ id, name, system }) => ({
      id,
      name,
      level: t("EA.Roles.Sheet.LevelOf", { level: system.level }),
      dismiss: offer(
        table,
        { type: "dismiss", actor: id },
        t("EA.Roles.Sheet.Dismiss", { name }),
        quietIcon("fa-xmark"),
      ),
    })),
  };
}
