/** Support is a check of the helper's own. What it gives is derived from that check, so it follows every change. */
import { isInDecidedRound } from "../challenges/rolls";
import { concludeCheck } from "../check/conclude";
import { reopen, resize } from "../check/dice";
import { has, poolSize, type Setup } from "../check/modifiers";
import type { PurposeKind } from "../check/purposes";
import { succeeded } from "../check/read";
import { allowsConversion, mayBeSupported, resultOf } from "../check/result";
import { review } from "../check/review";
import type { Check, Modifier, Purpose } from "../check/schema";
import { payDestiny } from "../contestants/destiny";
import { fireWhile } from "../effects/triggers";
import type { Turn } from "../engine/command";
import { find, inOrder } from "../engine/schema";
import { refuse, text } from "../engine/text";
import { copyOf, pathOf } from "../engine/world";
import { isThisScene } from "../season/clock";
import { contestantOf, contestantsOf, findContestant, type Contestant, type State } from "../state";
import { statusOf } from "./readiness";

export const SUPPORT_DIFFICULTY = 2;
export const SUPPORT_COST = 1;
const FROM_SUPPORT = "support";

/** `target` is the id of one of this contestant's Reckonings, or of another check of theirs. */
export const supportOf = (actor: Contestant, target: string): Purpose => ({
  kind: "support",
  id: `${actor.id}:${target}`,
});

/** A Reckoning is one target before its roll and after it. */
export const targetOf = ({ id, purpose }: Check): string => (purpose?.kind === "reckoning" ? purpose.id : id);

export interface Support {
  helper: Contestant;
  check: Check;
  /** Never while it is blind. */
  helps: boolean;
}

export function supportsFor(state: State, actor: Contestant, target: string): Support[] {
  const { kind, id } = supportOf(actor, target);
  return contestantsOf(state)
    .flatMap((helper) =>
      Object.values(helper.system.checks)
        .filter(({ purpose }) => purpose?.kind === kind && purpose.id === id)
        .map((check) => ({ helper, check, helps: !check.blind && succeeded(resultOf(check).outcome) })),
    )
    .sort((a, b) => a.check.order - b.check.order);
}

/** A die for a Reckoning from each Support that succeeded, and for a check that would be made to fail, its rescue. */
export function supportModifiers(supports: Support[], setup: Setup, isReckoning: boolean): Modifier[] {
  return supports
    .filter(({ helps }) => helps)
    .flatMap(({ helper }, at) => {
      const given = { source: text("EA.Support.From", { name: helper.name }), from: FROM_SUPPORT };
      return [
        ...(isReckoning ? [{ kind: "dice", amount: 1, ...given } as const] : []),
        ...(has(setup, "forcedFailure") && !at ? [{ kind: "supported", amount: 1, ...given } as const] : []),
      ];
    });
}

/** Others build on these checks, so they are made in the open whatever the roll mode. A blind one stays blind. */
export function putOnAir(check: Check, turn: Turn): void {
  check.audience = copyOf(turn.everyone);
  check.struck = false;
}

/** A blind Support is revealed once its Reckoning is rolled. */
export function revealSupports(state: State, actor: Contestant, target: string, turn: Turn): void {
  for (const { helper, check } of supportsFor(state, actor, target))
    if (check.blind) concludeCheck(state, helper, check, turn);
}

function rolledFor({ system: { checks, reckonings } }: Contestant, target: string): Check | undefined {
  return find(checks, find(reckonings, target)?.check ?? target);
}

/** Refuses unless `helper` may Support this now. */
function supported(state: State, helper: Contestant, id: string) {
  const [actorId = "", target = ""] = id.split(":");
  const actor = contestantOf(state, actorId);
  if (actor.id === helper.id) refuse("EA.Refusal.Support.Self");
  if (helper.system.status !== "playing") refuse("EA.Refusal.Support.Out", { name: helper.name });
  const check = rolledFor(actor, target);
  if (check && targetOf(check) !== target) refuse("EA.Refusal.Support.Closed");
  const reckoning = find(actor.system.reckonings, target);
  const isWanted = check
    ? needsSupport(state, actor, check)
    : reckoning && statusOf(state, actor, reckoning) === "approved";
  if (!isWanted) refuse("EA.Refusal.Support.Closed");
  return { actor, target, path: check ? ["checks", check.id] : ["reckonings", target] };
}

/** A check that fails unless it is Supported, while it is the latest public one of the scene. */
export const needsSupport = (state: State, actor: Contestant, check: Check): boolean =>
  mayBeSupported(check) &&
  !check.closed &&
  !isInDecidedRound(state, check) &&
  isThisScene(state, check) &&
  inOrder(actor.system.checks).findLast(({ audience }) => !audience.whisper.length)?.id === check.id;

export const supportPurpose = (): PurposeKind => ({
  onAir: true,
  shape(state, helper, setup, id) {
    const { actor, target } = supported(state, helper, id);
    if (supportsFor(state, actor, target).some((each) => each.helper.id === helper.id))
      refuse("EA.Refusal.Support.Once", { name: helper.name });
    setup.difficulty = SUPPORT_DIFFICULTY;
  },
  begin(state, helper, check, turn, id) {
    const { actor, path } = supported(state, helper, id);
    turn.reliesOn([...pathOf(state, actor.id), "system", ...path]);
    putOnAir(check, turn);
    check.label = text("EA.Support.For", { name: actor.name });
    check.history.unshift(text("EA.Support.Paid", { name: helper.name, count: SUPPORT_COST }));
    payDestiny(state, helper, turn, SUPPORT_COST, { reason: check.label, check: check.id });
  },
  follow(state, helper, own, turn, id) {
    const [actorId = "", target = ""] = id.split(":");
    const actor = findContestant(state, actorId);
    const check = actor && rolledFor(actor, target);
    if (check) applySupports(state, actor, check, turn);
    const helps = !own.open && succeeded(resultOf(own).outcome);
    if (fireWhile(helps, own.id, "supportSucceeded", { state, turn, actor: helper, other: actor })) own.closed = true;
  },
});

/** Puts its Supports among a check's modifiers, as they now stand, and says whether that changed anything. */
export function takeSupports(state: State, actor: Contestant, check: Check): boolean {
  const supports = supportsFor(state, actor, targetOf(check));
  const wanted = supportModifiers(supports, check, check.purpose?.kind === "reckoning");
  const isSupport = ({ from }: Modifier) => from === FROM_SUPPORT;
  const gist = (modifiers: Modifier[]) => JSON.stringify(modifiers.map(({ kind, source }) => [kind, source]));
  if (gist(wanted) === gist(check.modifiers.filter(isSupport))) return false;
  check.modifiers = [...check.modifiers.filter((each) => !isSupport(each)), ...wanted];
  return true;
}

/** Brings a check that is already rolled in line with its Supports. */
function applySupports(state: State, actor: Contestant, check: Check, turn: Turn): void {
  const before = { pool: poolSize(check), couldConvert: allowsConversion(check) };
  if (!takeSupports(state, actor, check)) return;
  if (poolSize(check) !== before.pool) resize(state, actor, check, turn, poolSize(check));
  if (!before.couldConvert) reopen(state, check);
  review(state, actor, check, turn);
}
