/** Everything about a roll that is known before the dice. The dialog's odds and the roll itself both come from here. */
import * as v from "valibot";
import { find, flag, id, listOf, oneOf, sum, typedNumber, type Shape } from "../../../rules/engine/schema";
import { refuse, text, type Words } from "../../../rules/engine/text";
import { publicName } from "../../common/rules/audience";
import { optionalId, optionalText } from "../../common/rules/input";
import { assertHero, characterOf, isHero, skillOf, type Skill } from "./characters";
import { MAX_DIFFICULTY, MAX_POOL, readRoll, targetNumberFor, totalOf } from "./dice";
import { defenseOf, injuryName, standing } from "./health";
import { openFavour } from "./intrigue";
import { ATTRIBUTES, type Owned } from "./item-schema";
import { effectsOf, isAutomatic, itemOf, itemsFor } from "./items";
import { MAX_MOMENTUM } from "./momentum";
import { AIMS, type Character, type Modifier, type Roll, type State } from "./schema";

const ENHANCEMENT_PER_SCALE = 2;
const SPECIALTY = 1;
const MAX_HELPERS = 3;

export const rollInput = {
  actor: id,
  skill: v.string(),
  attribute: v.picklist(ATTRIBUTES),
  aim: oneOf(AIMS),
  subject: optionalId,
  label: optionalText(80),
  difficulty: v.optional(typedNumber("EA.Check.Difficulty", 0, MAX_DIFFICULTY), 1),
  enhancement: v.optional(typedNumber("EA.Storypath.Enhancement", 0, MAX_DIFFICULTY), 0),
  momentum: v.optional(typedNumber("EA.Storypath.Momentum", 0, MAX_MOMENTUM), 0),
  specialty: optionalText(),
  /** Items that do not apply by themselves. */
  items: listOf(id),
  /** Injuries that have no bearing on this action. */
  spared: listOf(id),
  /** Allies who lend a hand. */
  helpers: listOf(id),
  targets: listOf(id),
  opponent: optionalId,
  /** The opponent's roll sets the Difficulty. */
  contested: flag(),
};
export type Intent = Shape<typeof rollInput>;

/** A roll of this session. */
export function rollOf({ board }: State, { system }: Character, roll: string): Roll {
  const found = find(system.rolls, roll);
  return found?.period === board.system.session ? found : refuse("EA.Storypath.Refusal.NoRoll");
}

/** The roll of `opponent`'s that waits for `character` to contest it. */
export function awaitedRoll(state: State, character: Character, { opponent, subject }: Intent): Roll {
  const roll = rollOf(state, characterOf(state, opponent), subject);
  const isOpen = roll.opponent === character.id && readRoll(roll).outcome === "open";
  return isOpen ? roll : refuse("EA.Storypath.Refusal.Settled");
}

function opponentsOf(state: State, character: Character, { aim, targets, opponent, subject }: Intent): Character[] {
  const isSocial = aim === "read" || aim === "sway";
  const named = isSocial ? openFavour(state, character, subject).target : opponent;
  const ids = aim === "attack" ? [...new Set(targets)] : named ? [named] : [];
  if (ids.includes(character.id)) refuse("EA.Storypath.Refusal.Self");
  return ids.map((each) => (aim === "attack" ? standing(state, each) : characterOf(state, each)));
}

function difficultyOf(state: State, character: Character, intent: Intent, opponents: Character[]): number | null {
  const { aim, contested, difficulty } = intent;
  if (aim === "initiative") return 0;
  // Meeting a Difficulty succeeds, so a tie goes to whoever began the contest.
  if (aim === "answer") return readRoll(awaitedRoll(state, character, intent)).net + 1;
  if (aim !== "attack" && (!contested || aim === "task")) return difficulty;
  if (!opponents.length) refuse("EA.Storypath.Refusal.NoTarget");
  return aim === "attack" ? Math.min(...opponents.map(defenseOf)) : null;
}

function itemsUsed(character: Character, skill: Skill, { attribute, items }: Intent): Owned[] {
  const fitting = itemsFor(character, skill, attribute);
  const misfit = items.map((item) => itemOf(character, item)).find((item) => !fitting.includes(item));
  if (misfit) refuse("EA.Storypath.Refusal.Misfit", { item: misfit.name });
  return fitting.filter((item) => isAutomatic(item) || items.includes(item.id));
}

const modifier = (source: Words, kind: Modifier["kind"], amount: number): Modifier => ({ source, kind, amount });

function injuryModifiers({ system }: Character, items: Owned[], { spared }: Intent): Modifier[] {
  const felt = Object.values(system.injuries).filter((injury) => !spared.includes(injury.id));
  const modifiers = felt.map((injury) => modifier(injuryName(injury), "complication", injury.severity));
  for (const item of items)
    for (const { amount } of effectsOf([item], "endure"))
      modifiers.push(modifier(item.name, "complication", -Math.min(amount, totalOf(modifiers, "complication"))));
  return modifiers;
}

function scaleModifier({ system }: Character, items: Owned[], opponents: Character[]): Modifier {
  const own = system.scale + sum(effectsOf(items, "scale").map(({ amount }) => amount));
  const ranks = opponents.length ? Math.max(0, own - Math.max(...opponents.map((each) => each.system.scale))) : 0;
  return modifier(text("EA.Storypath.Scale"), "enhancement", ranks * ENHANCEMENT_PER_SCALE);
}

/** Each helper is worth 1 Enhancement. */
function teamwork(state: State, character: Character, { helpers }: Intent): Modifier[] {
  const team = [...new Set(helpers)].map((helper) => standing(state, helper));
  if (team.length > MAX_HELPERS) refuse("EA.Storypath.Refusal.TooManyHelpers", { max: MAX_HELPERS });
  return team.map((helper) => {
    if (helper.id === character.id) refuse("EA.Storypath.Refusal.Self");
    if (isHero(helper) !== isHero(character)) refuse("EA.Storypath.Refusal.NoAlly");
    return modifier(text("EA.Storypath.HelpFrom", { name: publicName(state, helper) }), "enhancement", 1);
  });
}

export function planRoll(state: State, intent: Intent) {
  const character = standing(state, intent.actor);
  const { system, name } = character;
  const { aim, specialty } = intent;
  const skill = skillOf(character, intent.skill);
  if (specialty && !skill.specialties.includes(specialty))
    refuse("EA.Storypath.Refusal.NoSpecialty", { name, specialty });
  if (intent.momentum) assertHero(character);
  const items = itemsUsed(character, skill, intent);
  const opponents = opponentsOf(state, character, intent);
  // Initiative has no Difficulty to complicate, and leaves what was set up for the action itself.
  const isAction = aim !== "initiative";
  const setups = isAction ? Object.values(system.setups) : [];
  const kinds = { dice: true, enhancement: true, complication: isAction, damage: aim === "attack" };
  const modifiers = [
    modifier(text("EA.Storypath.Momentum"), "dice", intent.momentum),
    modifier(specialty, "enhancement", specialty ? SPECIALTY : 0),
    modifier(text("EA.Storypath.Circumstances"), "enhancement", intent.enhancement),
    ...(isAction ? teamwork(state, character, intent) : []),
    scaleModifier(character, items, opponents),
    ...(Object.keys(kinds) as Modifier["kind"][]).flatMap((kind) =>
      items.flatMap((item) => effectsOf([item], kind).map(({ amount }) => modifier(item.name, kind, amount))),
    ),
    ...setups.map(({ source, kind, amount }) => modifier(source, kind, amount)),
    ...injuryModifiers(character, items, intent),
  ].filter(({ kind, amount }) => amount && kinds[kind]);
  const traits = skill.dots + system.attributes[intent.attribute];
  const pool = traits + totalOf(modifiers, "dice");
  if (pool > MAX_POOL) refuse("EA.Storypath.Refusal.TooManyDice", { count: pool, max: MAX_POOL });
  const targetNumber = targetNumberFor(system.mighty || effectsOf(items, "mighty").length > 0);
  const difficulty = difficultyOf(state, character, intent, opponents);
  return { character, skill, items, opponents, setups, modifiers, traits, pool, targetNumber, difficulty };
}

export type Plan = ReturnType<typeof planRoll>;
