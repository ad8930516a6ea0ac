/** What the roll dialog shows for each of the four kinds of d20 roll. */
import * as v from "valibot";
import { t } from "../../../foundry/text";
import { find } from "../../../rules/engine/schema";
import { say } from "../../../table/words";
import { chanceRow } from "../../common/ui/chances";
import { labelled } from "../../common/ui/views";
import { attackInput, attackOdds, attackSetup, damageParts, itemOf } from "../rules/attacks";
import { partnersOf } from "../rules/bonds";
import { chanceToReach, situation, testInput, testSetup, type Setup, type TestName } from "../rules/d20";
import { fighterOf, fightersSeenBy, isContestant } from "../rules/fighters";
import type { DeathmatchCommand } from "../rules/game";
import { DICE, SOCIAL_SKILLS, type Fighter, type Social } from "../rules/schema";
import { chanceToResist, chanceToSway, DEFENCES, neededToResist } from "../rules/social";
import { formulaOf, type MatchContext } from "./views";

export type Preset =
  | { type: "rollTest"; actor: string; test: TestName }
  | { type: "attack"; actor: string; item: string }
  | { type: "socialRoll"; actor: string; skill: Social["skill"] }
  | { type: "resist"; actor: string; initiator: string; social: string; defence: TestName };

/** The preset, and the dialog's boxes as they are typed. */
export type Local = Preset & {
  mode?: string;
  bonus?: string;
  dc?: string;
  target?: string;
  ability?: string;
  extraDice?: string;
  extraDie?: string;
  ticked?: Record<string, boolean>;
};

/** A blank box counts as left out. */
export function commandFor({ ticked = {}, ...local }: Local): DeathmatchCommand {
  const boosts = Object.keys(ticked).filter((boost) => ticked[boost]);
  const ability = local.type === "socialRoll" && local.skill === "intimidation" ? local.ability : "";
  const filled = Object.entries({ ...local, ability }).filter(([, value]) => value);
  return { ...Object.fromEntries(filled), ...(boosts.length && { boosts }) } as DeathmatchCommand;
}

export interface Intent {
  /** Rows of buttons or lists that set one field each. */
  picks: { name: string; label: string; options: Record<string, string>; asList?: boolean }[];
  /** Refuses while a box holds something unusable. */
  work(): { setup: Setup; chances: object[]; notes?: string[]; warning?: string };
  costs?: boolean;
}

const USUAL_DCS = [10, 15, 20];
const USUAL_ARMOURS = [12, 15, 18];

export const targetsFor = ({ state, user }: Pick<MatchContext, "state" | "user">, { actor, type }: Preset): Fighter[] =>
  fightersSeenBy(state, user).filter(
    (each) => each.id !== actor && !each.system.dead && (type === "attack" || isContestant(each)),
  );

const targetPick = (context: MatchContext<Local>, none: Record<string, string> = {}) => ({
  name: "target",
  label: t("EA.Deathmatch.Target"),
  options: { ...none, ...Object.fromEntries(targetsFor(context, context.local).map(({ id, name }) => [id, name])) },
  asList: true,
});

const testIntent = (fighter: Fighter, command: unknown): Intent => ({
  picks: [],
  work() {
    const { test, dc, ...given } = v.parse(v.object(testInput), command);
    const setup = testSetup(fighter, test, given);
    const row = (each: number) => chanceRow(t("EA.Deathmatch.AgainstDC", { dc: each }), chanceToReach(setup, each));
    return { setup, chances: (dc ? [dc] : USUAL_DCS).map(row) };
  },
});

const attackIntent = (context: MatchContext<Local>, fighter: Fighter, command: unknown): Intent => ({
  picks: [targetPick(context, { "": t("EA.Deathmatch.NoTarget") })],
  work() {
    const input = v.parse(v.object(attackInput), command);
    const weapon = itemOf(fighter, "deathmatchAttack", input.item);
    const setup = attackSetup(fighter, weapon, input);
    const target = find(context.state.actors, input.target);
    const damage = (critical: boolean) => formulaOf(damageParts(fighter, weapon, input, critical));
    const row = (armour: number) => chanceRow(t("EA.Deathmatch.ToHit", { armour }), attackOdds(setup, armour).hit);
    return {
      setup,
      chances: [
        ...(target ? [target.system.armour] : USUAL_ARMOURS).map(row),
        chanceRow(t("EA.Deathmatch.Outcome.critical"), attackOdds(setup, 0).critical),
      ],
      notes: [t("EA.Deathmatch.Deals", { hit: damage(false), critical: damage(true) })],
      ...(target &&
        partnersOf(context.state, fighter).includes(target) && {
          warning: t("EA.Deathmatch.Bond.Vow", { name: target.name }),
        }),
    };
  },
});

function socialIntent(
  context: MatchContext<Local>,
  fighter: Fighter,
  skill: Social["skill"],
  command: unknown,
): Intent {
  const { state, local } = context;
  const abilities = labelled("EA.Deathmatch.Ability", ["cha", "str"]);
  const isMenacing = skill === "intimidation";
  return {
    costs: true,
    picks: [
      targetPick(context),
      {
        name: "skill",
        label: t("EA.Deathmatch.Approach"),
        options: labelled("EA.Deathmatch.Skill", SOCIAL_SKILLS),
      },
      ...(isMenacing ? [{ name: "ability", label: t("EA.Deathmatch.Using"), options: abilities }] : []),
    ],
    work() {
      const ability = isMenacing && local.ability === "str" ? "str" : "cha";
      const setup = testSetup(fighter, skill, v.parse(v.object(situation), command), ability);
      const target = find(state.actors, local.target ?? "");
      const defences = target ? DEFENCES[skill].map((defence) => testSetup(target, defence)) : [];
      const row = (defence: Setup) =>
        chanceRow(t("EA.Deathmatch.Social.Beats", { test: say(defence.label) }), chanceToSway(setup, defence));
      return { setup, chances: defences.map(row) };
    },
  };
}

const resistIntent = (fighter: Fighter, social: Social, defence: TestName, command: unknown): Intent => ({
  costs: social.resists.length > 0,
  picks: [
    {
      name: "defence",
      label: t("EA.Deathmatch.Social.With"),
      options: Object.fromEntries(DEFENCES[social.skill].map((each) => [each, say(testSetup(fighter, each).label)])),
    },
  ],
  work() {
    const setup = testSetup(fighter, defence, v.parse(v.object(situation), command));
    const label = t("EA.Deathmatch.Social.Needs", { total: neededToResist(social, social.resists.length) });
    return { setup, chances: [chanceRow(label, chanceToResist(social, setup))] };
  },
});

/** Undefined once what it was about has gone. */
export function intentOf(context: MatchContext<Local>): Intent | undefined {
  const { state, local } = context;
  const [fighter, command] = [fighterOf(state, local.actor), commandFor(local)];
  if (local.type === "rollTest") return testIntent(fighter, command);
  if (local.type === "attack") return attackIntent(context, fighter, command);
  if (local.type === "socialRoll") return socialIntent(context, fighter, local.skill, command);
  const social = find(state.actors, local.initiator)?.system.socials[local.social];
  return social && resistIntent(fighter, social, local.defence, command);
}

export const DIE_CHOICES = [...DICE].sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
