import { t } from "../../foundry/text";
import { profileOf } from "../../rules/audience/bias";
import { GUESS_ATTRIBUTES } from "../../rules/audience/guess";
import { inOrder } from "../../rules/engine/schema";
import { owns } from "../../rules/engine/world";
import { isThisEpisode } from "../../rules/season/clock";
import type { Contestant } from "../../rules/state";
import { say } from "../../table/words";
import type { Context } from "../shared/context";
import { cancelButtons, toldIn } from "./views";

/** Data for the `ea-audience` partial: what a contestant knows of the Audience, and can do about it. */
export function audienceView(context: Context, actor: Contestant) {
  const { state, user } = context;
  const { revealedBiases, tipOffs } = state.board.system;
  const revealed = inOrder(revealedBiases).findLast((spell) => isThisEpisode(state, spell));
  const mayGuess = owns(user, actor) && actor.system.status === "playing";
  return {
    heading: revealed ? t("EA.Bias.Is", { bias: revealed.name }) : t("EA.Bias.Unknown"),
    lines: revealed ? profileOf(state, revealed).map(say) : [],
    told: inOrder(tipOffs)
      .filter((tipOff) => tipOff.actor === actor.id && isThisEpisode(state, tipOff))
      .flatMap(({ id }) => toldIn(state, id)),
    guesses: (mayGuess ? GUESS_ATTRIBUTES : []).map((attribute) => ({
      label: t("EA.Bias.Guess.With", { attribute: t(`EA.Attribute.${attribute}`) }),
      preset: JSON.stringify({ attribute, label: t("EA.Bias.Guess.Name"), purpose: { kind: "guess", id: "" } }),
    })),
    cancels: cancelButtons(context, actor),
  };
}
