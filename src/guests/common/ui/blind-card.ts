import * as v from "valibot";
import { t } from "../../../foundry/text";
import { find } from "../../../rules/engine/schema";
import { say } from "../../../table/words";
import { noteCard } from "../../../ui/cards/common";
import { offer } from "../../../ui/shared/buttons";
import type { Guest } from "../guest";
import { blindSchema, type Blind } from "../rules/schema";
import type { GuestCard } from "./card";

/** The card of a blind roll. A Host is shown the sealed roll as its own card would show it, with no buttons. */
export async function blindCard(guest: Guest): Promise<GuestCard<Blind>> {
  const cards: Record<string, GuestCard> = { notes: noteCard as unknown as GuestCard };
  for (const [collection, load] of Object.entries(guest.cardViews)) cards[collection] = (await load()) as GuestCard;
  return {
    schema: blindSchema,
    template: "systems/elimination-arc/templates/guests/common/blind.hbs",
    partials: Object.values(cards).flatMap(({ template, partials = [] }) => [template, ...partials]),
    async view(context) {
      const { table, state, user, row, holder, speaker, uid } = context;
      const sealed = find(state.secrets?.blinds ?? {}, row.id);
      const card = sealed && find(cards, sealed.collection);
      const read = card && v.safeParse(card.schema, sealed.row);
      const peek = read?.success && {
        template: card?.template,
        body: { uid, ...(await card?.view({ ...context, row: read.output, holder: undefined })) },
      };
      const unseen = user.isHost ? "EA.Refusal.Locked" : "EA.Check.Blind";
      const reveal = { type: "reveal", actor: holder?.id, blind: row.id };
      return {
        speaker,
        title: say(row.title),
        peek,
        notice: t(row.revealed ? "EA.Guests.Blind.Revealed" : peek ? "EA.Guests.Blind.ForHost" : unseen),
        reveal: peek && offer(table, reveal, t("EA.Check.Reveal"), { icon: "fa-eye", tone: "primary" }),
      };
    },
  };
}
