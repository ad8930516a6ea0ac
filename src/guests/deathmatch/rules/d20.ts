/** The small d20 base that the house rules stand on. */
import * as v from "valibot";
import type { Turn } from "../../../rules/engine/command";
import { id, oneOf, sum, typedNumber, type Shape } from "../../../rules/engine/schema";
import { text, type Words } from "../../../rules/engine/text";
import { rollAudience } from "../../common/rules/audience";
import { fileRoll, rollingFor, type Rolls } from "../../common/rules/blind";
import { range } from "../../common/rules/lists";
import { command, living } from "./fighters";
import { ABILITIES, MODES, SKILL_NAMES, SKILLS, testSchema, TRAININGS } from "./schema";
import type { Ability, D20, Fighter, Skill, State, Term, Test } from "./schema";

export const MAX_BONUS = 30;
export const MAX_DC = 50;
export const FACES = range(1, 20);

/** The level of exhaustion from which each kind of roll has disadvantage. */
const TIRED_FROM = { check: 1, save: 3, attack: 3 };

/** An ability check, a saving throw, a skill or initiative. */
export type TestName = Ability | `${Ability}Save` | Skill | "initiative";
export const TEST_NAMES: TestName[] = [
  ...ABILITIES,
  ...ABILITIES.map((ability) => `${ability}Save` as const),
  ...SKILL_NAMES,
  "initiative",
];

/** What the roller says of the situation. */
export const situation = {
  mode: oneOf(MODES),
  bonus: v.optional(typedNumber("EA.Deathmatch.Bonus", -MAX_BONUS, MAX_BONUS), 0),
};
export type Situation = Shape<typeof situation>;
export const PLAIN: Situation = { mode: "normal", bonus: 0 };

/** A d20 roll before its dice. */
export type Setup = Omit<D20, "faces">;

export const modifierOf = (score: number): number => Math.floor((score - 10) / 2);
export const proficiencyOf = (level: number): number => 2 + Math.floor((level - 1) / 4);

export const abilityTerm = ({ system }: Fighter, ability: Ability): Term => ({
  source: text(`EA.Deathmatch.Ability.${ability}`),
  amount: modifierOf(system.abilities[ability]),
});

export const trainingTerm = ({ system }: Fighter, times: number): Term => ({
  source: text(times > 1 ? "EA.Deathmatch.Expertise" : "EA.Deathmatch.Proficiency"),
  amount: times * proficiencyOf(system.level),
});

export function setUp(
  fighter: Fighter,
  kind: keyof typeof TIRED_FROM,
  label: Words,
  terms: Term[],
  given: Situation,
): Setup {
  const tired = fighter.system.exhaustion >= TIRED_FROM[kind];
  const all = [...terms, { source: text("EA.Deathmatch.Bonus"), amount: given.bonus }];
  return {
    label,
    mode: !tired ? given.mode : given.mode === "advantage" ? "normal" : "disadvantage",
    terms: all.filter(({ amount }) => amount),
  };
}

const isSkill = (test: string): test is Skill => test in SKILLS;

/** `using` replaces a skill's usual ability. */
export function testSetup(fighter: Fighter, test: TestName, given: Situation = PLAIN, using?: Ability): Setup {
  const { skills, saves } = fighter.system;
  if (isSkill(test)) {
    const terms = [abilityTerm(fighter, using ?? SKILLS[test]), trainingTerm(fighter, TRAININGS.indexOf(skills[test]))];
    return setUp(fighter, "check", text(`EA.Deathmatch.Skill.${test}`), terms, given);
  }
  if (test === "initiative")
    return setUp(fighter, "check", text("EA.Deathmatch.Initiative"), [abilityTerm(fighter, "dex")], given);
  const ability = test.slice(0, 3) as Ability;
  const term = abilityTerm(fighter, ability);
  if (test === ability)
    return setUp(fighter, "check", text("EA.Deathmatch.CheckOf", { ability: term.source }), [term], given);
  const terms = [term, trainingTerm(fighter, Number(saves[ability]))];
  return setUp(fighter, "save", text("EA.Deathmatch.SaveOf", { ability: term.source }), terms, given);
}

export const bonusOf = ({ terms }: Pick<Setup, "terms">): number => sum(terms.map(({ amount }) => amount));
export const naturalOf = ({ faces, mode }: D20): number => (mode === "disadvantage" ? Math.min : Math.max)(...faces);
export const totalOf = (roll: D20): number => naturalOf(roll) + bonusOf(roll);

export function rollD20(fighter: Fighter, setup: Setup, turn: Turn, card?: string): D20 {
  turn.reliesOn(["actors", fighter.id, "system", "exhaustion"]);
  return { ...setup, faces: turn.roll(setup.mode === "normal" ? 1 : 2, { sides: 20, card }) };
}

/** In how many of the 400 throws of two dice this face is the one that counts. */
export const waysOf = (face: number, mode: D20["mode"]): number =>
  ({ normal: 20, advantage: 2 * face - 1, disadvantage: 41 - 2 * face })[mode];

/** The exact chance that the die which counts passes `test`. */
export const chanceOf = ({ mode }: Setup, test: (face: number) => boolean): number =>
  sum(FACES.filter(test).map((face) => waysOf(face, mode))) / 400;

/** Outside an attack a 20 or a 1 is only a number. */
export const chanceToReach = (setup: Setup, dc: number): number =>
  chanceOf(setup, (face) => face + bonusOf(setup) >= dc);

export const testInput = {
  actor: id,
  test: v.picklist(TEST_NAMES),
  dc: v.optional(v.nullable(typedNumber("EA.Deathmatch.DC", 1, MAX_DC)), null),
  ...situation,
};

export const tests: Rolls<State, Test> = { collection: "tests", schema: testSchema };

export const rollTest = command({
  by: "owner",
  input: testInput,
  run(state, { actor, test, dc, ...given }, turn) {
    const fighter = living(state, actor, turn);
    // The tracker shows initiative at once.
    const audience = rollAudience(state, turn, [fighter], test !== "initiative");
    const roll = rollD20(fighter, testSetup(fighter, test, given), rollingFor(turn, audience));
    turn.log(text("EA.Deathmatch.Log.Roll", { name: fighter.name, roll: roll.label, total: totalOf(roll) }), {
      audience,
    });
    fileRoll(tests, state, fighter, { row: { ...turn.stamp(), audience, roll, dc }, title: roll.label }, turn);
  },
});
