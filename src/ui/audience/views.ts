import { t } from "../../foundry/text";
import { cancellationsFor } from "../../rules/audience/cancel";
import { find } from "../../rules/engine/schema";
import { knownSecrets, owns } from "../../rules/engine/world";
import type { Contestant, State } from "../../rules/state";
import { say } from "../../table/words";
import { button } from "../shared/buttons";
import type { Context } from "../shared/context";

/** What a tip-off said, if this browser has been told. */
export const toldIn = (state: State, tipOff: string): string[] =>
  find(knownSecrets(state).told ?? {}, tipOff)?.lines.map(say) ?? [];

/** A button for each twist or vote modifier that this user could have the contestant cancel. */
export const cancelButtons = ({ table, state, user }: Context, actor: Contestant, only?: string) =>
  (owns(user, actor) ? cancellationsFor(state, actor) : [])
    .filter(({ what }) => !only || what === only)
    .map(({ feature: { from, source, effect }, what, name }) => {
      const label = only
        ? t("EA.Twist.CancelAs", { name: actor.name, feature: say(source) })
        : t("EA.Twist.CancelWith", { what: say(name), feature: say(source) });
      const count = effect.price + effect.loss;
      const price = count ? t("EA.Twist.Price", { count }) : undefined;
      return button(table, { type: "cancelWithFeature", actor: actor.id, item: from, what }, label, { price });
    });
