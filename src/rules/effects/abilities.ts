/** When an ability may be used, what must be chosen for it, and its use. */
import { paySentiment } from "../audience/sentiment";
import { challengesOf } from "../challenges/results";
import { peek } from "../check/conclude";
import { isForcedFailure, resultOf } from "../check/result";
import { amend } from "../check/review";
import { isShownToHost } from "../check/roll";
import type { Check } from "../check/schema";
import { takeStep } from "../conflicts/steps";
import { isPursePaid, payDestiny } from "../contestants/destiny";
import type { Turn } from "../engine/command";
import { plain } from "../engine/drafts";
import { inOrder } from "../engine/schema";
import { refuse, text, type Words } from "../engine/text";
import { canSee, copyOf, owns, type Note, type User } from "../engine/world";
import { castOf, teammatesOf } from "../season/cast";
import { isThisScene } from "../season/clock";
import type { Contestant, State } from "../state";
import { isCounted } from "../vote/votes";
import { activeOfKind, bearsOn, type Active } from "./active";
import { countUse } from "./limits";
import { needsOf, stepNeed } from "./needs";
import { altersDice, changesCheck, fitsOutcome, readsOutcome } from "./on-check";
import { perform } from "./perform";
import type { Need, Picks, Situation } from "./performance";
import type { Ability } from "./schema";

/** An ability in a contestant's hands, and the check that it is used on. */
export interface Usage extends Pick<Situation, "state" | "on" | "viewer"> {
  actor: Contestant;
  ability: Active<Ability>;
}

export const abilityOf = (state: State, actor: Contestant, item: string, effect: number): Active<Ability> =>
  activeOfKind(state, actor, "ability").find(({ from, index }) => from === item && index === effect) ??
  refuse("EA.Refusal.NoAbility", { name: actor.name });

export const abilityName = ({ effect, source }: Active<Ability>): Words => effect.label || source;

/** What its uses are counted under. */
export const counterOf = ({ key, index }: Active): string => `${key}:${String(index)}`;

export const isAfterRoll = ({ timing }: Ability): boolean => timing.startsWith("after");

/** Whether an ability is for a check by this roller. */
export const isForRoller = ({ timing }: Ability, actor: Contestant, roller: Contestant): boolean =>
  timing === "afterAnyRoll" || timing === (actor.id === roller.id ? "afterOwnRoll" : "afterOthersRoll");

/** A free claim or question can be made once a scene, whatever the answer. */
export const isFreeToAsk = ({ asks, cost }: Ability): boolean =>
  asks !== "nobody" && asks !== "consent" && !cost.destiny && !cost.sentiment && !cost.step;

export const ASKING_LIMIT = { per: "scene", times: 1 } as const;

export const priceOf = ({ cost }: Ability): Words[] =>
  (["destiny", "sentiment", "step"] as const).flatMap((of) =>
    cost[of] ? text(`EA.Feature.Price.${of}`, { count: Number(cost[of]) }) : [],
  );

/** The one check of a contestant's that features can still change. A check that the viewer cannot see does not count. */
export function latestCheck(state: State, roller: Contestant, viewer?: User): Check | undefined {
  const check = inOrder(roller.system.checks).findLast(({ audience }) => !viewer || canSee(viewer, audience));
  return check && isThisScene(state, check) ? check : undefined;
}

/** The eliminated use their features again for as long as a Rejoin Challenge of theirs is open. */
export function assertPlaying(state: State, { id, name, system }: Contestant): void {
  if (system.status !== "eliminated") return;
  if (!challengesOf(state).some(({ open, stakes, entrants }) => open && stakes === "rejoin" && id in entrants))
    refuse("EA.Refusal.Feature.Eliminated", { name });
}

/** Refuses for reasons that everyone who sees the card already knows, and so tells nothing of a blind check. */
export function assertChangeable(user: User, { state, on, viewer }: Omit<Usage, "actor" | "ability">, dice: boolean) {
  if (!on || latestCheck(state, on.roller, viewer)?.id !== on.check.id) refuse("EA.Refusal.Feature.NotLatest");
  if (on.check.closed && !user.isHost) refuse("EA.Refusal.Feature.Closed");
  if (isForcedFailure(on.check)) refuse("EA.Refusal.Feature.ForcedFailure");
  if (on.check.blind && dice && !user.isHost) refuse("EA.Refusal.Feature.Blind");
}

export function assertInterruptible(state: State, target: Contestant): void {
  const [shield] = activeOfKind(state, target, "uninterruptible");
  if (shield) refuse("EA.Refusal.Feature.Uninterruptible", { name: target.name, source: shield.source });
}

function assertFitsCheck(user: User, usage: Usage): void {
  const { state, actor, on, viewer } = usage;
  const { effect } = usage.ability;
  if (!on || !isForRoller(effect, actor, on.roller)) refuse(`EA.Refusal.Feature.Timing.${effect.timing}`);
  const { roller, check } = on;
  if (effect.does.some(changesCheck)) assertChangeable(user, usage, effect.does.some(altersDice));
  else if (latestCheck(state, roller, viewer)?.id !== check.id) refuse("EA.Refusal.Feature.NotLatest");
  // What it did would be hidden from the Host, who has to run the show by it.
  if (!effect.does.every(changesCheck) && !isShownToHost(state, check.audience))
    refuse("EA.Refusal.Feature.Unwitnessed");
  if (!bearsOn(effect, check.attribute))
    refuse("EA.Refusal.Feature.Attribute", { attribute: text(`EA.Attribute.${effect.attribute}`) });

  if (check.blind && isUnseenBonus(effect)) return;
  // Whatever else hangs on the outcome waits for the reveal, but for the Host's changes to the dice.
  const hangs = effect.outcome !== "any" || effect.does.some(readsOutcome);
  if (check.blind && hangs && !(effect.does.length && effect.does.every(altersDice)))
    refuse("EA.Refusal.Feature.Blind");
  if (effect.outcome === "any") return;
  const shown = check.blind ? (peek(state, roller, check) ?? refuse("EA.Refusal.Locked")) : check;
  if (!fitsOutcome(effect.outcome, resultOf(shown).outcome)) refuse(`EA.Refusal.Feature.Outcome.${effect.outcome}`);
}

const isUnseenBonus = ({ outcome, does }: Ability) =>
  outcome === "notCritical" && does.every(({ kind }) => kind === "addSuccesses");

export function assertMayUse(state: State, user: User, actor: Contestant, { usedBy, timing }: Ability): void {
  if (usedBy === "host" && !user.isHost) refuse("EA.Refusal.HostOnly");
  if (usedBy === "owner" && !owns(user, actor)) refuse("EA.Refusal.NotOwner", { name: actor.name });
  if (timing !== "eliminated" && usedBy === "owner") assertPlaying(state, actor);
}

/** Refuses unless this is a moment for it. */
export function assertTimely(user: User, usage: Usage): void {
  const { state, actor, ability, on } = usage;
  const { timing } = ability.effect;
  if (isAfterRoll(ability.effect)) return assertFitsCheck(user, usage);
  const isRolling = () => Object.values(actor.system.checks).some((check) => check.open && isThisScene(state, check));
  const isTime = timing === "betweenChecks" ? !isRolling() : timing !== "eliminated" || actor.system.status === timing;
  const isTooLate = timing === "beforeCeremony" && isCounted(state, actor);
  if (on || !isTime || isTooLate || timing === "beforeRoll") refuse(`EA.Refusal.Feature.Timing.${timing}`);
}

const isOnRoller = ({ timing }: Ability) => timing === "afterOthersRoll" || timing === "afterAnyRoll";

const picksTarget = (ability: Ability) => !isOnRoller(ability) && ["other", "teammate"].includes(ability.target);

/** Those it is done to, or those among whom the user picks. */
function candidates({ state, actor, ability: { effect }, on }: Usage): Contestant[] {
  if (on && isOnRoller(effect)) return [on.roller];
  if (effect.target === "self") return [actor];
  return effect.target === "other" ? castOf(state).filter(({ id }) => id !== actor.id) : teammatesOf(state, actor);
}

export const targetsOf = (usage: Usage, picks: Picks): Contestant[] =>
  candidates(usage).filter(({ id }) => !picksTarget(usage.ability.effect) || id === picks.target);

/** What must be chosen, given what has been. Refuses if there is nothing to choose from. */
export function needsFor(drafted: Usage, picks: Picks): Need[] {
  const usage = { ...drafted, state: plain(drafted.state), actor: plain(drafted.actor) };
  const { state, actor, ability } = usage;
  const { does, cost } = ability.effect;
  const needsOn = (target: Contestant) => does.flatMap((action) => needsOf(action, { ...usage, user: actor, target }));
  const everyone = candidates(usage);
  const [first] = everyone;
  if (!first) refuse("EA.Refusal.Feature.None.target");
  const needs: Need[] = [];
  if (picksTarget(ability.effect)) {
    const fitting = everyone.filter((target) => needsOn(target).every(({ options }) => options.length));
    const chosen = fitting.find(({ id }) => id === picks.target) ?? fitting[0];
    if (chosen) needs.push({ pick: "target", options: fitting.map(({ id, name }) => ({ value: id, label: name })) });
    needs.push(...needsOn(chosen ?? first));
  } else if (ability.effect.target !== "teammates" || isOnRoller(ability.effect)) needs.push(...needsOn(first));
  if (cost.step) needs.push(stepNeed("payment", state, actor));
  const empty = needs.find(({ options }) => !options.length);
  if (empty) refuse(`EA.Refusal.Feature.None.${empty.pick}`);
  return needs;
}

/** The picks, checked, and what each is called. One with a single option need not be given. */
export function readPicks(usage: Usage, given: Picks): { picks: Picks; labels: Words[] } {
  const chosen = needsFor(usage, given).map(({ pick, options }) => {
    const value = given[pick] ?? (options.length === 1 ? options[0]?.value : undefined);
    return { pick, ...(options.find((each) => each.value === value) ?? refuse(`EA.Refusal.Feature.Pick.${pick}`)) };
  });
  const picks: Picks = Object.fromEntries(chosen.map(({ pick, value }) => [pick, value]));
  if (usage.ability.effect.hostile)
    for (const target of targetsOf(usage, picks)) assertInterruptible(usage.state, target);
  return { picks, labels: chosen.map(({ label }) => label) };
}

/** Counts the use and takes the cost. What is paid on a check is as private as that check. */
export function payFor({ state, actor, ability, on }: Usage, turn: Turn, picks: Picks): Words[] {
  const { cost, limit } = ability.effect;
  const name = abilityName(ability);
  const why = { reason: name, ...(on && { check: on.check.id }) };
  turn.reliesOn(["actors", actor.id, "items", ability.from]);
  countUse(state, actor, turn, { what: counterOf(ability), name, limit, check: on?.check.id });
  payDestiny(state, actor, turn, cost.destiny, why);
  paySentiment(state, actor, turn, cost.sentiment, why);
  if (!cost.step) return [];
  const step = takeStep(state, actor, turn, picks.payment ?? refuse("EA.Refusal.Feature.Pick.payment"));
  if (on?.roller.id === actor.id) on.check.paid = [...(on.check.paid ?? []), step];
  return [text("EA.Log.TakeConflict", { name: actor.name, conflict: step.name })];
}

/** Who used what, at what price, and what came of it. */
export function usedLine({ actor, ability }: Pick<Usage, "actor" | "ability">, done: Words[]): Words {
  const price = priceOf(ability.effect);
  const used = { name: actor.name, ability: abilityName(ability), price };
  const line = text(price.length ? "EA.Feature.Paid" : "EA.Feature.Used", used);
  return done.length ? text("EA.Feature.Did", { line, done }) : line;
}

/** Pays for an ability and does what it does. It is told on its check's card, or else on `note`. */
export function carryOut(usage: Usage, turn: Turn, picks: Picks, note?: Note): void {
  const { state, actor, ability, on } = usage;
  const { effect, source, from } = ability;
  const paid = payFor(usage, turn, picks);
  const known = on?.check.modifiers.length;
  const performance = { ...usage, turn, user: actor, source, item: from, picks, hostile: effect.hostile };
  const done = targetsOf(usage, picks).flatMap((target, _, all) =>
    effect.does
      .filter((action) => !isPursePaid(state, action, target, all))
      .map((action) => perform(action, { ...performance, target, card: on?.check.id ?? note?.id })),
  );
  if (!on) return void note?.lines.push(usedLine(usage, []), ...paid, ...done);

  const { roller, check } = on;
  if (check.blind && isUnseenBonus(effect))
    for (const bonus of check.modifiers.slice(known)) bonus.unlessCritical = true;
  // What was bought with this result would be free if the result could still change.
  if (effect.outcome !== "any" && !effect.does.some(changesCheck)) {
    [check.closed, check.open] = [true, false];
    check.bought = [...(check.bought ?? []), { source: copyOf(abilityName(ability)), outcome: effect.outcome }];
  }
  amend(state, roller, check, turn, usedLine(usage, [...done, ...paid]));
}
