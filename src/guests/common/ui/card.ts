import type { Command } from "../../../rules/engine/command";
import { find } from "../../../rules/engine/schema";
import type { Card } from "../../../ui/cards/card";
import type { GuestState } from "../rules/schema";
import { showActions, showView } from "./show";

export type GuestCard<Row = unknown> = Card<Row, object, GuestState, Command>;

/** A guest's card, with the Host's awards under it while its character is linked to a contestant. */
export function onTheShow(loaded: unknown): GuestCard {
  const card = loaded as GuestCard;
  return {
    schema: card.schema,
    template: "systems/elimination-arc/templates/guests/common/card.hbs",
    partials: [card.template, ...(card.partials ?? [])],
    actions: { ...showActions, ...card.actions },
    async view(context) {
      const { uid, local, state, holder } = context;
      return {
        template: card.template,
        body: { uid, local, ...(await card.view(context)) },
        show: await showView(context, find(state.actors, holder?.id ?? "")),
      };
    },
  };
}
