/** Prepared Dice. Which are lost is derived, so ending an episode writes nothing. */
import { featuresOf } from "../archetypes/held";
import { levelIn } from "../archetypes/levels";
import { find, inOrder, remove, removeWhere, sum } from "../engine/schema";
import { refuse, text, type Words } from "../engine/text";
import { isThisEpisode } from "../season/clock";
import type { Contestant, State } from "../state";
import type { ActionOf } from "./actions";
import { activeOfKind } from "./active";
import type { StoredDie } from "./fields";
import type { Act } from "./performance";

export const CARRIED_OVER = 3;

/** How many dice of their own a contestant has room for. */
export function roomOf(state: State, actor: Contestant): number {
  const sizes = activeOfKind(state, actor, "ability").flatMap(({ effect, from }) => {
    const archetype = featuresOf(actor).find(({ id }) => id === from)?.system.archetype ?? "";
    return effect.does.flatMap((action) =>
      action.kind === "storeDice" ? action.most || Math.max(1, levelIn(actor, archetype)) : [],
    );
  });
  return Math.max(0, ...sizes);
}

/** Those that their holder marked, then the highest. */
export const firstToCarry = (dice: StoredDie[]): StoredDie[] =>
  dice.toSorted((a, b) => Number(b.kept) - Number(a.kept) || b.face - a.face).slice(0, CARRIED_OVER);

/** The dice that a feature supports, with those that did not carry over: until the tray is used, the pick can change. */
export function supportedDice(state: State, actor: Contestant): StoredDie[] {
  const dice = inOrder(actor.system.stored);
  return dice.every(({ gift }) => gift) || roomOf(state, actor) ? dice : dice.filter(({ gift }) => gift);
}

export function storedDiceOf(state: State, actor: Contestant): StoredDie[] {
  const dice = supportedDice(state, actor);
  const carried = firstToCarry(dice.filter((die) => !isThisEpisode(state, die)));
  return dice.filter((die) => isThisEpisode(state, die) || carried.includes(die));
}

function dropAllBut({ system }: Contestant, dice: StoredDie[]): void {
  removeWhere(system.stored, ({ id }) => !dice.some((die) => die.id === id));
}

export const dropUnsupported = (state: State, actor: Contestant): void =>
  dropAllBut(actor, supportedDice(state, actor));

/** Comes before each change to a tray, or spending a die would bring a lost one back. */
const dropLost = (state: State, actor: Contestant) => dropAllBut(actor, storedDiceOf(state, actor));

export function storedDie(state: State, actor: Contestant, id = ""): StoredDie {
  dropLost(state, actor);
  return find(actor.system.stored, id) ?? refuse("EA.Refusal.Feature.Pick.stored");
}

export function storeDice({ count }: ActionOf<"storeDice">, { state, turn, target, user, item, card }: Act): Words {
  dropLost(state, target);
  const gift = !item || user.id !== target.id || !roomOf(state, target);
  if (!gift) {
    const own = Object.values(target.system.stored).filter((die) => !die.gift).length;
    const extra = sum(activeOfKind(state, target, "extraStoredDice").map(({ effect }) => effect.count));
    count = Math.min(count + extra, roomOf(state, target) - own);
    if (count < 1) refuse("EA.Refusal.Feature.TrayFull", { name: target.name, count: own });
  }
  const faces = turn.roll(count, { card });
  for (const face of faces) {
    const die = { ...turn.stamp(), face, gift, kept: false };
    target.system.stored[die.id] = die;
  }
  return text("EA.Done.storeDice", { name: target.name, faces: faces.map(String) });
}

export function giveStoredDie({ state, turn, target, user, picks }: Act): Words {
  const { id, face } = storedDie(state, user, picks.stored);
  remove(user.system.stored, id);
  dropLost(state, target);
  const die = { ...turn.stamp(), face, gift: true, kept: false };
  target.system.stored[die.id] = die;
  return text("EA.Done.giveStoredDie", { name: target.name, face });
}

export function setStoredDie({ state, user, picks }: Act): Words {
  const die = storedDie(state, user, picks.stored);
  const was = die.face;
  die.face = Number(picks.face);
  if (die.face === was) refuse("EA.Refusal.NoChange");
  return text("EA.Done.setStoredDie", { was, face: die.face });
}
