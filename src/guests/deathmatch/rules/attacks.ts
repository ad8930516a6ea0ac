/** Attack rolls, the only rolls on which a natural 20 or 1 matters, and their damage. */
import * as v from "valibot";
import type { Turn } from "../../../rules/engine/command";
import { find, flag, id, listOf, oneOf, sum, typedNumber, type Shape } from "../../../rules/engine/schema";
import { refuse, text, type Words } from "../../../rules/engine/text";
import { rollAudience } from "../../common/rules/audience";
import { fileRoll, rollingFor, type Rolls } from "../../common/rules/blind";
import { optionalId } from "../../common/rules/input";
import { abilityTerm, bonusOf, chanceOf, naturalOf, rollD20, setUp, situation, totalOf, trainingTerm } from "./d20";
import type { Setup, Situation } from "./d20";
import { wound } from "./death";
import { command, fighterOf, fightersSeenBy, isContestant, living } from "./fighters";
import { attackSchema, DICE, MAX_DICE } from "./schema";
import type { Attack, Fighter, ItemOf, ItemType, State, Term } from "./schema";

type Weapon = ItemOf<"deathmatchAttack">;

export const attackInput = {
  actor: id,
  item: id,
  target: optionalId,
  /** The ids of the attacker's added dice, such as a sneak attack. */
  boosts: listOf(id),
  extraDice: v.optional(typedNumber("EA.Deathmatch.ExtraDice", 0, MAX_DICE), 0),
  extraDie: oneOf(DICE),
  ...situation,
};

export function itemOf<Type extends ItemType>(fighter: Fighter, type: Type, item: string): ItemOf<Type> {
  const found = find(fighter.items, item);
  return (
    found?.type === type ? found : refuse("EA.Deathmatch.Refusal.NoItem", { name: fighter.name })
  ) as ItemOf<Type>;
}

function weaponAbility(fighter: Fighter, { system: { ability } }: Weapon): Term {
  const { str, dex } = fighter.system.abilities;
  return abilityTerm(fighter, ability !== "finesse" ? ability : dex > str ? "dex" : "str");
}

export function attackSetup(fighter: Fighter, weapon: Weapon, given: Situation): Setup {
  const { proficient, bonus } = weapon.system;
  const terms = [
    weaponAbility(fighter, weapon),
    trainingTerm(fighter, Number(proficient)),
    { source: weapon.name, amount: bonus },
  ];
  return setUp(fighter, "attack", weapon.name, terms, given);
}

/** One part of an attack's damage: `count` dice and a flat `amount`. */
export interface DamagePart extends Term {
  count: number;
  sides: number;
}

const diceFrom = (source: Words, { dice, die }: { dice: number; die: string }): DamagePart => ({
  source,
  amount: 0,
  count: dice,
  sides: Number(die.slice(1)),
});
const flat = (term: Term): DamagePart => ({ ...term, count: 0, sides: 0 });

type Added = Pick<Shape<typeof attackInput>, "boosts" | "extraDice" | "extraDie">;
export const NOTHING_ADDED: Added = { boosts: [], extraDice: 0, extraDie: "d6" };

/** A critical hit adds the base dice at their maximum, and doubles the added dice. */
export function damageParts(fighter: Fighter, weapon: Weapon, added: Added, critical: boolean): DamagePart[] {
  const base = diceFrom(weapon.name, weapon.system);
  const boosts = [...new Set(added.boosts)].map((boost) => itemOf(fighter, "deathmatchBoost", boost));
  const more = [
    ...boosts.map(({ name, system }) => diceFrom(name, system)),
    diceFrom(text("EA.Deathmatch.ExtraDice"), { dice: added.extraDice, die: added.extraDie }),
  ];
  return [
    ...(critical ? [flat({ source: text("EA.Deathmatch.Maxed"), amount: base.count * base.sides })] : []),
    base,
    ...more.map((part) => ({ ...part, count: critical ? 2 * part.count : part.count })),
    ...(weapon.system.addsAbility ? [flat(weaponAbility(fighter, weapon))] : []),
    flat({ source: text("EA.Deathmatch.Bonus"), amount: weapon.system.bonus }),
  ].filter(({ count, amount }) => count || amount);
}

/** Null when there is no armour class to compare with. */
function outcomeOf(natural: number, bonus: number, armour: number | undefined) {
  if (natural === 20) return "critical";
  if (natural === 1) return "miss";
  return armour === undefined ? null : natural + bonus >= armour ? "hit" : "miss";
}

export const attackOutcome = ({ roll, target }: Pick<Attack, "roll" | "target">) =>
  outcomeOf(naturalOf(roll), bonusOf(roll), target?.armour);

/** `hit` includes criticals. */
export const attackOdds = (setup: Setup, armour: number) => ({
  hit: chanceOf(setup, (face) => outcomeOf(face, bonusOf(setup), armour) !== "miss"),
  critical: chanceOf(setup, (face) => face === 20),
});

export const damageOf = ({ damage }: Attack): number => Math.max(0, bonusOf({ terms: damage }));

const rollDamage = (parts: DamagePart[], turn: Turn) =>
  parts.map(({ source, amount, count, sides }) => {
    const faces = count ? turn.roll(count, { sides }) : [];
    return { source, faces, amount: amount + sum(faces) };
  });

export const attacks: Rolls<State, Attack> = { collection: "attacks", schema: attackSchema };

export const attack = command({
  by: "owner",
  input: attackInput,
  run(state, input, turn) {
    const fighter = living(state, input.actor, turn);
    const weapon = itemOf(fighter, "deathmatchAttack", input.item);
    if (input.target && !fightersSeenBy(state, turn.user).some((each) => each.id === input.target))
      refuse("EA.Refusal.NoActor");
    const victim = input.target ? living(state, input.target, turn) : null;
    if (victim === fighter) refuse("EA.Deathmatch.Refusal.Self");
    const audience = rollAudience(state, turn, victim ? [fighter, victim] : [fighter]);
    const dice = rollingFor(turn, audience);
    // Both before the roll, since working them out can refuse.
    const parts = {
      hit: damageParts(fighter, weapon, input, false),
      critical: damageParts(fighter, weapon, input, true),
    };
    turn.reliesOn(["actors", fighter.id, "items", weapon.id]);

    const roll = rollD20(fighter, attackSetup(fighter, weapon, input), dice);
    const target = victim && { id: victim.id, name: victim.name, armour: victim.system.armour };
    const outcome = attackOutcome({ roll, target }) ?? "hit";
    const damage = outcome === "miss" ? [] : rollDamage(parts[outcome], dice);
    const row = {
      ...turn.stamp(),
      audience,
      roll,
      target,
      damage,
      damageType: weapon.system.damageType,
      applied: null,
    };
    // A creature that attacks in the open can be attacked back.
    if (!isContestant(fighter) && !audience.whisper.length) fighter.system.onStage = true;
    turn.log(text("EA.Deathmatch.Log.Roll", { name: fighter.name, roll: weapon.name, total: totalOf(roll) }), {
      audience,
    });
    fileRoll(attacks, state, fighter, { row, title: weapon.name }, turn);
  },
});

/** The target's player or the Host takes a hit's damage, once. `actor` is the target. */
export const takeHit = command({
  by: "owner",
  input: { actor: id, attacker: id, attack: id, half: flag() },
  run(state, input, turn) {
    const row = find(fighterOf(state, input.attacker).system.attacks, input.attack);
    if (row?.target?.id !== input.actor || attackOutcome(row) === "miss" || row.period !== state.board.system.session)
      refuse("EA.Deathmatch.Refusal.NoHit");
    if (row.applied !== null) refuse("EA.Deathmatch.Refusal.Applied");
    row.applied = Math.floor(damageOf(row) / (input.half ? 2 : 1));
    wound(state, living(state, input.actor, turn), row.applied, input.attacker, turn);
  },
});
