/** How a player learns of the Bias: by a guess, or by a feature. */
import type { PurposeKind } from "../check/purposes";
import { countUse, usesLeft } from "../effects/limits";
import type { Turn } from "../engine/command";
import { refuse, text, type Words } from "../engine/text";
import { copyOf, owns, secretsOf, type User } from "../engine/world";
import { findContestant, type Contestant, type State } from "../state";
import { currentSpell, profileOf } from "./bias";

export const GUESS_ATTRIBUTES = ["mental", "social"] as const;

const USE = { what: "guessBias", name: text("EA.Bias.Guess.Name"), limit: { per: "scene", times: 1 } } as const;

/** The player says their guess aloud. If the check succeeds, the Host is offered the answers. */
export const guess: PurposeKind = {
  shape(state, actor, { attribute, difficulty }) {
    if (attribute === "physical" || ![2, 3, null].includes(difficulty)) refuse("EA.Refusal.Bias.Guess");
    if (!usesLeft(state, actor, USE.what, USE.limit))
      refuse("EA.Refusal.Limit", { name: USE.name, span: text("EA.Limit.This.scene") });
  },
  begin: (state, actor, check, turn) => countUse(state, actor, turn, { ...USE, check: check.id }),
};

/** Its `audience` sees that something was said. Only this contestant's players are sent the words. */
export function tipOff(
  state: State,
  { id: actor, name }: Contestant,
  turn: Turn,
  lines: Words[],
  audience = turn.everyone,
): void {
  const stamp = turn.stamp();
  state.board.system.tipOffs[stamp.id] = { ...stamp, audience: copyOf(audience), actor, name };
  secretsOf(state).told[stamp.id] = { ...stamp, actor, lines: copyOf(lines) };
  turn.reveals();
}

export const biasLines = (state: State, spell = currentSpell(state)): Words[] => [
  text("EA.Bias.Is", { bias: spell.name }),
  ...profileOf(state, spell),
];

/** The part of the Audience's secrets that this player may know. */
export function audienceConfides(state: State, user: User) {
  const isTheirs = ([, { actor }]: [string, { actor: string }]) => {
    const told = findContestant(state, actor);
    return !!told && owns(user, told);
  };
  return { told: Object.fromEntries(Object.entries(secretsOf(state).told).filter(isTheirs)) };
}
