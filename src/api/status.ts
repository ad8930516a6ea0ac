import { ATTRIBUTES, poolOf } from "../rules/attributes";
import { sentimentOf } from "../rules/audience/sentiment";
import { resultOf } from "../rules/check/result";
import { conflictsOf, loadOf } from "../rules/conflicts/held";
import { nameOf } from "../rules/conflicts/name";
import { asSeenBy, destinySeenBy } from "../rules/contestants/view";
import { inOrder } from "../rules/engine/schema";
import type { User } from "../rules/engine/world";
import { isThisEpisode } from "../rules/season/clock";
import { contestantOf, type State } from "../rules/state";

/** A contestant as this user sees them, in a shape that stays the same when the stored one changes. */
export function statusOf(state: State, user: User, id: string) {
  const actor = asSeenBy(state, user, contestantOf(state, id));
  return {
    pools: Object.fromEntries(ATTRIBUTES.map((attribute) => [attribute, poolOf(actor.system.points[attribute])])),
    destiny: destinySeenBy(state, user, actor),
    sentiment: sentimentOf(state, actor),
    load: loadOf(actor),
    conflicts: conflictsOf(actor).map((item) => ({
      id: item.id,
      key: item.system.key,
      name: nameOf(item),
      tier: item.system.tier,
    })),
    checks: inOrder(actor.system.checks)
      .filter((check) => isThisEpisode(state, check))
      .map((check) => ({
        id: check.id,
        attribute: check.attribute,
        difficulty: check.difficulty,
        open: check.open,
        faces: check.dice.map(({ face }) => face),
        ...(check.blind ? { successes: null, outcome: null } : resultOf(check)),
      })),
  };
}
