/** What a challenge does to the checks that are made for it. */
import { attributeName } from "../attributes";
import { circumstanceOf, has, type Setup } from "../check/modifiers";
import type { PurposeKind } from "../check/purposes";
import { activeOfKind } from "../effects/active";
import { refuse } from "../engine/text";
import { copyOf } from "../engine/world";
import type { Contestant, State } from "../state";
import {
  assertMayRoll,
  challengeIdIn,
  challengeOf,
  findChallenge,
  HAND,
  openChallenge,
  purposeIn,
  standsOn,
} from "./rolls";
import type { Challenge } from "./schema";
import { settle } from "./settle";
import { isPooled } from "./verdict";

/** In a group a personal result is judged against 1. In a contest the Difficulty comes from the others, at the close. */
const personalDifficulty = (challenge: Challenge): number | null => (isPooled(challenge) ? 1 : challenge.difficulty);

function shape(state: State, actor: Contestant, setup: Setup, heat: string): Challenge {
  const challenge = openChallenge(state, challengeIdIn(heat));
  const { attributes, circumstances, name } = challenge;
  if (heat !== purposeIn(challenge).id) refuse("EA.Refusal.Challenge.Closed");
  assertMayRoll(actor, challenge);
  if (attributes.length && !attributes.includes(setup.attribute))
    refuse("EA.Refusal.Challenge.Attribute", { attribute: attributeName(setup.attribute) });
  setup.difficulty = personalDifficulty(challenge);
  setup.circumstances = [...new Set([...setup.circumstances, ...circumstances.map(circumstanceOf)])];
  if (challenge.format === "contest") Object.assign(setup, { contested: true, criticalsBeatAny: false });
  if (challenge.blind) setup.modifiers.push({ kind: "blind", amount: 0, source: copyOf(name) });
  return challenge;
}

const challenge: PurposeKind = {
  isSetByHost: true,
  shape,
  begin(state, _actor, check, turn, heat) {
    const joined = challengeOf(state, challengeIdIn(heat));
    standsOn(turn, joined);
    check.label = copyOf(joined.name);
    // A roll that counts is never kept from the Host.
    const { whisper } = check.audience;
    const hosts = Object.values(state.users).flatMap(({ id, isHost }) => (isHost ? id : []));
    if (whisper.length) check.audience.whisper = [...new Set([...whisper, ...hosts])];
    check.struck = false;
  },
  follow(state, _actor, _check, turn, heat) {
    const joined = findChallenge(state, challengeIdIn(heat));
    if (joined && !joined.open) settle(state, joined, turn);
  },
};

const hiddenHand: PurposeKind = {
  ...challenge,
  shape(state, actor, setup, heat) {
    if (!isPooled(shape(state, actor, setup, heat))) refuse("EA.Refusal.Challenge.NotGroup");
    const [feature] = activeOfKind(state, actor, "hiddenRoll");
    if (!feature) refuse("EA.Refusal.NoAbility", { name: actor.name });
    const modifier = { amount: 0, source: feature.source, from: HAND };
    // Steps named by someone who sees the dice would betray them, so conversions wait until the roll is added.
    if (!has(setup, "blind")) setup.modifiers.push({ ...modifier, kind: "noConversion" });
    setup.modifiers.push({ ...modifier, kind: "blind" });
  },
};

export const challengePurposes = { challenge, hiddenHand };
