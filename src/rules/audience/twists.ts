import * as v from "valibot";
import type { Turn } from "../engine/command";
import { ask } from "../engine/questions";
import { text } from "../engine/text";
import type { Check } from "../check/schema";
import { question, type Contestant } from "../state";

/** Offers the Host a twist or a setback, on the card of a failed check. Calling it again for that check does nothing. */
export function offerTwist(actor: Contestant, turn: Turn, { id, audience }: Check): void {
  if (Object.values(actor.system.questions).some(({ kind, on }) => kind === "twistOffer" && on === id)) return;
  ask(actor.system, turn, { kind: "twistOffer", data: { check: id }, on: id, audience });
}

export const twistOffer = question({
  data: { check: v.string() },
  prompt: (_state, _data, { name }) => ({
    to: null,
    text: text("EA.Twist.Offer", { name }),
    choices: [{ id: "setback", label: text("EA.Twist.Setback") }],
  }),
  answer: () => undefined,
});
