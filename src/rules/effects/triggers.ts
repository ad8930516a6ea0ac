import type { Turn } from "../engine/command";
import { announce } from "../engine/notes";
import type { Words } from "../engine/text";
import type { Contestant, State } from "../state";
import { activeOfKind } from "./active";
import { countUse, usesLeft } from "./limits";
import { perform } from "./perform";
import type { Trigger } from "./schema";

interface Occasion {
  state: State;
  turn: Turn;
  /** Whom it happened to, and whose triggers answer. */
  actor: Contestant;
  /** The other contestant in it, such as the one who was helped. */
  other?: Contestant;
}

/** Runs every trigger that waits for this moment, each on a card of its own, and says what they did. */
export function fire(moment: Trigger["moment"], { state, turn, actor, other }: Occasion): Words[] {
  if (actor.system.status === "eliminated" && moment !== "eliminated") return [];
  return activeOfKind(state, actor, "trigger").flatMap(({ effect, from, index, key, source, img }) => {
    const use = { what: `${key}:${String(index)}`, name: source, limit: effect.limit };
    const target = effect.target === "other" ? other : actor;
    if (effect.moment !== moment || !target || !usesLeft(state, actor, use.what, use.limit)) return [];
    countUse(state, actor, turn, use);
    const note = announce(actor, turn, { title: source, img });
    const performance = { state, turn, target, user: actor, source, item: from, card: note.id };
    return (note.lines = effect.does.map((action) => perform(action, performance)));
  });
}
