import * as v from "valibot";
import { addEntry } from "../audience/entries";
import { id, typedNumber, typedText } from "../engine/schema";
import { refuse, text } from "../engine/text";
import { command, contestantOf } from "../state";
import { gainDestiny } from "./destiny";

/** The Host's correction of a balance. */
export const adjust = command({
  by: "host",
  input: {
    actor: id,
    of: v.picklist(["destiny", "sentiment"]),
    amount: typedNumber("EA.Amount", -99, 99),
    reason: v.optional(typedText(), ""),
  },
  run(state, { of, amount, ...input }, turn) {
    const actor = contestantOf(state, input.actor);
    const reason = input.reason || text("EA.Reason.Host");
    if (!amount) refuse("EA.Refusal.NoChange");
    if (of === "sentiment") addEntry(state, actor, turn, { of, amount, reason });
    else if (!gainDestiny(state, actor, turn, amount, reason)) refuse("EA.Refusal.NoDestiny", { name: actor.name });
    turn.log(text(`EA.Done.${of}`, { name: actor.name, signed: amount, count: Math.abs(amount) }));
  },
});
