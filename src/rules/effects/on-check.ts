/** Actions on a check that has been rolled. The caller reviews it afterwards. */
import { diceOf, resize, rollFor, setFace } from "../check/dice";
import { has, poolSize } from "../check/modifiers";
import type { Outcome } from "../check/read";
import { awardsFor, resultOf } from "../check/result";
import { assertPool } from "../check/roll";
import type { Check, Modifier } from "../check/schema";
import { conflictsOf } from "../conflicts/held";
import { sum } from "../engine/schema";
import { refuse, text, type Words } from "../engine/text";
import type { Contestant } from "../state";
import type { Action, ActionOf } from "./actions";
import type { Act } from "./performance";
import type { Ability } from "./schema";

/** These neither read nor alter the dice, so a player may use them on a blind check. */
const UNSEEN = ["addSuccesses", "ignoreLosses"] as const;
const ON_DICE = ["addDice", "setDie", "rerollDie", "rerollCheck"] as const;
const ON_OUTCOME = ["softenFailure", "doubleSentiment"] as const;

export type CheckAction = ActionOf<(typeof UNSEEN | typeof ON_DICE | typeof ON_OUTCOME)[number]>;

export const altersDice = ({ kind }: Action): boolean => ON_DICE.some((each) => each === kind);
export const readsOutcome = ({ kind }: Action): boolean => ON_OUTCOME.some((each) => each === kind);
export const changesCheck = (action: Action): action is CheckAction =>
  altersDice(action) || readsOutcome(action) || UNSEEN.some((each) => each === action.kind);

export function fitsOutcome(wanted: Ability["outcome"], outcome: Outcome | null): boolean {
  if (wanted === "any") return true;
  if (wanted === "notCritical") return outcome !== "criticalSuccess" && outcome !== "criticalFailure";
  const critical = { success: "criticalSuccess", failure: "criticalFailure" }[wanted as string];
  return outcome === wanted || outcome === critical;
}

/** An amount that may be counted once for each Conflict held, up to `most`. */
export const amountFor = (
  { amount, perConflict, most }: { amount: number; perConflict: boolean; most: number },
  actor: Contestant,
): number => (perConflict ? amount * Math.min(most, conflictsOf(actor).length) : amount);

/** Bonuses that were paid for unseen count only if the revealed check turns out to allow them. */
export function settleUnseen(check: Check): void {
  const unseen = check.modifiers.filter(({ unlessCritical }) => unlessCritical);
  if (!unseen.length) return;
  const without = check.modifiers.filter(({ unlessCritical }) => !unlessCritical);
  const counts = fitsOutcome("notCritical", resultOf({ ...check, modifiers: without }).outcome);
  check.modifiers = [
    ...without,
    ...(counts ? unseen.map(({ kind, amount, source }) => ({ kind, amount, source })) : []),
  ];
  if (!counts) check.history = [...check.history, ...unseen.map(({ source }) => text("EA.Done.wasted", { source }))];
}

export function performOnCheck(action: CheckAction, act: Act, roller: Contestant, check: Check): Words {
  const { state, turn, source, picks, user } = act;
  const add = (kind: Modifier["kind"], amount = 0) => {
    if (!amount && has(check, kind)) refuse("EA.Refusal.NoChange");
    check.modifiers.push({ kind, amount, source });
    return text(`EA.Modifier.${kind}`, { signed: amount, count: Math.abs(amount) });
  };
  switch (action.kind) {
    case "addSuccesses":
      return add("successes", action.amount);
    case "addDice": {
      const line = add("dice", amountFor(action, user) || refuse("EA.Refusal.NoChange"));
      assertPool(check);
      resize(state, roller, check, turn, poolSize(check));
      return line;
    }
    case "ignoreLosses": {
      const losses = check.modifiers.filter(
        ({ kind, from, amount }) => kind === "successes" && from === picks.conflict && amount < 0,
      );
      for (const loss of losses) loss.amount = 0;
      return text("EA.Done.ignoreLosses", { conflict: losses[0]?.source ?? "" });
    }
    case "setDie":
    case "rerollDie": {
      const die = diceOf(state, check)[Number(picks.die)] ?? refuse("EA.Refusal.Feature.Pick.die");
      const was = die.face;
      const [face = was] = action.kind === "setDie" ? [action.face] : rollFor(check, turn, 1);
      setFace(state, roller, check, die, face);
      return changedDie(check, was, face);
    }
    case "rerollCheck": {
      const dice = diceOf(state, check);
      if (!dice.length) refuse("EA.Refusal.Feature.None.die");
      const faces = rollFor(check, turn, dice.length);
      dice.forEach((die, at) => setFace(state, roller, check, die, faces[at] ?? die.face));
      return text("EA.Done.rerollCheck");
    }
    case "softenFailure":
      return add("noCriticalFailure");
    case "doubleSentiment":
      if (check.open || sum(awardsFor(check).map(({ amount }) => amount)) <= 0) refuse("EA.Refusal.Feature.NoEarnings");
      return add("doubleSentiment");
  }
}

export const changedDie = ({ blind }: Check, was: number, face: number): Words =>
  blind ? text("EA.Done.hiddenDie") : text("EA.Done.changedDie", { was, face });
