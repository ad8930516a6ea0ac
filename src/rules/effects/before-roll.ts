/** Abilities that are part of a roll. Each is named by its item's id, a colon and its place among the effects. */
import type { Attribute } from "../attributes";
import type { Check, Modifier } from "../check/schema";
import type { Turn } from "../engine/command";
import { refuse } from "../engine/text";
import type { Contestant, State } from "../state";
import { abilityName, assertMayUse, payFor, usedLine } from "./abilities";
import { activeOfKind, bearsOn, type Active } from "./active";
import { stepNeed } from "./needs";
import { amountFor, changesCheck } from "./on-check";
import { perform, pickAtRandom } from "./perform";
import type { Ability } from "./schema";

export const boostId = ({ from, index }: Active): string => `${from}:${String(index)}`;

export const boostsFor = (state: State, actor: Contestant, attribute: Attribute): Active<Ability>[] =>
  activeOfKind(state, actor, "ability").filter(
    ({ effect }) => effect.timing === "beforeRoll" && bearsOn(effect, attribute),
  );

export const chosenBoosts = (state: State, actor: Contestant, attribute: Attribute, ids: string[] = []) =>
  [...new Set(ids)].map(
    (id) =>
      boostsFor(state, actor, attribute).find((each) => boostId(each) === id) ??
      refuse("EA.Refusal.NoAbility", { name: actor.name }),
  );

export const boostModifiers = (actor: Contestant, boost: Active<Ability>): Modifier[] =>
  boost.effect.does.flatMap((action): Modifier[] => {
    const source = abilityName(boost);
    if (action.kind === "addDice") return [{ kind: "dice", amount: amountFor(action, actor), source }];
    return action.kind === "addSuccesses" ? [{ kind: "successes", amount: action.amount, source }] : [];
  });

/** Pays for a boost whose modifiers are already on the check, and does the rest of what it does. */
export function payForBoost(state: State, actor: Contestant, check: Check, turn: Turn, ability: Active<Ability>): void {
  const { effect, source, from } = ability;
  const rest = effect.does.filter((action) => !changesCheck(action));
  assertMayUse(state, turn.user, actor, effect);
  if (!rest.length && !boostModifiers(actor, ability).some(({ amount }) => amount))
    refuse("EA.Refusal.Feature.Useless", { ability: abilityName(ability) });
  const usage = { state, actor, ability, on: { roller: actor, check } };
  const payment = effect.cost.step ? pickAtRandom(stepNeed("payment", state, actor), turn) : undefined;
  const paid = payFor(usage, turn, { payment });
  const performance = { ...usage, turn, target: actor, user: actor, source, item: from, card: check.id };
  check.history.push(usedLine(usage, [...rest.map((action) => perform(action, performance)), ...paid]));
}
