/** The roll dialog, for acting and for answering someone else's roll. */
import * as v from "valibot";
import { t } from "../../../foundry/text";
import { targetedIds } from "../../../foundry/tokens";
import { find } from "../../../rules/engine/schema";
import { refusalOf, refuse } from "../../../rules/engine/text";
import { tableFor } from "../../../table/game";
import { say } from "../../../table/words";
import { button } from "../../../ui/shared/buttons";
import { give } from "../../../ui/shared/give";
import type { Screen } from "../../../ui/shared/screen";
import { openWindow } from "../../../ui/shared/windows";
import { range } from "../../common/rules/lists";
import { privacyNote } from "../../common/ui/dialog";
import { labelled } from "../../common/ui/views";
import { roles } from "..";
import { ACTIONS, BATTLE_EFFECTS, type ActionName } from "../rules/actions";
import type { RolesCommand } from "../rules/game";
import { MAX_FEET } from "../rules/health";
import { FORMATS, intentInput, MAX_DC, planAnswer, planRoll, taunterOf, type Plan } from "../rules/intent";
import { choiceInput, MAX_POINTS } from "../rules/modifiers";
import { chancesInAnswer } from "../rules/odds";
import { heldAbilities, knownNature, knownProfile, readyAbility, type Profile } from "../rules/profile";
import { rollTitle } from "../rules/roll";
import { DAMAGE_LEVELS, SOURCES, STATS, type Stat } from "../rules/schema";
import { beingOf, type Being, type State, type Throw } from "../rules/state";
import { MAX_ADVANTAGE } from "../rules/tables";
import { FIELD, localFields, numberField, pickField, textField, tickField } from "./fields";
import { blowText, contestRows, oddsFor } from "./odds";
import { edgeText, modifiersView, othersThan } from "./views";
import type { RolesScreenContext } from "./views";

/** A command as it is being typed. With `roller` and `roll` it answers that roll. */
export interface Draft extends Record<string, unknown> {
  actor: string;
  action?: ActionName;
  stat?: Stat;
  ability?: string;
  targets?: string[];
  roller?: string;
  roll?: string;
}
type Ctx = RolesScreenContext<Draft>;

function commandFor(draft: Draft): RolesCommand {
  const filled = Object.fromEntries(Object.entries(draft).filter(([, value]) => value !== ""));
  return { ...filled, type: draft.roll ? "oppose" : "roll" } as RolesCommand;
}

const label = (name: string) => t(`EA.Roles.Roll.${name}`);
const tick = (draft: Draft, name: string) => tickField(name, label(name), draft[name]);

/** Data for rows of the `ea-choices` partial. */
function scales(actor: Being, draft: Draft) {
  const scale = (name: string, title: string, note: string, from: number, to: number) => ({
    title,
    note,
    choices: range(from, to).map((value) => ({
      label:
        from < 0 && value
          ? t(value > 0 ? "EA.Roles.Roll.Plus" : "EA.Roles.Roll.Minus", { count: Math.abs(value) })
          : value,
      pressed: value === Number(draft[name] ?? 0),
      set: JSON.stringify({ [name]: value }),
    })),
  });
  const points = (of: "fate" | "doom", title: string) => {
    const held = actor.type === "traveller" ? actor.system[of] : 0;
    const spent = Number(draft[of] ?? 0);
    const note = spent ? t(`EA.Roles.Omen.${of}.${String(spent)}`) : t("EA.Roles.Roll.Held", { count: held });
    return held || spent ? [scale(of, title, note, 0, Math.min(Math.max(held, spent), MAX_POINTS))] : [];
  };
  return [
    scale("advantage", t("EA.Roles.Roll.Advantage"), "", -MAX_ADVANTAGE, MAX_ADVANTAGE),
    ...points("fate", t("EA.Roles.Fate")),
    ...points("doom", t("EA.Roles.Doom")),
  ];
}

function choiceFields(state: State, actor: Being, profile: Profile | null, draft: Draft, stat?: Stat) {
  const nature = knownNature(state, actor.id);
  const none = { "": t("EA.Roles.None") };
  const abilities = (nature ? heldAbilities(state, nature) : []).map(({ id, name }) => [id, name] as const);
  const skills = Object.entries(actor.type === "traveller" ? actor.system.skills : {}).map(
    ([id, { name }]) => [id, name] as const,
  );
  return [
    abilities.length > 0 &&
      pickField("ability", label("ability"), { ...none, ...Object.fromEntries(abilities) }, draft.ability),
    skills.length > 0 &&
      pickField("skill", t("EA.Roles.Sheet.Skill"), { ...none, ...Object.fromEntries(skills) }, draft.skill),
    nature && pickField("ending", label("ending"), labelled("EA.Roles.Ending", ["none", "good", "bad"]), draft.ending),
    tick(draft, "passive"),
    nature && tick(draft, "weakCondition"),
    profile?.has("hiddenNature") && tick(draft, "lying"),
    profile?.has("knowYourLore") && stat === "lore" && tick(draft, "ownLore"),
  ];
}

function actionFields(actor: Being, draft: Draft, action: ActionName) {
  const effects = Object.entries(BATTLE_EFFECTS).flatMap(([effect, of]) => (of === action ? effect : []));
  const weapons = { own: label("own"), ...labelled("EA.Roles.Damage", DAMAGE_LEVELS) };
  const effectLabels = { none: t("EA.Roles.None"), ...labelled("EA.Roles.Effect", effects, ".Name") };
  const attack = [
    pickField("weapon", label("weapon"), weapons, draft.weapon),
    (draft.weapon ?? "own") !== "own" &&
      pickField("damageType", label("damageType"), labelled("EA.Roles.Source", SOURCES), draft.damageType),
    textField("with", label("with"), 60, draft.with),
    ...["nonlethal", "calledShot", "area", "opportunity"].map((name) => tick(draft, name)),
  ];
  return [
    actor.type === "traveller" &&
      effects.length > 0 &&
      pickField("effect", label("effect"), effectLabels, draft.effect),
    draft.effect === "authority" && textField("label", label("order"), 80, draft.label),
    /meteor/i.test(String(draft.effect)) && numberField("feet", t("EA.Roles.Roll.Feet"), 0, MAX_FEET, draft.feet),
    ...(action === "attack" ? attack : []),
    action === "power" && tick(draft, "passiveFocus"),
  ];
}

function actingView(context: Ctx, actor: Being) {
  const { state, local: draft } = context;
  const { action = "stat", targets = [] } = draft;
  const kind = ACTIONS[action];
  let plan: Plan | undefined;
  let chances: object[] = [];
  // While a box holds something unusable there are no odds, and the button says why.
  refusalOf(() => {
    plan = planRoll(state, actor, v.parse(v.object(intentInput), commandFor(draft)));
    chances = oddsFor(state, actor, plan);
  });
  const stat = draft.stat ?? plan?.own.stat ?? kind.stat;
  const hasDc = !targets.length && !kind.needs && action !== "synergy";
  return {
    title: action === "stat" ? t(`EA.Roles.Stat.${stat}`) : t(`EA.Roles.Action.${action}`),
    side: plan?.own,
    chances,
    blow: plan && blowText(state, plan, actor, draft.ability ? readyAbility(state, actor, draft.ability) : undefined),
    privacy: privacyNote(
      context,
      [actor, ...targets.flatMap((id) => find(state.actors, id) ?? [])],
      targets.length ? "contest" : "blind",
    ),
    targets: (kind.against ? othersThan(context, actor.id, targets) : []).map(({ id, name }) => ({
      id,
      name,
      ticked: targets.includes(id),
    })),
    fields: [
      pickField("stat", label("stat"), labelled("EA.Roles.Stat", STATS), stat),
      pickField("format", label("format"), labelled("EA.Roles.Format", FORMATS), draft.format ?? kind.format),
      hasDc && numberField("dc", t("EA.Roles.Roll.Dc"), -10, MAX_DC, draft.dc),
      ...actionFields(actor, draft, action),
    ],
  };
}

const answered = ({ state, local }: Ctx) =>
  find(find(state.actors, local.roller ?? "")?.system.rolls ?? {}, local.roll ?? "");

function answeringView(context: Ctx, actor: Being) {
  const { state, local: draft } = context;
  const roll = answered(context) ?? refuse("EA.Roles.Refusal.NoRoll");
  const roller = beingOf(state, draft.roller ?? "");
  let side: Throw | undefined;
  refusalOf(() => (side = planAnswer(state, roller, actor, roll, v.parse(v.object(choiceInput), commandFor(draft)))));
  const tiesWin = roll.targets[actor.id]?.ruled === "failure" || null;
  return {
    title: t("EA.Roles.Roll.Against", { what: say(rollTitle(roll)), name: roller.name }),
    side,
    chances: side
      ? contestRows(t("EA.Roles.Odds.Beat", { name: roller.name }), chancesInAnswer(side, roll.own), tiesWin)
      : [],
    blow: blowText(state, roll, roller),
    privacy: privacyNote(context, [], "contest"),
    targets: [],
    fields: [],
  };
}

function view(context: Ctx) {
  const { table, state, local: draft } = context;
  const actor = beingOf(state, draft.actor);
  const { side, fields, ...rest } = draft.roll ? answeringView(context, actor) : actingView(context, actor);
  const all = localFields([...fields, ...choiceFields(state, actor, knownProfile(state, actor), draft, side?.stat)]);
  return {
    ...rest,
    name: actor.name,
    edge: side && edgeText(side),
    scales: scales(actor, draft),
    fields: all.filter(({ isTick }) => !isTick),
    ticks: all.filter(({ isTick }) => isTick),
    modifiers: side && modifiersView(side),
    roll: button(table, commandFor(draft), t("EA.Roles.Roll.Go"), { tone: "primary", icon: "fa-dice" }),
  };
}

const screen: Screen<Draft, State, RolesCommand> = {
  game: roles,
  closeOnCommand: true,
  partials: [FIELD],
  isOver: (context) => !!context.local.roll && answered(context)?.targets[context.local.actor]?.answer !== null,
  parts: { roll: { template: "systems/elimination-arc/templates/guests/roles/dialog.hbs", view } },
  actions: {
    target({ local }, { dataset: { id = "" } }) {
      const { targets = [] } = local;
      local.targets = targets.includes(id) ? targets.filter((each) => each !== id) : [...targets, id];
    },
  },
};

/** Opens the dialog with this user's targets picked, or with `skipDialog` rolls at once. */
export async function startRoll(preset: Draft, skipDialog = false): Promise<unknown> {
  const table = await tableFor(roles);
  const takesTargets = !preset.roll && preset.action && ACTIONS[preset.action].against;
  const targets = targetedIds().filter((id) => takesTargets && id !== preset.actor && find(table.state.actors, id));
  const actor = find(table.state.actors, preset.actor);
  const taunter = actor && preset.action === "attack" && taunterOf(table.state, actor);
  if (taunter && !targets.length) targets.push(taunter.id);
  const draft = { ...(targets.length > 0 && { targets }), ...preset };
  if (skipDialog) return give(table, commandFor(draft));
  return openWindow(
    screen,
    { id: `roles-roll-${preset.actor}`, title: "EA.Roles.Roll.Title", icon: "fa-dice", width: 480 },
    draft,
  );
}
