/** What follows from a Reckoning's result. All of it is taken back if the check changes. */
import { callOffTwistsFor } from "../audience/cancel";
import { setAward } from "../audience/entries";
import { offerTwist } from "../audience/twists";
import { succeeded } from "../check/read";
import { resultOf } from "../check/result";
import type { Check } from "../check/schema";
import { conflictsOf, findConflict } from "../conflicts/held";
import { nameOf } from "../conflicts/name";
import { lowerConflict } from "../conflicts/steps";
import { activeOfKind } from "../effects/active";
import { MAX_TIER } from "../effects/passives";
import { fireWhile } from "../effects/triggers";
import type { Turn } from "../engine/command";
import { ask } from "../engine/questions";
import { find, remove, removeWhere } from "../engine/schema";
import { text } from "../engine/text";
import type { Question } from "../engine/world";
import { contestantsOf, type Conflict, type Contestant, type State } from "../state";
import { RECKONING_TIER } from "./readiness";
import type { Mended, Reckoning } from "./schema";
import { supportsFor } from "./support";

export const RESOLVE_SENTIMENT = 2;

interface Faced {
  state: State;
  turn: Turn;
  actor: Contestant;
  check: Check;
  reckoning: Reckoning;
}

type Stamp = Pick<Mended, "id" | "order" | "period" | "scene">;

export function recordMended(actor: Contestant, conflict: Conflict, { id, order, period, scene }: Stamp): void {
  const { key, tier } = conflict.system;
  actor.system.mended[id] = { id, order, period, scene, key, tier, name: nameOf(conflict) };
}

/** Whether the Conflict stands mended by this check. One that reached Tier 3 meanwhile does not yield. */
function mend({ state, actor, check, reckoning }: Faced, won: boolean): boolean {
  const conflict = findConflict(actor, reckoning.item);
  const wasMended = !!find(actor.system.mended, check.id);
  if (won && !wasMended && conflict?.system.tier === RECKONING_TIER) {
    recordMended(actor, conflict, check);
    lowerConflict(state, actor, conflict);
  } else if (!won && wasMended) {
    remove(actor.system.mended, check.id);
    if (conflict) conflict.system.tier = Math.min(MAX_TIER, conflict.system.tier + 1);
  }
  return !!find(actor.system.mended, check.id);
}

/** The other Conflicts that could have a Reckoning one day, the nearest to it first. */
export const chainable = (actor: Contestant, faced: string): Conflict[] =>
  conflictsOf(actor)
    .filter(({ id, system }) => id !== faced && system.tier <= RECKONING_TIER)
    .sort((a, b) => b.system.tier - a.system.tier);

function rewardHelpers({ state, turn, actor, check, reckoning }: Faced, helpers: Contestant[]): void {
  const prefix = `${check.id}-helped`;
  for (const other of contestantsOf(state))
    if (!helpers.some(({ id }) => id === other.id))
      removeWhere(other.system.entries, ({ id }) => id.startsWith(prefix));
  const earned: string[] = [];
  for (const helper of helpers) {
    activeOfKind(state, helper, "mendingSentiment").forEach(({ effect, source }, at) => {
      setAward(helper, turn, { ...check, id: prefix + String(at) }, { amount: effect.amount, reason: source });
    });
    const [chain] = activeOfKind(state, helper, "mendingChain");
    const [next, ...others] = chainable(actor, reckoning.item);
    const bank = `${check.id}-${helper.id}`;
    if (chain) earned.push(bank);
    if (!chain || !next || find(actor.system.banked, bank)) continue;
    // The die is banked at once, so that nobody waits for the helper. Their answer only moves it.
    actor.system.banked[bank] = { item: next.id, dice: chain.effect.amount, source: chain.source };
    const data = { reckoning: reckoning.id, helper: helper.id, bank };
    if (others.length) ask(actor.system, turn, { kind: "resolveChain", data, on: reckoning.id });
  }
  const isLost = (bank: string) => bank.startsWith(`${check.id}-`) && !earned.includes(bank);
  removeWhere(actor.system.banked, (_, bank) => isLost(bank));
  removeWhere(actor.system.questions, ({ kind, data }) => kind === "resolveChain" && isLost(String(data.bank)));
}

function offerFallout({ state, turn, actor, check, reckoning }: Faced, won: boolean): void {
  if (reckoning.status === "lost") return offerTwist(actor, turn, check);
  const isOver = ({ kind, on, answer }: Question) => kind === "twistOffer" && on === check.id && (won || !answer);
  removeWhere(actor.system.questions, isOver);
  if (won) callOffTwistsFor(state, turn, check.id);
}

export function followResult(faced: Faced): void {
  const { state, turn, actor, check, reckoning } = faced;
  const won = !check.open && succeeded(resultOf(check).outcome);
  const mended = mend(faced, won);
  reckoning.status = check.open ? "rolled" : mended ? "won" : won ? "off" : "lost";
  const reason = text("EA.Reckoning.Resolved", { conflict: reckoning.name });
  const award = mended && !check.struck ? { amount: RESOLVE_SENTIMENT, reason, check: check.id } : undefined;
  setAward(actor, turn, { ...check, id: `${reckoning.id}-mended` }, award);
  const supports = supportsFor(state, actor, reckoning.id);
  rewardHelpers(
    faced,
    supports.flatMap(({ helper, helps }) => (mended && helps ? [helper] : [])),
  );
  offerFallout(faced, won);
  const lasting = [
    fireWhile(mended, check.id, "conflictResolved", { state, turn, actor }),
    ...supports.map(({ helper, helps }) =>
      fireWhile(mended && helps, check.id, "helpedResolve", { state, turn, actor: helper, other: actor }),
    ),
  ];
  if (lasting.includes(true)) for (const each of [{ check }, ...supports]) each.check.closed = true;
}
