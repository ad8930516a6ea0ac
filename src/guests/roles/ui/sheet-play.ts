/** The tabs for acting and for what happens to a body. */
import { t } from "../../../foundry/text";
import { button, offer } from "../../../ui/shared/buttons";
import { questionsOn } from "../../common/ui/sheet";
import { ACTION_NAMES, ACTIONS, type ActionName } from "../rules/actions";
import { minionsOf } from "../rules/allies";
import { CONDITIONS, levelsOf, suffers, type Condition } from "../rules/conditions";
import { MAX_DAMAGE } from "../rules/health";
import { MAX_POINTS } from "../rules/modifiers";
import { actionsOf, movementFor, profileOf } from "../rules/profile";
import { SOURCES, STATS } from "../rules/schema";
import type { Being } from "../rules/state";
import { MAX_LEVEL } from "../rules/tables";
import {
  form,
  labelled,
  namesOf,
  numberField,
  othersThan,
  pickField,
  submit,
  textField,
  type RolesContext,
} from "./views";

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
  return {
    questions: questionsOn(context, actor),
    urgent: ACTION_NAMES.filter((name) => suffers(actor, ACTIONS[name].needs as Condition)).map(rollButton),
    looming:
      actor.type === "traveller" &&
      actor.system.looming > 0 &&
      t("EA.Roles.Log.Looms", { name: actor.name, count: actor.system.looming }),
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
      dismiss: offer(table, { type: "dismiss", actor: id }, t("EA.Roles.Sheet.Dismiss", { name }), {
        icon: "fa-xmark",
        iconOnly: true,
        tone: "quiet",
      }),
    })),
  };
}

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
  const actions = actionsOf(state, profile);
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
          { icon: "fa-xmark", iconOnly: true, tone: "quiet" },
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
