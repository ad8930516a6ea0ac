/** A traveller's everyday skills and hobbies. */
import { find, flag, id, remove, typedText } from "../../../rules/engine/schema";
import { refuse, text } from "../../../rules/engine/text";
import { logChange } from "../../common/rules/audience";
import { filled } from "../../common/rules/input";
import { numberInput } from "./modifiers";
import { command, travellerOf } from "./state";
import { MAX_ADVANTAGE } from "./tables";

const MAX_SKILLS = 30;

const addSkill = command({
  by: "owner",
  input: {
    actor: id,
    name: typedText(60),
    advantage: numberInput("EA.Roles.Roll.Advantage", 0, MAX_ADVANTAGE, 1),
    hobby: flag(),
  },
  run(state, { actor: who, ...skill }, turn) {
    const actor = travellerOf(state, who);
    const { name, system } = actor;
    filled(skill.name, "EA.Roles.Sheet.Skill");
    if (Object.keys(system.skills).length >= MAX_SKILLS) refuse("EA.Roles.Refusal.TooManySkills", { max: MAX_SKILLS });
    system.skills[turn.newId()] = skill;
    logChange(state, actor, turn, text("EA.Roles.Log.Skill", { name, skill: skill.name }));
  },
});

const dropSkill = command({
  by: "owner",
  input: { actor: id, skill: id },
  run(state, input, turn) {
    const actor = travellerOf(state, input.actor);
    const { name, system } = actor;
    const skill = find(system.skills, input.skill) ?? refuse("EA.Roles.Refusal.NoSkill");
    logChange(state, actor, turn, text("EA.Roles.Log.SkillGone", { name, skill: skill.name }));
    remove(system.skills, input.skill);
  },
});

export const skillCommands = { addSkill, dropSkill };
