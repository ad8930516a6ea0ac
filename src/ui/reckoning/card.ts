import { t } from "../../foundry/text";
import { findConflict } from "../../rules/conflicts/held";
import { asSeenBy } from "../../rules/contestants/view";
import { isPending, statusOf } from "../../rules/reckoning/readiness";
import { reckoningSchema, type Reckoning } from "../../rules/reckoning/schema";
import { findContestant } from "../../rules/state";
import type { Card, CardContext } from "../cards/card";
import { offer } from "../shared/buttons";
import { rollPreset, SUPPORT_PARTIAL, supportView, type SupportLocal } from "./support";
import { presetOf, termsOf } from "./views";

function view(context: CardContext<Reckoning, SupportLocal>) {
  const { table, state, user, row, holder, speaker } = context;
  const stored = holder && findContestant(state, holder.id);
  const actor = stored && asSeenBy(state, user, stored);
  const status = actor ? statusOf(state, actor, row) : isPending(row.status) ? "off" : row.status;
  const conflict = actor && isPending(status) && findConflict(actor, row.item);
  const approved = status === "approved" && actor;
  return {
    speaker,
    img: row.img,
    attribute: row.attribute,
    difficulty: row.difficulty,
    title: t("EA.Reckoning.With", { conflict: row.name }),
    // While it is asked, the question under the card says so.
    status: status !== "asked" && t(`EA.Reckoning.Status.${status}`),
    outcome: status === "won" ? "success" : status === "lost" && "failure",
    terms: conflict && termsOf(state, actor, conflict, row),
    support: actor && supportView(context, actor, row.id, !!approved),
    roll: approved && presetOf(context, actor, row),
    callOff:
      approved &&
      offer(table, { type: "callOffReckoning", actor: actor.id }, t("EA.Reckoning.CallOff"), { tone: "quiet" }),
  };
}

export const reckoningCard: Card<Reckoning, SupportLocal> = {
  schema: reckoningSchema,
  template: "systems/elimination-arc/templates/reckoning/card.hbs",
  partials: [SUPPORT_PARTIAL],
  view,
  actions: { rollPreset },
};
