/** Social Rolls: one contestant's hold over another, for the rest of the episode. */
import * as v from "valibot";
import type { Turn } from "../../../rules/engine/command";
import { ask } from "../../../rules/engine/questions";
import { find, id, oneOf, sum } from "../../../rules/engine/schema";
import { refuse, text } from "../../../rules/engine/text";
import { canSee, type User } from "../../../rules/engine/world";
import { assertMayAnswer, assertSighted, contestAudience } from "../../common/rules/contests";
import {
  bonusOf,
  chanceToReach,
  FACES,
  PLAIN,
  rollD20,
  situation,
  TEST_NAMES,
  testSetup,
  totalOf,
  waysOf,
} from "./d20";
import type { Setup, Situation, TestName } from "./d20";
import { command, fighterOf, livingContestant, paySphere, question } from "./fighters";
import { SOCIAL_SKILLS, type Fighter, type Social, type State } from "./schema";

export const DEFENCES: Record<Social["skill"], TestName[]> = {
  intimidation: ["strSave", "intSave", "chaSave"],
  persuasion: ["insight", "wisSave", "chaSave"],
  deception: ["insight", "intSave"],
};

/** A tie changes nothing: it stops the first roll from taking hold, but frees nobody later. */
export const neededToResist = ({ roll }: Social, attempt: number): number => totalOf(roll) + Number(attempt > 0);

export function standingOf(social: Social): "waiting" | "resisted" | "holds" | "broken" {
  const success = social.resists.findIndex((roll, attempt) => totalOf(roll) >= neededToResist(social, attempt));
  if (success < 0) return social.resists.length ? "holds" : "waiting";
  return success ? "broken" : "resisted";
}

/** The exact chance that a Social Roll takes hold against one defence. */
export const chanceToSway = (own: Setup, defence: Setup): number =>
  sum(FACES.map((face) => waysOf(face, own.mode) * (1 - chanceToReach(defence, face + bonusOf(own))))) / 400;

export const chanceToResist = (social: Social, defence: Setup): number =>
  chanceToReach(defence, neededToResist(social, social.resists.length));

/** The Social Rolls that hold or wait for an answer. They end with the episode, or with either death. */
export const swaysIn = (state: State): { initiator: Fighter; social: Social }[] =>
  Object.values(state.actors).flatMap((initiator) =>
    Object.values(initiator.system.socials)
      .filter(
        (social) =>
          social.period === state.board.system.session &&
          ["waiting", "holds"].includes(standingOf(social)) &&
          !initiator.system.dead &&
          find(state.actors, social.target.id)?.system.dead === false,
      )
      .map((social) => ({ initiator, social })),
  );

export const swaysSeenBy = (state: State, user: User) =>
  swaysIn(state).filter(({ social }) => canSee(user, social.audience));

const swayOf = (state: State, initiator: string, row: string): Social =>
  swaysIn(state).find((each) => each.initiator.id === initiator && each.social.id === row)?.social ??
  refuse("EA.Deathmatch.Refusal.NoSway");

const socialInput = {
  actor: id,
  target: id,
  skill: v.picklist(SOCIAL_SKILLS),
  ability: oneOf(["cha", "str"]),
  ...situation,
};

export const socialRoll = command({
  by: "owner",
  input: socialInput,
  run(state, { actor, skill, ability, ...input }, turn) {
    const fighter = livingContestant(state, actor, turn);
    const target = livingContestant(state, input.target, turn);
    const { id: victim, name } = target;
    if (victim === actor) refuse("EA.Deathmatch.Refusal.Self");
    if (ability === "str" && skill !== "intimidation") refuse("EA.Deathmatch.Refusal.Strength");
    const same = ({ social }: { social: Social }) => social.target.id === victim && social.skill === skill;
    if (swaysIn(state).some((sway) => sway.initiator === fighter && same(sway)))
      refuse("EA.Deathmatch.Refusal.Swayed", { name });
    paySphere(fighter);
    const audience = contestAudience(state, turn, [fighter, target], [target]);
    assertSighted(turn);
    const roll = rollD20(fighter, testSetup(fighter, skill, input, ability), turn);
    const social = {
      ...turn.stamp(),
      audience,
      skill,
      roll,
      target: { id: victim, name },
      resists: [],
    };
    fighter.system.socials[social.id] = social;
    ask(fighter.system, turn, { kind: "defend", data: { social: social.id }, on: social.id, audience });
    turn.log(text("EA.Deathmatch.Log.Social", { name: fighter.name, roll: roll.label, other: name }), { audience });
  },
});

function resistWith(state: State, social: Social, defence: TestName, given: Situation, turn: Turn): void {
  const victim = livingContestant(state, social.target.id, turn);
  if (!DEFENCES[social.skill].includes(defence)) refuse("EA.Deathmatch.Refusal.Defence", { skill: social.roll.label });
  if (social.resists.length) paySphere(victim);
  assertMayAnswer(state, turn, social);
  const roll = rollD20(victim, testSetup(victim, defence, given), turn, social.id);
  social.resists.push(roll);
  turn.log(text("EA.Deathmatch.Log.Resist", { name: victim.name, roll: roll.label, total: totalOf(roll) }), {
    audience: social.audience,
  });
}

export const resist = command({
  by: "owner",
  input: { actor: id, initiator: id, social: id, defence: v.picklist(TEST_NAMES), ...situation },
  run(state, input, turn) {
    const social = swayOf(state, input.initiator, input.social);
    if (social.target.id !== input.actor) refuse("EA.Refusal.Question.NotYours");
    resistWith(state, social, input.defence, input, turn);
  },
});

export const defend = question({
  data: { social: id },
  prompt(state, data, holder) {
    const social = swayOf(state, holder.id, data.social);
    if (social.resists.length) refuse("EA.Refusal.Question.Gone");
    const victim = fighterOf(state, social.target.id);
    return {
      to: victim.id,
      text: text("EA.Deathmatch.Social.Ask", { name: victim.name, other: holder.name, skill: social.roll.label }),
      choices: DEFENCES[social.skill].map((defence) => {
        const setup = testSetup(victim, defence);
        const percent = Math.round(chanceToResist(social, setup) * 10_000) / 100;
        return { id: defence, label: text("EA.Deathmatch.Social.Defence", { test: setup.label, percent }) };
      }),
    };
  },
  answer(state, data, { choice }, turn, holder) {
    resistWith(state, swayOf(state, holder.id, data.social), choice as TestName, PLAIN, turn);
  },
});
