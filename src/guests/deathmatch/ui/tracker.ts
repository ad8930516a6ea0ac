import { holderIdOf } from "../../../foundry/combat";
import { tableFor } from "../../../table/game";
import { madeBy } from "../../../table/request";
import { give } from "../../../ui/shared/give";
import type { Tracker } from "../../common/combat";
import { deathmatch } from "..";
import { totalOf } from "../rules/d20";

/** Initiative is a Dexterity check like any other, so it has a card and feels exhaustion. */
export const tracker: Tracker = {
  async rollInitiative(_, fighters) {
    const table = await tableFor(deathmatch);
    for (const fighter of fighters) {
      const actor = holderIdOf(fighter);
      const { id } = await give(table, { type: "rollTest", actor, test: "initiative" });
      const test = id && Object.values(table.state.actors[actor]?.system.tests ?? {}).find((row) => madeBy(id, row));
      if (test) await fighter.update({ initiative: totalOf(test.roll) });
    }
  },
};
