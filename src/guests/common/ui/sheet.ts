/** What the sheets of all guest characters share. */
import { holderId } from "../../../foundry/documents";
import { t } from "../../../foundry/text";
import type { Command } from "../../../rules/engine/command";
import { find } from "../../../rules/engine/schema";
import { refuse } from "../../../rules/engine/text";
import { latestBy } from "../../../rules/engine/undo";
import { labelOf, undoButton } from "../../../ui/log/view";
import type { Screen, ScreenContext } from "../../../ui/shared/screen";
import type { Guest } from "../guest";
import type { GuestState } from "../rules/schema";
import type { GuestScreenContext } from "./context";
import { linkView, showActions, showView } from "./show";

/** The character whose sheet this is. */
export function actorOn<S extends GuestState>({
  app,
  state,
}: Pick<ScreenContext<object, S, Command>, "app" | "state">) {
  const document = app.document as Actor.Implementation;
  const actor = find(state.actors, holderId(document)) as S["actors"][string] | undefined;
  return actor ?? refuse(document.pack ? "EA.Guests.InCompendium" : "EA.Refusal.Damaged", { name: document.name });
}

async function footerView(context: GuestScreenContext) {
  const { state, user, app, table } = context;
  const actor = find(state.actors, holderId(app.document as Actor.Implementation));
  const latest = latestBy(state, user);
  const undo = latest && undoButton(context, latest, t("EA.Log.UndoButton"));
  return {
    title: t((table.game as Guest).title),
    link: actor && (await linkView(context, actor)),
    show: await showView(context, actor),
    undo,
    latest: undo && labelOf(context, latest),
  };
}

/** A character's sheet, with the footer that they all have: the panel, the link to a contestant, and Undo. */
export const guestSheet = <Local, S extends GuestState, C extends Command>(
  screen: Screen<Local, S, C>,
): Screen<Local, S, C> => ({
  ...screen,
  parts: {
    ...screen.parts,
    footer: {
      template: "systems/elimination-arc/templates/guests/common/footer.hbs",
      view: (context) => footerView(context as GuestScreenContext),
    },
  },
  actions: {
    ...showActions,
    openPanel: async () => (await import("./panel")).openPanel(screen.game as Guest),
    ...screen.actions,
  },
});
