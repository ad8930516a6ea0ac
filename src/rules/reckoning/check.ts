/** The check of a Reckoning. */
import { setUp, type Setup } from "../check/modifiers";
import type { PurposeKind } from "../check/purposes";
import type { Modifier } from "../check/schema";
import { conflictOf, findConflict } from "../conflicts/held";
import { pickOf } from "../conflicts/steps";
import { find, removeWhere } from "../engine/schema";
import { refuse, text } from "../engine/text";
import { pathOf } from "../engine/world";
import type { Conflict, Contestant, State } from "../state";
import { followResult } from "./outcome";
import { statusOf } from "./readiness";
import { putOnAir, revealSupports, supportModifiers, supportsFor, takeSupports } from "./support";

/** The Conflict being faced costs no Successes and forces no rerolls, or most pools could never win. */
function face(state: State, actor: Contestant, setup: Setup, conflict: Conflict, reckoning: string): Setup {
  const isSpared = ({ from, kind, amount }: Modifier) =>
    from === conflict.id && (kind === "forcedRerolls" || (kind === "successes" && amount < 0));
  const banked = Object.values(actor.system.banked).filter(({ item }) => item === conflict.id);
  const supports = supportsFor(state, actor, reckoning);
  setup.difficulty = conflict.system.tier2.resolve;
  setup.modifiers = [
    ...setup.modifiers.filter((modifier) => !isSpared(modifier)),
    ...banked.map(({ dice, source }) => ({ kind: "dice", amount: dice, source }) as const),
    ...supportModifiers(supports, setup, true),
  ];
  return setup;
}

/** A Reckoning with this Conflict as it would be rolled now, for its odds. */
export function reckoningSetup(state: State, actor: Contestant, conflict: Conflict, reckoning = ""): Setup {
  const intent = { attribute: conflict.system.attribute, difficulty: null, destiny: 0, circumstances: [] };
  return face(state, actor, setUp(state, actor, intent), conflict, reckoning);
}

function approved(state: State, actor: Contestant, id: string) {
  const reckoning = find(actor.system.reckonings, id);
  if (reckoning?.check) refuse("EA.Refusal.Reckoning.Used", { name: actor.name });
  if (!reckoning || statusOf(state, actor, reckoning) !== "approved") refuse("EA.Refusal.Reckoning.NotApproved");
  return reckoning;
}

export const reckoningPurpose = (): PurposeKind => ({
  onAir: true,
  shape(state, actor, setup, id) {
    const conflict = conflictOf(actor, approved(state, actor, id).item);
    if (setup.attribute !== conflict.system.attribute) refuse("EA.Refusal.Reckoning.Attribute");
    face(state, actor, setup, conflict, id);
  },
  begin(state, actor, check, turn, id) {
    const reckoning = approved(state, actor, id);
    revealSupports(state, actor, id, turn);
    takeSupports(state, actor, check);
    for (const support of supportsFor(state, actor, id))
      turn.reliesOn([...pathOf(state, support.helper.id), "system", "checks", support.check.id]);
    removeWhere(actor.system.banked, ({ item }) => item === reckoning.item);
    putOnAir(check, turn);
    check.label = text("EA.Reckoning.With", { conflict: reckoning.name });
    Object.assign(reckoning, { status: "rolled", check: check.id });
  },
  follow(state, actor, check, turn, id) {
    const reckoning = find(actor.system.reckonings, id);
    if (reckoning) followResult({ state, turn, actor, check, reckoning });
  },
  bars(actor, id) {
    const conflict = findConflict(actor, find(actor.system.reckonings, id)?.item ?? "");
    return conflict ? [pickOf(conflict, conflict.system.slot)] : [];
  },
});
