import { t } from "../../foundry/text";
import { CARRIED_OVER, firstToCarry, roomOf, storedDiceOf, supportedDice } from "../../rules/effects/stored-dice";
import { owns } from "../../rules/engine/world";
import type { Contestant } from "../../rules/state";
import { dieView } from "../check/views";
import { button } from "../shared/buttons";
import type { Context } from "../shared/context";

/** Null for a contestant with neither Prepared Dice nor room for any. */
export function trayView({ table, state, user }: Context, actor: Contestant) {
  const held = storedDiceOf(state, actor);
  const most = roomOf(state, actor);
  if (!held.length && !most) return null;
  const all = supportedDice(state, actor);
  const carried = firstToCarry(held);
  const hasChoice = all.length > CARRIED_OVER && owns(user, actor);
  const own = held.filter(({ gift }) => !gift).length;
  return {
    room: most ? t("EA.Feature.Tray.Room", { count: own, most }) : "",
    hint: t(hasChoice ? "EA.Feature.Tray.Carry" : held.length ? "EA.Feature.Tray.Hint" : "EA.Feature.Tray.Empty", {
      count: CARRIED_OVER,
    }),
    dice: all.map((die) => {
      const view = dieView(die);
      const lost = !held.includes(die);
      const note = lost ? "Lost" : !carried.includes(die) ? "Goes" : die.gift && "Gift";
      const keep = { type: "keepStoredDie", actor: actor.id, stored: die.id, kept: !die.kept } as const;
      return {
        ...view,
        lost,
        kept: die.kept,
        note: note && t(`EA.Feature.Tray.${note}`),
        keep: hasChoice && button(table, keep, t("EA.Feature.Tray.KeepDie", { die: view.label })),
      };
    }),
    gaps: Array.from({ length: hasChoice ? 0 : Math.max(0, most - own) }, () => true),
  };
}
