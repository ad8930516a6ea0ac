/** Announces a card when it arrives, and when its result changes. It reads what was drawn, so it tells no secret. */
import { announce } from "../shared/announce";
import { arrivals } from "./card";

const SPOKEN =
  ".ea-card-head > div, .ea-outcome, .ea-question.open > p, .ea-figure:not(.ea-card-head *), [data-spoken]";

/** By message, since a card can be on the page more than once. */
const lastSaid = new WeakMap<object, string>();

export function speak(message: object, card: HTMLElement): void {
  const lines = [...card.querySelectorAll(SPOKEN)].map(({ textContent }) =>
    textContent.replace(/\s+/g, " ").replace(/^ |[. ]+$/g, ""),
  );
  const text = lines.join(". ");
  const before = lastSaid.get(message);
  lastSaid.set(message, text);
  if (text && (before === undefined ? arrivals.has(message) : text !== before)) announce(text);
}
