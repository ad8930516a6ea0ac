/** What has to be chosen for an action. Commands accept these options and no others, and screens offer them. */
import { archetypesOf } from "../archetypes/held";
import { diceOf } from "../check/dice";
import { inForce } from "../check/modifiers";
import { gradeOf } from "../check/read";
import { conflictsOf } from "../conflicts/held";
import { nameOf } from "../conflicts/name";
import { stepOptions } from "../conflicts/steps";
import { asSeenBy } from "../contestants/view";
import { plain } from "../engine/drafts";
import { refuse, text, type Words } from "../engine/text";
import type { Conflict, Contestant, State } from "../state";
import type { Action } from "./actions";
import { dulledConflictOf } from "./active";
import { amountFor } from "./on-check";
import { justTaken, placeFor } from "./on-conflicts";
import type { Need, PickName, Situation } from "./performance";
import { storedDiceOf } from "./stored-dice";

/** One of each grade. */
const CHOSEN_FACES = [1, 3, 6];

const need = <T>(pick: PickName, from: T[], option: (each: T) => [string, Words]): Need => ({
  pick,
  options: from.map(option).map(([value, label]) => ({ value, label })),
});

const conflictNeed = (pick: PickName, conflicts: Conflict[]) =>
  need(pick, conflicts, (conflict) => [conflict.id, nameOf(conflict)]);

export const stepNeed = (pick: PickName, state: State, actor: Contestant, key = ""): Need =>
  need(
    pick,
    stepOptions(state, actor).filter(({ conflict }) => !key || conflict.system.key === key),
    (option) => [option.pick, nameOf(option.conflict, option.tier + 1)],
  );

const faceLabel = (face: number) => text(`EA.Die.${gradeOf(face)}`, { face });

export function needsOf(action: Action, situation: Situation): Need[] {
  const { state, target, user = target, on, viewer } = situation;
  const seen = () => (viewer ? asSeenBy(state, viewer, plain(target)) : target);
  const atTier = (actor: Contestant, tier: number) => conflictsOf(actor).filter(({ system }) => system.tier === tier);
  const storedNeed = (withGifts: boolean) =>
    need(
      "stored",
      storedDiceOf(state, user).filter(({ gift }) => withGifts || !gift),
      ({ id, face }) => [id, faceLabel(face)],
    );
  switch (action.kind) {
    case "sentiment":
      // Only a user who could still keep the use is refused.
      if (viewer && !amountFor(action, user)) refuse("EA.Refusal.Feature.None.conflict");
      return [];
    case "setDie":
    case "rerollDie": {
      const dice = (on ? diceOf(state, on.check) : []).map(({ face }, at) => ({ face, at }));
      const fits = ({ face }: { face: number }) =>
        (action.grade === "any" || gradeOf(face) === action.grade) &&
        (action.kind !== "setDie" || face !== action.face);
      return [need("die", dice.filter(fits), ({ face, at }) => [String(at), faceLabel(face)])];
    }
    case "ignoreLosses": {
      const losses = (on ? inForce(on.check, "successes") : []).filter(({ amount, from }) => amount < 0 && from);
      const sources = new Map(losses.map(({ from = "", source }) => [from, source]));
      return [need("conflict", [...sources], (each) => each)];
    }
    case "step":
    case "ultimatum":
      return [stepNeed("step", state, seen(), action.kind === "step" ? action.conflict : "")];
    case "easeConflict":
      return [conflictNeed("theirs", [...atTier(seen(), 1), ...atTier(seen(), 2)])];
    case "closure":
      return [conflictNeed("conflict", conflictsOf(user))];
    case "projectConflict":
      return [conflictNeed("conflict", atTier(user, 1))];
    case "chooseDulled": {
      const dulled = dulledConflictOf(user)?.id;
      const others = atTier(user, 2).filter(({ id }) => id !== dulled);
      return [conflictNeed("conflict", others)];
    }
    case "takeOverConflict":
    case "takeOverStep": {
      const whole = action.kind === "takeOverConflict";
      if (whole && Object.values(user.system.burdens).some(({ item }) => item in user.items))
        refuse("EA.Refusal.Feature.OneBurden", { name: user.name });
      const offered = whole ? atTier(seen(), 1) : justTaken(situation, seen());
      const bearable = offered.filter((conflict) => placeFor(state, user, conflict, whole));
      return [conflictNeed("theirs", bearable)];
    }
    case "giveStoredDie":
      return [storedNeed(false)];
    case "setStoredDie":
      return [storedNeed(true), need("face", CHOSEN_FACES, (face) => [String(face), faceLabel(face)])];
    case "nameArchetype":
      return [need("archetype", archetypesOf(target), ({ name, system }) => [system.key, system.tag || name])];
    default:
      return [];
  }
}
