/** Characters and their Skills. */
import * as v from "valibot";
import { commandsFor, type Turn } from "../../../rules/engine/command";
import { questionsFor } from "../../../rules/engine/questions";
import { find, id, remove, typedNumber, typedText } from "../../../rules/engine/schema";
import { refuse, text, type Words } from "../../../rules/engine/text";
import { logChange } from "../../common/rules/audience";
import { actorIn, filled, optionalText } from "../../common/rules/input";
import { MAX_DOTS, type Character, type Modifier, type State } from "./schema";

export const command = commandsFor<State>();
export const question = questionsFor<State>();

export const USUAL_SKILLS = [
  "aim",
  "athletics",
  "closeCombat",
  "empathy",
  "humanities",
  "medicine",
  "persuasion",
  "pilot",
  "science",
  "subterfuge",
  "survival",
  "technology",
];

export const characterOf = actorIn<State>;

export const isHero = ({ system }: Character): boolean => system.role === "hero";

export function assertHero(character: Character): void {
  if (!isHero(character)) refuse("EA.Storypath.Refusal.PlayersOnly");
}

export const alike = (a: string, b: string): boolean => a.trim().toLowerCase() === b.trim().toLowerCase();

export interface Skill {
  key: string;
  /** What Items call it: a usual Skill's key, or an added Skill's name. */
  ref: string;
  name: Words;
  dots: number;
  /** As typed on the sheet. */
  written: string;
  /** With those from Paths. */
  specialties: string[];
}

export const skillName = (ref: string): Words => (USUAL_SKILLS.includes(ref) ? text(`EA.Storypath.Skill.${ref}`) : ref);

export function skillsOf({ system, items }: Character): Skill[] {
  const assets = Object.values(items).flatMap((item) => (item.type === "storypathPath" ? item.system.assets : []));
  return [...new Set([...USUAL_SKILLS, ...Object.keys(system.skills)])].flatMap((key) => {
    const { name = "", dots = 0, specialties: written = "", dropped } = find(system.skills, key) ?? {};
    const ref = name || key;
    const granted = assets.filter(({ skill }) => alike(skill, ref)).map(({ specialty }) => specialty);
    const specialties = [...new Set([...written.split(","), ...granted].map((each) => each.trim()).filter(Boolean))];
    return dropped ? [] : [{ key, ref, name: skillName(ref), dots, written, specialties }];
  });
}

export const skillOf = (character: Character, skill: string): Skill =>
  skillsOf(character).find(({ key, ref }) => key === skill || alike(ref, skill)) ??
  refuse("EA.Storypath.Refusal.NoSkill", { name: character.name });

/** Leaves an Enhancement or a Complication for a character's next roll. */
export function setUp({ system }: Character, modifier: Modifier, turn: Turn): void {
  const row = { ...turn.stamp(), ...modifier };
  system.setups[row.id] = row;
}

const blankSkill = (name = "") => ({ name, dots: 0, specialties: "", dropped: false });

const setSkill = command({
  by: "owner",
  input: {
    actor: id,
    skill: v.string(),
    dots: v.optional(typedNumber("EA.Storypath.Dots", 0, MAX_DOTS)),
    specialties: v.optional(typedText()),
  },
  run(state, { dots, specialties, ...input }, turn) {
    const character = characterOf(state, input.actor);
    const { key, name } = skillOf(character, input.skill);
    const row = (character.system.skills[key] ??= blankSkill());
    row.dots = dots ?? row.dots;
    row.specialties = specialties ?? row.specialties;
    logChange(state, character, turn, text("EA.Storypath.Log.Skill", { name: character.name, skill: name }));
  },
});

const addSkill = command({
  by: "owner",
  input: { actor: id, name: optionalText(40) },
  run(state, input, turn) {
    const character = characterOf(state, input.actor);
    const name = filled(input.name, "EA.Storypath.NewSkill");
    const usual = USUAL_SKILLS.find((key) => alike(key, name.replaceAll(" ", "")));
    if (skillsOf(character).some(({ ref }) => alike(ref, usual ?? name)))
      refuse("EA.Storypath.Refusal.HasSkill", { name: character.name, skill: name });
    character.system.skills[usual ?? turn.newId()] = blankSkill(usual ? "" : name);
    logChange(state, character, turn, text("EA.Storypath.Log.Added", { name: character.name, what: name }));
  },
});

const dropSkill = command({
  by: "owner",
  input: { actor: id, skill: v.string() },
  run(state, input, turn) {
    const character = characterOf(state, input.actor);
    const { key, name } = skillOf(character, input.skill);
    if (skillsOf(character).length === 1) refuse("EA.Storypath.Refusal.LastSkill");
    if (USUAL_SKILLS.includes(key)) character.system.skills[key] = { ...blankSkill(), dropped: true };
    else remove(character.system.skills, key);
    logChange(state, character, turn, text("EA.Storypath.Log.Removed", { name: character.name, what: name }));
  },
});

const dropSetup = command({
  by: "host",
  input: { actor: id, setup: id },
  run(state, input, turn) {
    const character = characterOf(state, input.actor);
    const { name, system } = character;
    const { source } = find(system.setups, input.setup) ?? refuse("EA.Refusal.NoChange");
    logChange(state, character, turn, text("EA.Storypath.Log.Removed", { name, what: source }));
    remove(system.setups, input.setup);
  },
});

export const characterCommands = { setSkill, addSkill, dropSkill, dropSetup };
