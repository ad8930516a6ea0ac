/** What features do inside a Group Challenge or a race. */
import * as v from "valibot";
import { unseal } from "../check/conclude";
import { reopen } from "../check/dice";
import { review } from "../check/review";
import { payDestiny } from "../contestants/destiny";
import { activeOfKind } from "../effects/active";
import { find, id } from "../engine/schema";
import { refuse, text } from "../engine/text";
import { owns, type User } from "../engine/world";
import { command, contestantOf, contestantsOf, type State } from "../state";
import { assertMayRoll, checkIn, HAND, isInHand, isOwnSecret, openChallenge, standsOn } from "./rolls";
import { isPooled, sidesOf } from "./verdict";

/** Online nobody waits for a Leader, so "before the challenge" lasts until their own roll. */
export const coordinate = command({
  by: "owner",
  input: { challenge: id, actor: id },
  run(state, input, turn) {
    const challenge = openChallenge(state, input.challenge);
    const actor = contestantOf(state, input.actor);
    const { effect, source } =
      activeOfKind(state, actor, "coordinate")[0] ?? refuse("EA.Refusal.NoAbility", { name: actor.name });
    if (!isPooled(challenge)) refuse("EA.Refusal.Challenge.NotGroup");
    if (challenge.round > 1) refuse("EA.Refusal.Challenge.TieBreak");
    assertMayRoll(actor, challenge);
    if (find(challenge.easings, actor.id)) refuse("EA.Refusal.Challenge.Used", { name: source });
    const side = sidesOf(challenge).find(({ entrants }) => entrants.some((each) => each.id === actor.id));
    if ((side?.entrants.filter(({ excused }) => !excused).length ?? 0) < effect.per)
      refuse("EA.Refusal.Challenge.TooFew", { name: source, count: effect.per });
    payDestiny(state, actor, turn, effect.destiny, { reason: source });
    challenge.easings[actor.id] = { actor: actor.id, source, per: effect.per };
    turn.log(text("EA.Log.UseAbility", { name: actor.name, ability: source }));
  },
});

/** Adds a hidden roll to the total, or withholds it. One that is still hidden at the close is added. */
export const playHand = command({
  by: "owner",
  input: { challenge: id, actor: id, add: v.boolean() },
  run(state, { add, ...input }, turn) {
    const challenge = openChallenge(state, input.challenge);
    const actor = contestantOf(state, input.actor);
    const check = checkIn(actor, challenge);
    if (!check || !isInHand(check)) refuse("EA.Refusal.Challenge.NoHand", { name: actor.name });
    standsOn(turn, challenge);
    turn.log(text(add ? "EA.Log.Challenge.Add" : "EA.Log.Challenge.Withhold", { name: actor.name }), {
      audience: check.audience,
    });
    if (!add) {
      check.history.push(text("EA.Challenge.Stage.withheld"));
      check.withheld = check.struck = true;
      return;
    }
    const mayLook = isOwnSecret(check);
    check.modifiers = check.modifiers.filter(({ from }) => from !== HAND);
    if (!mayLook) return;
    unseal(state, check, turn);
    reopen(state, check);
    review(state, actor, check, turn);
  },
});

/** The dice of this user's own Hidden Hands, which they must see in order to decide. */
export const handsOf = (state: State, user: User) =>
  Object.fromEntries(
    contestantsOf(state)
      .filter((actor) => owns(user, actor))
      .flatMap(({ system }) => Object.values(system.checks).filter(isOwnSecret))
      .flatMap((check) => (state.secrets?.dice[check.id] ? [[check.id, state.secrets.dice[check.id]] as const] : [])),
  );
