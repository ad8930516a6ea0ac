/** Where a guest meets the main game in a special episode. It acts only through the main game's own commands. */
import { signed, t } from "../../../foundry/text";
import { sentimentOf } from "../../../rules/audience/sentiment";
import { isToken } from "../../../rules/engine/world";
import type { ArcCommand } from "../../../rules/game";
import { contestantsOf, findContestant } from "../../../rules/state";
import { arc } from "../../../table/arc";
import { tableFor } from "../../../table/game";
import { offer } from "../../../ui/shared/buttons";
import { give } from "../../../ui/shared/give";
import type { Guest } from "../guest";
import type { GuestRules } from "../rules/game";
import type { GuestActor } from "../rules/schema";
import { isSpecialEpisode } from "../switch";
import type { GuestContext } from "./context";
import { optionsOf } from "./views";

const AWARDS = [-1, 1];

const showFor = ({ table, user }: GuestContext) =>
  user.isHost && isSpecialEpisode(table.game.id) ? tableFor(arc) : undefined;

/** Data for the `ea-guest-show` partial: what the Host can do to the contestant that `actor` is linked to. */
export async function showView(context: GuestContext, actor: GuestActor | undefined) {
  const show = actor?.system.contestant ? await showFor(context) : undefined;
  const contestant = actor && show && findContestant(show.state, actor.system.contestant);
  if (!contestant) return null;
  const { id, name } = contestant;
  const reason = t((context.table.game as Guest).title);
  const isOut = (context.table.rules as GuestRules).isOut(context.state, actor);
  return {
    standing: t("EA.Guests.Standing", { name, sentiment: signed(sentimentOf(show.state, contestant)) }),
    awards: AWARDS.map((amount) => ({
      label: signed(amount),
      spoken: t("EA.Guests.Award", { name, amount: signed(amount) }),
      command: JSON.stringify({ type: "adjust", actor: id, of: "sentiment", amount, reason } satisfies ArcCommand),
    })),
    eliminate: isOut && offer(show, { type: "eliminate", actor: id }, t("EA.Guests.Eliminate", { name })),
  };
}

/** The contestants that the Host can link `actor` to, or null outside a special episode. */
export async function linkView(context: GuestContext, actor: GuestActor) {
  const show = await showFor(context);
  if (!show) return null;
  const cast = contestantsOf(show.state).filter((each) => !isToken(each));
  return {
    command: JSON.stringify({ type: "linkContestant", actor: actor.id }),
    options: optionsOf(cast, actor.system.contestant),
  };
}

/** The actions that the `ea-guest-show` partial needs. */
export const showActions = {
  onTheShow: async (_: unknown, { dataset }: HTMLElement) =>
    give(await tableFor(arc), JSON.parse(dataset.show ?? "") as ArcCommand),
};
