import { addEntry } from "../audience/entries";
import { DESTINY_REFILL, destinyOf, purseOf } from "../contestants/destiny";
import { activeOfKind } from "../effects/active";
import type { Turn } from "../engine/command";
import { episodeOf } from "../season/clock";
import type { Contestant, State } from "../state";

/** Carries a hoarder's unspent Destiny Dice into the next episode. Call it just before the clock moves. */
export function carryDestiny(state: State, actor: Contestant, turn: Turn): void {
  const [hoard] = activeOfKind(state, actor, "hoard").sort((a, b) => b.effect.most - a.effect.most);
  // The dice that a team shares are nobody's to save.
  if (!hoard || purseOf(state, actor).id !== actor.id) return;
  const amount = Math.min(destinyOf(state, actor), hoard.effect.most - DESTINY_REFILL);
  const next = { period: episodeOf(state) + 1, scene: 1 };
  if (amount > 0) addEntry(state, actor, turn, { of: "destiny", amount, reason: hoard.source, ...next });
}
