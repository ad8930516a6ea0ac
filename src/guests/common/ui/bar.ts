import { holderId } from "../../../foundry/documents";
import { deriveAttribute, refreshBars } from "../../../foundry/tokens";
import { find } from "../../../rules/engine/schema";
import { tableFor } from "../../../table/game";
import type { Guest } from "../guest";
import type { GuestRules } from "../rules/game";

/** The bar follows the sheet and cannot be edited, so that all damage goes through the rules. */
export async function showBar(guest: Guest): Promise<void> {
  const table = await tableFor(guest);
  deriveAttribute(Object.keys(guest.actors), guest.bar, (document) => {
    const actor = document.pack ? undefined : find(table.state.actors, holderId(document));
    return actor && (table.rules as GuestRules).barOf(table.state, actor);
  });
  // A bar can change with no write to its Actor, as when a sealed role arrives.
  table.mirror.subscribe(refreshBars);
  refreshBars();
}
