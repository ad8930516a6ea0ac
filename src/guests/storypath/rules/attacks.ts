/** Attacks: reaching the targets, sharing the successes between them, and what a hit does. */
import * as v from "valibot";
import type { Turn } from "../../../rules/engine/command";
import { find, id, sum, typedNumber } from "../../../rules/engine/schema";
import { refuse, text, type Words } from "../../../rules/engine/text";
import { publicName } from "../../common/rules/audience";
import { characterOf, command, isHero, setUp } from "./characters";
import { readRoll, totalOf } from "./dice";
import { dealDamage, isTakenOut } from "./health";
import type { Band } from "./item-schema";
import { effectsOf } from "./items";
import { rollOf, type Plan } from "./plan";
import { bandName, bandsBetween, rangeBetween, shift } from "./ranges";
import type { Character, Roll, State } from "./schema";

/** By how much a mob must beat a hero's Defense to wound them. */
const GROSS_MARGIN = 3;

/** An attacker closes one band as part of the action. */
export function closeIn(state: State, { character, skill, items, opponents }: Plan): Words[] {
  const reaches: Band[] = [
    skill.key === "aim" ? "far" : "engaged",
    ...effectsOf(items, "reach").map(({ band }) => band),
  ];
  return opponents.flatMap((target) => {
    const range = rangeBetween(state, character, target);
    const short = Math.min(...reaches.map((reach) => bandsBetween(reach, range)));
    if (short > 1) refuse("EA.Storypath.Refusal.OutOfReach", { name: target.name, band: bandName(range) });
    return short === 1 ? [shift(state, character, target, -1)] : [];
  });
}

/** The successes that are left for the targets. */
const budgetOf = (roll: Roll): number => readRoll(roll).spare + (roll.difficulty ?? 0);

/** Hits as many targets as it can, the easiest first, and puts what is left into the easiest. */
export function evenShares(roll: Roll): Record<string, number> {
  let left = budgetOf(roll);
  const shares = roll.targets
    .toSorted((a, b) => a.defense - b.defense)
    .map(({ id: target, defense }) => {
      const share = defense <= left ? defense : 0;
      left -= share;
      return { target, share };
    });
  return Object.fromEntries(shares.map(({ target, share }, at) => [target, share + (at ? 0 : left)]));
}

/** What a share of the successes does to a target: a miss, a mob's hindrance, or so much damage. */
export function blowOf(attacker: Character, target: Character, roll: Roll, margin: number) {
  if (margin < 0) return { key: "EA.Storypath.Missed", count: 0 } as const;
  if (attacker.system.role === "mob" && isHero(target) && margin < GROSS_MARGIN)
    return { key: "EA.Storypath.Hindered", count: 1 } as const;
  return { key: "EA.Storypath.Hit", count: 1 + margin + totalOf(roll.modifiers, "damage") } as const;
}

function land(state: State, attacker: Character, target: Character, roll: Roll, margin: number, turn: Turn): void {
  const { key, count } = blowOf(attacker, target, roll, margin);
  roll.lines.push(text(key, { name: target.name, count }));
  if (key === "EA.Storypath.Hindered")
    setUp(target, { source: publicName(state, attacker), kind: "complication", amount: count }, turn);
  if (key === "EA.Storypath.Hit") dealDamage(state, target, count, roll, turn);
}

export const strike = command({
  by: "owner",
  input: { actor: id, roll: id, shares: v.optional(v.record(id, typedNumber("EA.Storypath.Share", 0, 999))) },
  run(state, input, turn) {
    const attacker = characterOf(state, input.actor);
    const roll = rollOf(state, attacker, input.roll);
    if (roll.aim !== "attack" || roll.closed || readRoll(roll).outcome !== "success")
      refuse("EA.Storypath.Refusal.Settled");
    const shares = input.shares ?? evenShares(roll);
    const [shared, held] = [sum(Object.values(shares)), budgetOf(roll)];
    if (shared > held) refuse("EA.Storypath.Refusal.Shares", { shared, held });
    turn.reliesOn(["actors", attacker.id, "system", "rolls", roll.id]);
    roll.closed = true;
    for (const { id: targetId, defense } of roll.targets) {
      const target = find(state.actors, targetId);
      if (target && !isTakenOut(target))
        land(state, attacker, target, roll, (find(shares, targetId) ?? 0) - defense, turn);
    }
    turn.log(text("EA.Storypath.Log.Strike", { name: attacker.name }), { audience: roll.audience });
  },
});
