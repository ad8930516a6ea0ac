/** Calling off a Viewer Twist or a vote modifier, by the Host or by a feature. */
import { findConflict } from "../conflicts/held";
import type { Mark } from "../contestants/schema";
import { activeOfKind } from "../effects/active";
import { countUse } from "../effects/limits";
import { activeMarks } from "../effects/marks";
import { takeBack } from "../effects/traces";
import type { Turn } from "../engine/command";
import { announce } from "../engine/notes";
import { find, id, inOrder, remove } from "../engine/schema";
import { refuse, text, type Words } from "../engine/text";
import { teammatesOf, teamOf } from "../season/cast";
import { isThisEpisode } from "../season/clock";
import { command, contestantOf, findContestant, type Contestant, type State } from "../state";
import { addEntry } from "./entries";
import type { Hit, Sprung } from "./schema";
import { paySentiment } from "./sentiment";

export const twistsOf = (state: State): Sprung[] =>
  inOrder(state.board.system.twists).filter((twist) => isThisEpisode(state, twist));

/** Whether cancelling would still change anything: a die that was already lost on a check is gone for good. */
const lingers = (state: State, actor: Contestant, hit: Hit) =>
  !hit.cancelledBy &&
  (hit.entries.length + Object.keys(hit.moved).length > 0 ||
    hit.steps.some((item) => findConflict(actor, item)) ||
    activeMarks(state, actor).some((mark) => hit.marks.includes(mark.id)));

const hitsLeft = (state: State, twist: Sprung) =>
  Object.entries(twist.hits).flatMap(([actorId, hit]) => {
    const actor = findContestant(state, actorId);
    return actor && lingers(state, actor, hit) ? { actor, hit } : [];
  });

function liftHit(state: State, actor: Contestant, turn: Turn, twist: Sprung, hit: Hit): void {
  takeBack(state, actor, turn, hit, text("EA.Twist.CalledOff", { twist: twist.name }));
  for (const [moved, team] of Object.entries(hit.moved)) {
    const member = findContestant(state, moved);
    if (member) member.system.team = team;
  }
}

function callOff(state: State, turn: Turn, twist: Sprung, by: Words, only?: string): void {
  for (const { actor, hit } of hitsLeft(state, twist).filter((left) => !only || left.actor.id === only)) {
    liftHit(state, actor, turn, twist, hit);
    hit.cancelledBy = by;
  }
}

/** For a failed check that has become a success. */
export function callOffTwistsFor(state: State, turn: Turn, check: string): void {
  for (const twist of twistsOf(state)) if (twist.check === check) callOff(state, turn, twist, text("EA.Host"));
}

export const canBeCancelled = (state: State, twist: Sprung): boolean => hitsLeft(state, twist).length > 0;

export const cancelTwist = command({
  by: "host",
  input: { twist: id },
  run(state, input, turn) {
    const twist = twistsOf(state).find((each) => each.id === input.twist);
    if (!twist || !canBeCancelled(state, twist)) refuse("EA.Refusal.Twist.Over");
    callOff(state, turn, twist, text("EA.Host"));
    turn.log(text("EA.Twist.CalledOff", { twist: twist.name }));
  },
});

/** Each twist or vote modifier that one of this contestant's features could cancel. */
export function cancellationsFor(state: State, actor: Contestant) {
  // The standings are fixed when the vote closes, so a feature would then be paid for in vain.
  const isCounted = ({ order }: { order: number }) =>
    Object.values(state.board.system.votes).some(
      (vote) =>
        isThisEpisode(state, vote) && (vote.stage === "revealing" || (vote.stage === "done" && vote.order > order)),
    );
  const features = actor.system.status === "playing" ? activeOfKind(state, actor, "cancels") : [];
  return features.flatMap((feature) => {
    const { protects, harmfulOnly } = feature.effect;
    const guarded = [actor, ...(protects === "team" ? teammatesOf(state, actor) : [])];
    const reaches = (twist: Sprung) =>
      hitsLeft(state, twist).some(
        (left) =>
          guarded.some((each) => each.id === left.actor.id) ||
          // Someone who was swapped away is still the team's to call back.
          (protects === "team" && twist.team === teamOf(state, actor)?.id),
      );
    const twists = twistsOf(state).filter((twist) => (twist.harmful || !harmfulOnly) && reaches(twist));
    const ofTwists = twistsOf(state).flatMap(({ hits }) => Object.values(hits).flatMap(({ marks }) => marks));
    const isVoteModifier = (mark: Mark) =>
      !ofTwists.includes(mark.id) &&
      mark.effects.some((effect) => effect.kind === "voteModifier" && (effect.amount < 0 || !harmfulOnly));
    return [
      ...twists.map((twist) => ({ feature, row: twist, what: twist.id, name: twist.name as Words, bearer: actor })),
      ...guarded.flatMap((bearer) =>
        activeMarks(state, bearer)
          .filter(isVoteModifier)
          .map((mark) => ({ feature, row: mark, what: mark.id, name: mark.source, bearer })),
      ),
    ].filter(({ row }) => !isCounted(row));
  });
}

/** `what` is the id of a twist or of a mark. A feature that protects its holder alone lifts only their share. */
export const cancelWithFeature = command({
  by: "owner",
  input: { actor: id, item: id, what: id },
  run(state, input, turn) {
    const actor = contestantOf(state, input.actor);
    const { feature, name, bearer } =
      cancellationsFor(state, actor).find((each) => each.feature.from === input.item && each.what === input.what) ??
      refuse("EA.Refusal.Twist.Over");
    const { effect, key, index, source, img } = feature;
    const limit = { per: effect.timesAnEpisode ? "episode" : "none", times: effect.timesAnEpisode } as const;
    turn.reliesOn(["actors", actor.id, "items", input.item]);
    countUse(state, actor, turn, { what: `${key}:${index}`, name: source, limit });
    paySentiment(state, actor, turn, effect.price, { reason: source });
    if (effect.loss) addEntry(state, actor, turn, { of: "sentiment", amount: -effect.loss, reason: source });

    const twist = find(state.board.system.twists, input.what);
    if (twist) callOff(state, turn, twist, actor.name, effect.protects === "self" ? actor.id : undefined);
    else remove(bearer.system.marks, input.what);
    const line = text("EA.Twist.CancelledWith", { name: actor.name, what: name, feature: source });
    announce(actor, turn, { title: source, img, lines: [line] });
    turn.log(line);
  },
});
