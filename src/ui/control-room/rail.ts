/** What stays in view beside every tab. */
import { listed, t } from "../../foundry/text";
import { offersOf, PASS, type Offer } from "../../rules/audience/offers";
import { findContestant } from "../../rules/state";
import { say } from "../../table/words";
import { inboxView } from "../inbox/view";
import { logView } from "../log/view";
import type { Button } from "../shared/buttons";
import type { ScreenContext } from "../shared/screen";
import { waitingFor } from "./waiting";

/** More choices than this go in a list. */
const MOST_BUTTONS = 3;
const MOST_NAMES = 6;

function offerView({ id, text, choices }: Offer) {
  const answer = (label: string, choice?: string, tone?: Button["tone"]): Button => ({
    label,
    tone,
    command: JSON.stringify({ type: "answerOffer", offer: id, choice }),
    reason: "",
  });
  const asList = choices.length > MOST_BUTTONS;
  return {
    id,
    text: say(text),
    options: asList && choices.map((choice) => ({ id: choice.id, label: say(choice.label) })),
    buttons: asList
      ? [answer(t("EA.Offer.Give"), undefined, "primary")]
      : choices.map((choice, at) => answer(say(choice.label), choice.id, at ? undefined : "primary")),
    pass: answer(t("EA.Offer.Pass"), PASS, "quiet"),
  };
}

export function railView(context: ScreenContext<{ logLength?: number }>) {
  const { state } = context;
  const { questions } = inboxView(context);
  const offers = offersOf(state).map(offerView);
  const names = [...waitingFor(context).keys()].map((id) => findContestant(state, id)?.name ?? "");
  const shown = names.length > MOST_NAMES ? t("EA.ControlRoom.Many", { count: names.length }) : listed(names);
  return {
    questions,
    offers,
    count: questions.length + offers.length,
    waiting: names.length > 0 && t("EA.ControlRoom.WaitingFor", { names: shown }),
    ...logView(context),
  };
}
