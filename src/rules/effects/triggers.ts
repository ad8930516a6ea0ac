import type { Turn } from "../engine/command";
import { announce } from "../engine/notes";
import { remove } from "../engine/schema";
import { text, type Words } from "../engine/text";
import { copyOf } from "../engine/world";
import type { Contestant, State } from "../state";
import { activeOfKind, type Active } from "./active";
import { countUse, usesLeft } from "./limits";
import { perform } from "./perform";
import type { Trigger } from "./schema";
import { isTraced, takeBack, traced } from "./traces";

interface Occasion {
  state: State;
  turn: Turn;
  /** Whom it happened to, and whose triggers answer. */
  actor: Contestant;
  /** The other contestant in it, such as the one who was helped. */
  other?: Contestant;
}

const triggersFor = (moment: Trigger["moment"], { state, actor }: Occasion) =>
  activeOfKind(state, actor, "trigger").filter(({ effect }) => effect.moment === moment);

/** Runs one trigger on a card of its own, unless it has no target or no use left. Returns whether it ran. */
function run(
  { effect, from, index, key, source, img }: Active<Trigger>,
  { state, turn, actor, other }: Occasion,
): boolean {
  const use = { what: `${key}:${String(index)}`, name: source, limit: effect.limit };
  const target = effect.target === "other" ? other : actor;
  if (actor.system.status === "eliminated" && effect.moment !== "eliminated") return false;
  if (!target || !usesLeft(state, actor, use.what, use.limit)) return false;
  countUse(state, actor, turn, use);
  const note = announce(actor, turn, { title: source, img });
  const performance = { state, turn, target, user: actor, source, item: from, card: note.id };
  note.lines = effect.does.map((action) => perform(action, performance));
  return true;
}

/** Runs every trigger that waits for this moment. */
export function fire(moment: Trigger["moment"], occasion: Occasion): void {
  for (const trigger of triggersFor(moment, occasion)) run(trigger, occasion);
}

/**
 * The same for a result that can be corrected: each trigger fires when it comes to hold, and is taken back when it
 * stops. Returns whether one has done what cannot be taken back, such as telling a secret: the result must then stay.
 */
export function fireWhile(holds: boolean, result: string, moment: Trigger["moment"], occasion: Occasion): boolean {
  const { state, turn, actor, other } = occasion;
  let isBuiltOn = false;
  const touched = other ? [actor, other] : [actor];
  for (const trigger of triggersFor(moment, occasion)) {
    const cause = [result, actor.id, trigger.key, trigger.index].join(":");
    const rowOn = ({ system }: Contestant) => Object.values(system.fired).find((row) => row.cause === cause);
    const isLasting = !trigger.effect.does.every(isTraced);
    if (holds && !rowOn(actor)) {
      const used = Object.keys(actor.system.uses);
      const lasting: { lasting?: Words } = {};
      const traces = traced(state, touched, () => {
        if (run(trigger, occasion) && isLasting) lasting.lasting = copyOf(trigger.source);
      });
      isBuiltOn ||= !!lasting.lasting;
      const use = Object.keys(actor.system.uses).find((id) => !used.includes(id)) ?? "";
      touched.forEach(({ system }, at) => {
        const stamp = turn.stamp();
        if (traces[at]) system.fired[stamp.id] = { ...stamp, ...traces[at], ...lasting, cause, use };
      });
    } else if (!holds)
      for (const each of touched) {
        const row = rowOn(each);
        if (!row) continue;
        if (isLasting) {
          delete row.lasting;
          continue;
        }
        const title = text("EA.Feature.TakenBack", { source: trigger.source });
        if (row.entries.length + row.marks.length + row.steps.length) announce(each, turn, { title, img: trigger.img });
        takeBack(state, each, turn, row, title);
        remove(each.system.uses, row.use);
        remove(each.system.fired, row.id);
      }
  }
  return isBuiltOn;
}
