/** Turns what a roller asks for into a roll that has no dice yet. */
import * as v from "valibot";
import { find, flag, id, listOf, oneOf, typedNumber, type Shape } from "../../../rules/engine/schema";
import { refuse, text, type Words } from "../../../rules/engine/text";
import { isHidden } from "../../common/rules/audience";
import { optionalText } from "../../common/rules/input";
import { ACTION_NAMES, ACTIONS, BATTLE_EFFECTS, type BattleEffect } from "./actions";
import { assertAble, conditionName, isHeldStill, isOut, levelsOf, suffers } from "./conditions";
import { MAX_FEET } from "./health";
import { choiceInput, NO_CHOICES, numberInput, setUp, type Choices } from "./modifiers";
import { actionsOf, addedStat, movementFor, profileOf, readyAbility, type RoleAbility } from "./profile";
import { DAMAGE_LEVELS, SOURCES, STATS, type Source } from "./schema";
import { beingOf, type Being, type Blow, type Roll, type State, type Throw } from "./state";
import { damageOf, fallDamage, terrainEffects } from "./tables";

export const MAX_DC = 9999;
const MAX_TARGETS = 50;
export const FORMATS = ["single", "bestOfThree", "firstToThree"] as const;

export const intentInput = {
  ...choiceInput,
  actor: id,
  action: oneOf(ACTION_NAMES),
  stat: v.optional(v.picklist(STATS)),
  label: optionalText(80),
  format: v.optional(v.picklist(FORMATS)),
  dc: v.optional(v.nullable(typedNumber("EA.Roles.Roll.Dc", -10, MAX_DC)), null),
  targets: listOf(id),
  /** An ordinary weapon's level, or the character's own damage. */
  weapon: oneOf(["own", ...DAMAGE_LEVELS]),
  damageType: oneOf(SOURCES),
  with: optionalText(60),
  nonlethal: flag(),
  calledShot: flag(),
  area: flag(),
  opportunity: flag(),
  effect: oneOf(["none", ...(Object.keys(BATTLE_EFFECTS) as BattleEffect[])]),
  feet: numberInput("EA.Roles.Roll.Feet", 0, MAX_FEET),
  /** Targets must beat the roller's DC, and not a roll. */
  passiveFocus: flag(),
};
export type Intent = Shape<typeof intentInput>;

/** All of a roll that does not depend on where it is stored. */
export type Plan = Omit<Roll, "id" | "order" | "period" | "audience">;

const isMeteor = ({ effect }: Intent) => effect === "meteor" || effect === "ultimateMeteor";

const isArea = ({ area, effect }: Intent) => area || effect === "shapes" || effect === "ultimateMeteor";

/** Whom a taunted character has to attack, while that one stands in sight. */
export function taunterOf(state: State, { system }: Being): Being | undefined {
  const taunter = find(state.actors, system.conditions.taunted?.by ?? "");
  return taunter && !isOut(taunter) && !isHidden(state, taunter) ? taunter : undefined;
}

function targetsOf(state: State, actor: Being, intent: Intent): Being[] {
  const { action, effect, opportunity } = intent;
  if (intent.targets.length > MAX_TARGETS) refuse("EA.Roles.Refusal.TooManyTargets", { max: MAX_TARGETS });
  const targets = [...new Set(intent.targets)].map((target) => beingOf(state, target));
  if (targets.includes(actor)) refuse("EA.Roles.Refusal.Self");
  if (targets.length && !ACTIONS[action].against) refuse("EA.Roles.Refusal.NoTargets");
  if (effect !== "none" && BATTLE_EFFECTS[effect] !== action) refuse("EA.Roles.Refusal.WrongEffect");
  if (action === "attack" && targets.length > 1 && !isArea(intent) && effect !== "ram")
    refuse("EA.Roles.Refusal.OneTarget");
  const taunter = action === "attack" && taunterOf(state, actor);
  if (taunter && !targets.some((target) => target.id === taunter.id))
    refuse("EA.Roles.Refusal.Taunted", { name: actor.name, other: taunter.name });
  if (isMeteor(intent) && !fallDamage(intent.feet)) refuse("EA.Roles.Refusal.NoFall");
  if (opportunity && !terrainEffects(state.board.system.terrain).reactions) refuse("EA.Roles.Refusal.NoReactions");
  for (const target of targets) {
    if (opportunity && suffers(target, "fleeing")) refuse("EA.Roles.Refusal.Fleeing", { name: target.name });
    if (target.type === "traveller" && !target.system.cast) refuse("EA.Roles.Refusal.NoRole", { name: target.name });
  }
  return targets;
}

function blowOf(state: State, actor: Being, intent: Intent, ability: RoleAbility | null): Blow | null {
  const profile = profileOf(state, actor);
  const { weapon, effect, nonlethal } = intent;
  const powered = ability && ability.damage !== "none" ? { ...ability.role.system, damage: ability.damage } : null;
  if (intent.action !== "attack" && !powered) return null;
  const { damage, source } =
    powered ?? (weapon === "own" ? profile.body : { damage: weapon, source: intent.damageType });
  const type = actor.type === "traveller" && (powered || weapon === "own") ? null : source;
  const fall = isMeteor(intent) ? fallDamage(intent.feet) : 0;
  // Help with something that cannot fail adds a level of damage.
  const helped = intent.fate === 5 ? levelsOf(actor, "assisted") * damageOf("light") : 0;
  const trained = profile.has("trainedCombatant") ? addedStat(profile, "combat") : 0;
  const amount = effect === "ultimateMeteor" ? fall : damageOf(damage) + trained + helped + fall;
  return { amount, type, with: intent.with, nonlethal, spills: isArea(intent) || effect === "shrapnel", fall };
}

/** The type of the damage that a traveller deals by nature, with this ability or none. */
export const ownDamageType = (state: State, actor: Being, ability?: RoleAbility | null): Source =>
  (ability && ability.damage !== "none" ? ability.role.system : profileOf(state, actor).body).source;

function dcOf(state: State, actor: Being, { action, dc }: Intent): number | null {
  const { needs } = ACTIONS[action];
  if (action === "synergy") return profileOf(state, actor).tier + 1;
  if (!needs) return dc;
  const { name, system } = actor;
  return system.conditions[needs]?.level ?? refuse("EA.Roles.Refusal.Lacks", { name, condition: conditionName(needs) });
}

export function assertFocus(state: State, actor: Being): void {
  const count = actionsOf(state, profileOf(state, actor));
  if (levelsOf(actor, "focused") >= count) refuse("EA.Roles.Refusal.Focus", { name: actor.name, count });
}

export function planRoll(state: State, actor: Being, intent: Intent): Plan {
  const { action, effect, label, calledShot } = intent;
  const kind = ACTIONS[action];
  const profile = profileOf(state, actor);
  if (actor.system.health === "dead") refuse("EA.Roles.Refusal.Dead", { name: actor.name });
  if (kind.against && action !== "stat") assertAble(actor);
  const ability = intent.ability ? readyAbility(state, actor, intent.ability) : null;
  if (ability?.focus) assertFocus(state, actor);
  const others = targetsOf(state, actor, intent);
  const dc = others.length ? null : dcOf(state, actor, intent);
  const format = intent.format ?? kind.format ?? "single";
  if (format === "firstToThree" && dc === null) refuse("EA.Roles.Refusal.NeedsDc");

  const usual = action === "combatOrder" && state.settings.combatOrder ? "combat" : kind.stat;
  const stat = intent.stat ?? usual;
  const own = setUp(state, actor, { action, stat, others, calledShot }, intent);
  const setsDc = effect === "ultimateMeteor" || (intent.passiveFocus && action === "power");
  if (setsDc) Object.assign(own, { fixed: profile.level, modifiers: [] });
  const lines: Words[] = [
    ...(effect === "none" ? [] : [text(`EA.Roles.Effect.${effect}.Card`)]),
    ...(isArea(intent) ? [text("EA.Roles.Card.Area", { feet: movementFor(state, actor, profile).reach[0] ?? 0 })] : []),
    ...(intent.opportunity ? [text("EA.Roles.Roll.opportunity")] : []),
  ];
  const given = ability && ability.inflicts !== "none" ? ability.inflicts : (kind.inflicts ?? "none");
  const inflicts = effect === "authority" ? "obeying" : given;
  const waiting = {
    answer: null,
    ruled: setsDc || effect === "ram" ? "failure" : "none",
    applied: null,
    excess: 0,
  } as const;
  return {
    action,
    label,
    format,
    dc,
    own,
    blow: blowOf(state, actor, intent, ability),
    inflicts,
    // Only fear is measured by the giver's tier, which is otherwise nobody's business.
    giver: { level: profile.level, rank: inflicts === "fearful" ? profile.rank : 1 },
    // A target who meets a DC has beaten it, so those ties need no Narrator.
    targets: Object.fromEntries(others.map(({ id: target, name }) => [target, { name, ...waiting }])),
    lines,
  };
}

/** Whether a target has only their passive result against this. */
export const isCaught = (roller: Being, target: Being, { action }: Pick<Plan, "action">): boolean =>
  (action === "attack" || action === "grapple") && (isHeldStill(target) || suffers(roller, "hidden"));

/** A target's side of a roll, before its dice. */
export function planAnswer(
  state: State,
  roller: Being,
  target: Being,
  plan: Pick<Plan, "action" | "own">,
  choices: Choices = NO_CHOICES,
): Throw {
  const against = ACTION_NAMES.find((name) => name === plan.action && name !== "stat");
  const stat = (against && ACTIONS[against].against) ?? plan.own.stat;
  const action = plan.action === "attack" ? "dodge" : "save";
  return setUp(
    state,
    target,
    { action, stat, others: [roller] },
    isCaught(roller, target, plan) ? { ...NO_CHOICES, passive: true } : choices,
  );
}
