import { enrich, t } from "../../foundry/text";
import { canBeCancelled } from "../../rules/audience/cancel";
import { sprungSchema, tipOffSchema, type Sprung, type TipOff } from "../../rules/audience/schema";
import { find } from "../../rules/engine/schema";
import { castOf } from "../../rules/season/cast";
import { say } from "../../table/words";
import type { Card } from "../cards/card";
import { button } from "../shared/buttons";
import type { Context } from "../shared/context";
import { cancelButtons, toldIn } from "./views";

export const hostCancel = ({ table, state, user }: Context, twist: Sprung) =>
  user.isHost && canBeCancelled(state, twist)
    ? button(table, { type: "cancelTwist", twist: twist.id }, t("EA.Twist.Cancel"), { icon: "fa-ban", tone: "quiet" })
    : null;

export const twistCard: Card<Sprung> = {
  schema: sprungSchema,
  template: "systems/elimination-arc/templates/audience/twist-card.hbs",
  async view(context) {
    const { row, state, holder } = context;
    const written = find(state.library.twist, row.key)?.system;
    return {
      name: row.name,
      img: row.img,
      harmful: row.harmful,
      house: written?.house,
      subtitle: t(row.harmful ? "EA.Twist.Harmful" : "EA.Twist.Kind", { name: say(row.target) }),
      description: await enrich(written?.description ?? ""),
      hits: Object.values(row.hits).map(({ lines, cancelledBy }) => ({
        lines: lines.map(say),
        cancelled: cancelledBy && t("EA.Twist.CancelledBy", { name: say(cancelledBy) }),
      })),
      buttons: holder
        ? [...castOf(state).flatMap((actor) => cancelButtons(context, actor, row.id)), hostCancel(context, row)]
        : [],
    };
  },
};

export const tipOffCard: Card<TipOff> = {
  schema: tipOffSchema,
  template: "systems/elimination-arc/templates/cards/note.hbs",
  view({ row, state }) {
    const lines = toldIn(state, row.id);
    return {
      title: t("EA.Bias.TipOff", { name: row.name }),
      img: "systems/elimination-arc/assets/icons/semi-closed-eye-violet.svg",
      lines: lines.length ? lines : [t("EA.Bias.NotForYou")],
    };
  },
};
