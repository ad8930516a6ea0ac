/** What goes into one side of a roll. The dialog's odds and the roll itself both come from here. */
import * as v from "valibot";
import { find, flag, line, oneOf, sum, typedNumber, type Shape } from "../../../rules/engine/schema";
import { refuse, text, type Words } from "../../../rules/engine/text";
import type { ActionName } from "./actions";
import { conditionName, levelsOf, suffers } from "./conditions";
import { advantageOf, bonusOf } from "./dice";
import { addedStat, hardshipOf, profileOf, readyAbility, type Profile } from "./profile";
import { STATS, type Stat } from "./schema";
import type { Being, Modifier, State, Throw } from "./state";
import { MAX_ADVANTAGE, passiveResult, rankOf, terrainEffects } from "./tables";

export const MAX_POINTS = 5;

export const numberInput = (label: string, min: number, max: number, initial = min) =>
  v.optional(typedNumber(label, min, max), initial);

/** What a roller may choose, whether they act or answer. */
export const choiceInput = {
  advantage: numberInput("EA.Roles.Roll.Advantage", -MAX_ADVANTAGE, MAX_ADVANTAGE, 0),
  fate: numberInput("EA.Roles.Fate", 0, MAX_POINTS),
  doom: numberInput("EA.Roles.Doom", 0, MAX_POINTS),
  ending: oneOf(["none", "good", "bad"]),
  skill: line(),
  ability: line(),
  passive: flag(),
  weakCondition: flag(),
  /** For Hidden Nature. */
  lying: flag(),
  /** For Know your Lore. */
  ownLore: flag(),
};
export type Choices = Shape<typeof choiceInput>;
export const NO_CHOICES: Choices = v.parse(v.object(choiceInput), {});

export interface Situation {
  action: ActionName;
  stat: Stat;
  /** Whom it is rolled against. */
  others: Being[];
  calledShot?: boolean;
}

export const statName = (stat: Stat) => text(`EA.Roles.Stat.${stat}`);
export const genericName = (generic: string) => text(`EA.Roles.Generic.${generic}.Name`);
const sourceName = (name: string) => text(`EA.Roles.Modifier.${name}`);

const levels = (source: Words, advantage: number | boolean): Modifier[] =>
  advantage ? [{ source, advantage: Number(advantage), bonus: 0 }] : [];
const plus = (source: Words, bonus: number): Modifier[] => (bonus ? [{ source, advantage: 0, bonus }] : []);

/** `sign` is 1 for Fate and -1 for Doom. Five points need no modifier, since they settle the roll. */
function omen(points: number, sign: number, { rank, tier }: Profile): Modifier[] {
  if (!points) return [];
  const source = text(sign > 0 ? "EA.Roles.Modifier.fate" : "EA.Roles.Modifier.doom", { count: points });
  return [{ source, advantage: sign * (points === 1 ? 1 : rank), bonus: points >= 4 ? sign * tier : 0 }];
}

function skillModifiers(actor: Being, profile: Profile, id: string): Modifier[] {
  if (!id) return [];
  const skills = actor.type === "traveller" ? actor.system.skills : {};
  const skill = find(skills, id) ?? refuse("EA.Roles.Refusal.NoSkill");
  const godly = profile.rank >= rankOf("divine") ? profile.rank : 0;
  const hobbies = Object.keys(skills).filter((key) => skills[key]?.hobby);
  const isHobby = profile.has("mundaneHobbies") && hobbies.slice(0, profile.tier).includes(id);
  return [
    ...levels(skill.name, skill.advantage),
    ...levels(sourceName("godly"), Math.max(0, godly - skill.advantage)),
    ...levels(genericName("mundaneHobbies"), isHobby),
  ];
}

function genericModifiers(profile: Profile, { action, stat }: Situation, choices: Choices): Modifier[] {
  const { has, stats, form } = profile;
  const looms = has("intimidationFactor") && action === "intimidate" && form === "true";
  const second = Math.max(0, ...STATS.filter((each) => each !== stat).map((each) => stats[each]));
  return [
    ...plus(genericName("intimidationFactor"), looms ? second : 0),
    ...plus(genericName("hiddenNature"), has("hiddenNature") && choices.lying ? addedStat(profile, "social") : 0),
    ...levels(genericName("knowYourLore"), has("knowYourLore") && stat === "lore" && choices.ownLore),
    ...levels(genericName("logicalDeduction"), has("logicalDeduction") && action === "intellect"),
  ];
}

function conditionModifiers(actor: Being, { action, others, calledShot }: Situation): Modifier[] {
  const fear = actor.system.conditions.fearful;
  const isAfraid = fear && others.some(({ id }) => id === fear.by || !fear.by);
  // An attack on several is one roll, so it gains only what all of them give away.
  const exposed = (condition: "prone" | "rushing") =>
    levels(
      sourceName(condition),
      action === "attack" && others.length > 0 && others.every((it) => suffers(it, condition)),
    );
  return [
    ...levels(conditionName("fearful"), isAfraid ? -fear.rank : 0),
    ...levels(conditionName("assisted"), levelsOf(actor, "assisted")),
    ...levels(conditionName("favoured"), levelsOf(actor, "favoured")),
    ...levels(conditionName("illFated"), -levelsOf(actor, "illFated")),
    ...levels(conditionName("defended"), action === "dodge" ? levelsOf(actor, "defended") : 0),
    ...levels(sourceName("calledShot"), calledShot ? -1 : 0),
    ...exposed("prone"),
    ...exposed("rushing"),
  ];
}

/** The Doom on a roll: what the roller takes on, or what the Narrator has hung over it. */
export const doomOn = (actor: Being, { doom }: Choices): number =>
  Math.min(MAX_POINTS, doom + (actor.type === "traveller" ? actor.system.looming : 0));

/** What comes from a traveller's nature. Fate and Doom do too, since they go by the character tier. */
const OF_NATURE = /^EA\.Roles\.(Stat|Generic)\.|\.Modifier\.(ability|godly|weakCondition|goodEnd|badEnd|fate|doom)$/;

/** A side as it is stored, where every browser reads it: all that comes from a nature is one line, under the stat. */
export function veiled(side: Throw): Throw {
  const isOfNature = ({ source }: Modifier) => typeof source !== "string" && OF_NATURE.test(source.key);
  const own = side.modifiers.filter(isOfNature);
  if (!own.length) return side;
  const advantage = sum(own.map((each) => each.advantage));
  const merged = { source: statName(side.stat), advantage, bonus: bonusOf({ modifiers: own }) };
  return { ...side, modifiers: [merged, ...side.modifiers.filter((each) => !isOfNature(each))] };
}

/** A side whose dice have not been rolled yet. */
export function setUp(state: State, actor: Being, situation: Situation, choices: Choices): Throw {
  const profile = profileOf(state, actor);
  const { stat } = situation;
  const ability = choices.ability ? readyAbility(state, actor, choices.ability) : null;
  const doom = doomOn(actor, choices);
  const own = [
    { source: statName(stat), advantage: 0, bonus: profile.stats[stat] },
    ...plus(sourceName("hardship"), -hardshipOf(actor)),
  ];
  const passive = passiveResult(profile.tier, bonusOf({ modifiers: own }));
  const side = { stat, legendary: false, fixed: null, floor: null, forced: "none", tries: [] } satisfies Partial<Throw>;
  if (choices.passive)
    return { ...side, modifiers: [...own, ...plus(sourceName("passive"), profile.tier)], fixed: passive };

  const modifiers = [
    ...own,
    ...levels(sourceName("situation"), choices.advantage),
    ...levels(sourceName("terrain"), -terrainEffects(state.board.system.terrain).disadvantage),
    ...levels(sourceName(`${choices.ending}End`), { none: 0, good: 1, bad: -1 }[choices.ending]),
    ...levels(sourceName("weakCondition"), choices.weakCondition ? -1 : 0),
    ...levels(sourceName("ability"), ability && [stat, "none"].includes(ability.stat) ? ability.advantage : 0),
    ...skillModifiers(actor, profile, choices.skill),
    ...genericModifiers(profile, situation, choices),
    ...conditionModifiers(actor, situation),
    ...omen(choices.fate, 1, profile),
    ...omen(doom, -1, profile),
  ];
  const forced = choices.fate === MAX_POINTS ? "success" : doom === MAX_POINTS ? "failure" : "none";
  if (state.settings.diceless) {
    const fixed = passiveResult(profile.tier, bonusOf({ modifiers }) + advantageOf({ modifiers }));
    return { ...side, modifiers: [...modifiers, ...plus(sourceName("passive"), profile.tier)], forced, fixed };
  }
  const floor = state.settings.passiveFloor ? passive : null;
  return { ...side, modifiers, forced, floor, legendary: profile.has("legendaryFactor") };
}
