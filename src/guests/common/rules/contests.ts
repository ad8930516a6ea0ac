/** Rolls that someone else has to see. Where the roll mode leaves them out, the roll is refused rather than shown. */
import type { Turn } from "../../../rules/engine/command";
import { refuse } from "../../../rules/engine/text";
import { canSee, type Audience, type Holder } from "../../../rules/engine/world";
import { hostsOf, playersOf, rollAudience, shownAlsoTo } from "./audience";
import type { GuestState } from "./schema";

/**
 * Who sees a roll between `parties`, which those in `answering` have to answer. Call it after the command's other
 * refusals, since a button stays lit for these.
 */
export function contestAudience(state: GuestState, turn: Turn, parties: Holder[], answering: Holder[]): Audience {
  const audience = rollAudience(state, turn, parties);
  const players = answering.flatMap((actor) => playersOf(state, actor));
  // A public roll is the Hosts' alone only for a hidden character's sake, which gives way to the answer.
  if (!turn.audience.whisper.length) return shownAlsoTo(audience, players);
  const hosts = hostsOf(state);
  const judges = parties.length < 2 || hosts.some((host) => canSee(host, audience)) ? [] : hosts;
  const names = [...new Set([...players, ...judges])].flatMap((user) => (canSee(user, audience) ? [] : user.name));
  return names.length ? refuse("EA.Refusal.Mode.LeftOut", { names }) : audience;
}

/** For a roll that cannot be sealed. A Host is never blind to their own dice. */
export function assertSighted({ audience, user }: Turn): void {
  if (audience.blind && !user.isHost) refuse("EA.Refusal.Mode.Blind");
}

/** An answer is shown to all who see the roll that it answers, and to nobody else. */
export function assertMayAnswer(state: GuestState, turn: Turn, { audience }: { audience: Audience }): void {
  if (Object.values(state.users).some((user) => canSee(user, audience) && !canSee(user, turn.audience)))
    refuse("EA.Refusal.Mode.Answer");
  assertSighted(turn);
}

/** For a roll whose whole result goes on something that the table shares. */
export function assertPublic({ audience }: Turn): void {
  if (audience.whisper.length) refuse("EA.Refusal.Mode.Shared");
}
