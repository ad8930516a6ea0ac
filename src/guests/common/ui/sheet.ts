/** What the sheets of all guest characters share. */
import { readActor } from "../../../documents/read";
import type { StoredGame } from "../../../documents/stored-game";
import type { Application } from "../../../foundry/bases";
import { holderId } from "../../../foundry/documents";
import { enrich, t } from "../../../foundry/text";
import type { Command } from "../../../rules/engine/command";
import { openQuestions } from "../../../rules/engine/questions";
import { find } from "../../../rules/engine/schema";
import { refuse } from "../../../rules/engine/text";
import { latestBy } from "../../../rules/engine/undo";
import { labelOf, undoButton } from "../../../ui/log/view";
import type { AnyContext } from "../../../ui/shared/context";
import { questionView } from "../../../ui/shared/questions";
import type { Screen } from "../../../ui/shared/screen";
import type { Guest } from "../guest";
import type { GuestState } from "../rules/schema";
import type { GuestScreenContext } from "./context";
import { linkView, showActions, showView } from "./show";

/** The character whose sheet this is. One in a compendium can be read, under an id that no command accepts. */
export function actorOn<S extends GuestState>({
  app,
  state,
  table,
}: {
  app: Application;
  state: S;
  table: { game: StoredGame };
}) {
  const document = app.document as Actor.Implementation;
  const packed = document.pack ? readActor(table.game, document) : undefined;
  const actor = packed ? { ...packed, id: "inCompendium" } : find(state.actors, holderId(document));
  return (actor ?? refuse("EA.Refusal.Damaged", { name: document.name })) as S["actors"][string];
}

/** A character's own rich text, with its secret blocks for an owner. */
export const enrichOn = ({ app: { document } }: { app: Application }, html: string): Promise<string> =>
  enrich(html, { secrets: document?.isOwner, relativeTo: document });

async function footerView(context: GuestScreenContext) {
  const { state, user, app, table } = context;
  const document = app.document as Actor.Implementation;
  const actor = document.pack ? undefined : find(state.actors, holderId(document));
  const latest = latestBy(state, user);
  const undo = !document.pack && latest && undoButton(context, latest, t("EA.Log.UndoButton"));
  return {
    title: t((table.game as Guest).title),
    link: actor && (await linkView(context, actor)),
    show: await showView(context, actor),
    undo,
    latest: document.pack ? t("EA.Guests.InCompendium") : undo && labelOf(context, latest),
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

/** Data for the `ea-question` partial: the open questions that are put to a character, or that it has asked. */
export function questionsOn(context: AnyContext, { id }: { id: string }) {
  const { table, state, user } = context;
  return openQuestions(table.rules.questions, state, user)
    .filter(({ prompt, holder }) => (prompt.to ?? holder.id) === id)
    .map((asked) => questionView(context, asked));
}
