import * as v from "valibot";
import { targetedIds } from "../../../foundry/tokens";
import { t } from "../../../foundry/text";
import { find } from "../../../rules/engine/schema";
import { refusalOf } from "../../../rules/engine/text";
import { tableFor } from "../../../table/game";
import { say } from "../../../table/words";
import { button } from "../../../ui/shared/buttons";
import { give } from "../../../ui/shared/give";
import type { Screen } from "../../../ui/shared/screen";
import { openWindow } from "../../../ui/shared/windows";
import { range } from "../../common/rules/lists";
import { chanceRow } from "../../common/ui/chances";
import { choicesFor, privacyNote } from "../../common/ui/dialog";
import { optionsOf } from "../../common/ui/views";
import { storypath } from "..";
import { characterOf, isHero, skillOf, skillsOf } from "../rules/characters";
import { MAX_DIFFICULTY, rollOdds } from "../rules/dice";
import type { StorypathCommand } from "../rules/game";
import { defenseOf, injuryName, isTakenOut } from "../rules/health";
import { ATTRIBUTES, type Attribute } from "../rules/item-schema";
import { costOf, isAutomatic, itemsFor } from "../rules/items";
import { momentumOf } from "../rules/momentum";
import { planRoll, rollInput, type Plan } from "../rules/plan";
import { bandName, rangeBetween } from "../rules/ranges";
import type { Character, Roll, State } from "../rules/schema";
import { effectText } from "./item-text";
import { arenaOf, attributeName, castOf, isFighting, modifiersView, OPTIONS, priceText } from "./views";
import type { PathContext, Preset } from "./views";

type Ticks = Record<string, boolean>;

interface Local {
  preset: Preset;
  aim: Roll["aim"];
  skill: string;
  attribute: Attribute;
  difficulty: string;
  enhancement: string;
  momentum: string;
  specialty: string;
  opponent: string;
  contested: boolean;
  items: Ticks;
  spared: Ticks;
  helpers: Ticks;
  targets: Ticks;
}

const USUAL_POOLS: Record<Exclude<Roll["aim"], "initiative">, [string, Attribute]> = {
  plain: ["athletics", "dexterity"],
  attack: ["closeCombat", "might"],
  task: ["humanities", "intellect"],
  read: ["empathy", "manipulation"],
  sway: ["persuasion", "presence"],
  answer: ["empathy", "resolve"],
};

/** The Attribute that a click on a Skill starts with. */
const USUAL_ATTRIBUTES: Record<string, Attribute> = {
  aim: "dexterity",
  athletics: "dexterity",
  closeCombat: "might",
  empathy: "manipulation",
  persuasion: "presence",
  pilot: "dexterity",
  subterfuge: "cunning",
  survival: "stamina",
};

function localFor(character: Character, preset: Preset): Local {
  const { aim = "plain", opponent = "", contested = false, difficulty = 1 } = preset;
  const { reaction } = character.system;
  const [usualSkill, usualAttribute] = aim === "initiative" ? [reaction.skill, reaction.attribute] : USUAL_POOLS[aim];
  const skills = skillsOf(character);
  const targets = preset.targets ?? targetedIds();
  return {
    ...{ preset, aim, opponent, contested },
    skill: (skills.find(({ key }) => key === (preset.skill ?? usualSkill)) ?? skills[0])?.key ?? "",
    attribute: preset.attribute ?? (preset.skill ? (USUAL_ATTRIBUTES[preset.skill] ?? "intellect") : usualAttribute),
    difficulty: String(difficulty),
    ...{ enhancement: "0", momentum: "0", specialty: "", items: {}, spared: {}, helpers: {} },
    targets: Object.fromEntries(targets.map((target) => [target, true])),
  };
}

const ticked = (ticks: Ticks) => Object.keys(ticks).filter((key) => ticks[key]);

/** What was ticked under another Skill is left out. */
function commandFor(state: State, { preset, items, spared, helpers, targets, specialty, ...chosen }: Local) {
  const character = characterOf(state, preset.actor);
  const skill = skillOf(character, chosen.skill);
  const fitting = itemsFor(character, skill, chosen.attribute).map(({ id }) => id);
  return {
    ...preset,
    ...chosen,
    type: "roll",
    contested: chosen.contested && (chosen.aim !== "plain" || !!chosen.opponent),
    specialty: skill.specialties.includes(specialty) ? specialty : "",
    items: ticked(items).filter((item) => fitting.includes(item)),
    spared: ticked(spared),
    helpers: ticked(helpers).filter((helper) => find(state.actors, helper)),
    targets: ticked(targets).filter((target) => target !== character.id && find(state.actors, target)),
  } satisfies StorypathCommand;
}

function chancesFor(plan: Plan, aim: Roll["aim"]) {
  const at = (difficulty: number) => rollOdds(plan.pool, { ...plan, difficulty });
  if (aim === "initiative")
    return [1, 2, 3].map((count) => chanceRow(t("EA.Storypath.Odds.AtLeast", { count }), at(count).success));
  const botch = chanceRow(t("EA.Storypath.Outcome.botch"), at(0).botch);
  if (plan.difficulty === null)
    return [
      ...[1, 2, 3].map((count) => chanceRow(t("EA.Storypath.Odds.Against", { count }), at(count).success)),
      botch,
    ];
  const { success, stunt } = at(plan.difficulty);
  return [chanceRow(t("EA.Storypath.Outcome.success"), success), chanceRow(t("EA.Storypath.Odds.Stunt"), stunt), botch];
}

function targetsView(context: PathContext<Local>, character: Character) {
  const { state, local } = context;
  const isNear = (each: Character) => !isFighting(character) || isFighting(each);
  return castOf(context)
    .filter((each) => each.id !== character.id)
    .filter((each) => !!local.targets[each.id] || (isNear(each) && !isTakenOut(each)))
    .sort((a, b) => Number(isHero(a) === isHero(character)) - Number(isHero(b) === isHero(character)))
    .map((each) => ({
      path: `targets.${each.id}`,
      label: each.name,
      ticked: !!local.targets[each.id],
      note: t("EA.Storypath.TargetNote", {
        defense: defenseOf(each),
        band: say(bandName(rangeBetween(state, character, each))),
      }),
    }));
}

const helpersView = (context: PathContext<Local>, character: Character) =>
  castOf(context)
    .filter((each) => each.id !== character.id && isHero(each) === isHero(character))
    .filter((each) => !!context.local.helpers[each.id] || (!isTakenOut(each) && (isHero(each) || isFighting(each))))
    .map(({ id, name }) => ({ path: `helpers.${id}`, label: name, ticked: !!context.local.helpers[id] }));

const secrecyOf = (aim: Roll["aim"], plan?: Plan) =>
  aim === "answer" || plan?.difficulty === null ? "contest" : aim === "initiative" ? "private" : "blind";

const numbers = (from: number, to: number) => Object.fromEntries(range(from, to).map((each) => [each, String(each)]));

function view(context: PathContext<Local>) {
  const { table, state, local } = context;
  const { aim, attribute } = local;
  const character = characterOf(state, local.preset.actor);
  const skill = skillOf(character, local.skill);
  const command = commandFor(state, local);
  // While something is missing or unusable there are no odds, and the button says why.
  const planned: Plan[] = [];
  refusalOf(() => planned.push(planRoll(state, v.parse(v.object(rollInput), command))));
  const [plan] = planned;
  const traits = skill.dots + character.system.attributes[attribute];
  const pool = plan?.pool ?? traits;
  const held = momentumOf(state);
  const isSocial = aim === "read" || aim === "sway";
  const named = (name: string, dots: number) => `${name} ${String(dots)}`;
  const options = itemsFor(character, skill, attribute).filter((item) => !isAutomatic(item));
  return {
    name: character.name,
    title: local.preset.label || t(`EA.Storypath.Aim.${aim}`),
    arena: arenaOf(attribute),
    dice: t("EA.Check.Dice", { count: pool }),
    skills: optionsOf(
      skillsOf(character).map(({ key, name, dots }) => ({ id: key, name: named(say(name), dots) })),
      local.skill,
    ),
    attributes: optionsOf(
      ATTRIBUTES.map((id) => ({ id, name: named(attributeName(id), character.system.attributes[id]) })),
      attribute,
    ),
    specialties: optionsOf(
      skill.specialties.map((name) => ({ id: name, name })),
      local.specialty,
    ),
    opponents:
      aim === "plain" &&
      optionsOf(
        castOf(context).filter(({ id }) => id !== character.id),
        local.opponent,
      ),
    mayContest: isSocial || (aim === "plain" && !!local.opponent),
    difficulties:
      (aim === "task" || ((isSocial || aim === "plain") && !command.contested)) &&
      choicesFor("difficulty", local.difficulty, numbers(0, 5)),
    max: MAX_DIFFICULTY,
    momentum: isHero(character) && {
      held: t("EA.Storypath.Held", { count: held }),
      choices: choicesFor("momentum", local.momentum, numbers(0, Math.max(held, Number(local.momentum)))),
    },
    groups: [
      { label: t("EA.Storypath.Targets"), rows: aim === "attack" ? targetsView(context, character) : [] },
      {
        label: t("EA.Storypath.Options"),
        rows: options.map((item) => ({
          path: `items.${item.id}`,
          label: item.name,
          hint: item.system.when,
          ticked: !!local.items[item.id],
          note: [...item.system.effects.map(effectText), ...priceText(costOf(character, item))].join(" · "),
        })),
      },
      {
        label: t("EA.Storypath.Teamwork"),
        isCompact: true,
        rows: aim === "initiative" ? [] : helpersView(context, character),
      },
      {
        label: t("EA.Storypath.Spared"),
        rows: Object.values(aim === "initiative" ? {} : character.system.injuries).map((injury) => ({
          path: `spared.${injury.id}`,
          label: say(injuryName(injury)),
          ticked: !!local.spared[injury.id],
        })),
      },
    ].filter(({ rows }) => rows.length),
    modifiers: plan && modifiersView(plan.modifiers),
    terms: plan && t("EA.Storypath.Terms", { number: plan.targetNumber }),
    chances: plan && chancesFor(plan, aim),
    privacy: privacyNote(context, [character, ...(plan?.opponents ?? [])], secrecyOf(aim, plan)),
    roll: button(table, command, t("EA.Check.Roll", { count: pool }), { tone: "primary", icon: "fa-dice" }),
  };
}

const screen: Screen<Local, State, StorypathCommand> = {
  game: storypath,
  closeOnCommand: true,
  isOver: ({ state, local }) => !find(state.actors, local.preset.actor),
  partials: [OPTIONS],
  parts: { roll: { template: "systems/elimination-arc/templates/guests/storypath/dialog.hbs", view } },
};

/** Opens the roll dialog, or with `skipDialog` rolls what it would have started with. */
export async function startRoll(preset: Preset, skipDialog = false): Promise<unknown> {
  const table = await tableFor(storypath);
  const local = localFor(characterOf(table.state, preset.actor), preset);
  if (skipDialog) return give(table, commandFor(table.state, local));
  const frame = { id: `storypath-${preset.actor}`, title: "EA.Storypath.Aim.plain", icon: "fa-dice", width: 440 };
  return openWindow(screen, frame, local);
}
