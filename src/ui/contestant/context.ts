import { holderId } from "../../foundry/documents";
import { asSeenBy } from "../../rules/contestants/view";
import { refuse } from "../../rules/engine/text";
import { findContestant, type Contestant } from "../../rules/state";
import type { FormLocal } from "../features/form";
import type { ScreenContext } from "../shared/screen";

export interface SheetLocal extends FormLocal {
  tab: string;
}

export type SheetContext = ScreenContext<SheetLocal>;

/** The contestant whose sheet this is, as this user may see them. */
export function shownOn({ app, state, user }: Omit<ScreenContext, "local">): Contestant {
  const document = app.document as Actor.Implementation;
  const actor = findContestant(state, holderId(document));
  return asSeenBy(
    state,
    user,
    actor ?? refuse(document.pack ? "EA.Sheet.InCompendium" : "EA.Refusal.Damaged", { name: document.name }),
  );
}
