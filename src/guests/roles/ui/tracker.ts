import { holderIdOf, type Fight, type Fighter } from "../../../foundry/combat";
import { find } from "../../../rules/engine/schema";
import { tableFor } from "../../../table/game";
import { madeBy } from "../../../table/request";
import { give } from "../../../ui/shared/give";
import type { Tracker } from "../../common/combat";
import { roles } from "..";
import { totalsOf } from "../rules/dice";
import type { RolesTable } from "./views";

/** Puts a minion just after its master. */
const A_STEP_BEHIND = 0.01;

async function rollOrder(table: RolesTable, fighter: Fighter): Promise<number | undefined> {
  const actor = holderIdOf(fighter);
  const { id } = await give(table, { type: "roll", actor, action: "combatOrder" });
  const side = Object.values(find(table.state.actors, actor)?.system.rolls ?? {}).find(
    (row) => id && madeBy(id, row),
  )?.own;
  // Five Doom roll no dice, and go last.
  return side && (totalsOf(side)[0] ?? -99);
}

const passTurn = (moment: "start" | "end") => async (fight: Fight, fighter: Fighter) => {
  const step = [fight.id, fight.round, fighter.id, moment].join();
  // It is refused when nothing changes, which is no news to anyone.
  return (await tableFor(roles)).run({ type: "passTurn", actor: holderIdOf(fighter), moment, step });
};

export const tracker: Tracker = {
  async rollInitiative(fight, fighters) {
    const table = await tableFor(roles);
    const all = fight.combatants.contents;
    const masterOf = (fighter: Fighter) => {
      const actor = find(table.state.actors, holderIdOf(fighter));
      const master = actor?.type === "extra" && actor.system.master;
      return master ? all.find((each) => holderIdOf(each) === master) : undefined;
    };
    const leaders = fighters.map((fighter) => masterOf(fighter) ?? fighter);
    const rolled = new Map<Fighter, number>();
    for (const leader of new Set(leaders)) {
      const mustRoll = fighters.includes(leader) || (leader.initiative === null && leader.isOwner);
      const result = mustRoll ? await rollOrder(table, leader) : leader.initiative;
      if (result == null) continue;
      if (mustRoll) rolled.set(leader, result);
      for (const each of all) if (each.isOwner && masterOf(each) === leader) rolled.set(each, result - A_STEP_BEHIND);
    }
    const updates = [...rolled].map(([{ id }, initiative]) => ({ _id: id, initiative }));
    return fight.updateEmbeddedDocuments("Combatant", updates);
  },
  onStartTurn: passTurn("start"),
  onEndTurn: passTurn("end"),
};
