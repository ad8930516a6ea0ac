/** What stays in view beside every tab. */
import { listed, t } from "../../foundry/text";
import { offersOf, PASS, type Offer } from "../../rules/audience/offers";
import { findContestant } from "../../rules/state";
import { say } from "../../table/words";
import { inboxView } from "../inbox/view";
import { logView } from "../log/view";
import type { Button } from "../shared/buttons";
import type { ScreenContext } from "../shared/screen";
import { TABS } from "./tabs";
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

/** One line for each thing that is waited for. */
function waitingLines(context: ScreenContext): string[] {
  const waiting = [...waitingFor(context)];
  return [...new Set(waiting.flatMap(([, kinds]) => kinds))].map((what) => {
    const all = waiting.flatMap(
      ([id, kinds]) => (kinds.includes(what) && findContestant(context.state, id)?.name) || [],
    );
    const names = all.length > MOST_NAMES ? t("EA.ControlRoom.Many", { count: all.length }) : listed(all);
    return t("EA.ControlRoom.WaitingFor", { names, what });
  });
}

export function railView(context: ScreenContext<{ tab: string; logLength?: number }>) {
  const { questions } = inboxView(context);
  const offers = offersOf(context.state).map(offerView);
  const due = TABS.flatMap((tab) =>
    (tab.due?.(context) ?? []).map((text) => ({
      text,
      go: tab.id !== context.local.tab && t("EA.ControlRoom.GoTo", { tab: t(tab.label) }),
      set: JSON.stringify({ tab: tab.id }),
    })),
  );
  return {
    questions,
    offers,
    due,
    count: questions.length + offers.length + due.length,
    waiting: waitingLines(context),
    ...logView(context),
  };
}
