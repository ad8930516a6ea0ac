/** What features keep on a contestant. It is loaded at start-up. */
import * as v from "valibot";
import { flag, line, listOf, mapOf, type Shape } from "../engine/schema";
import { wordsSchema } from "../engine/text";
import { stamped } from "../engine/world";

const storedDieSchema = v.object({
  ...stamped,
  face: v.picklist([1, 2, 3, 4, 5, 6] as number[]),
  /** Someone else prepared it, so it needs no feature, and serves only its holder's own checks. */
  gift: flag(),
  /** Its holder wants it to be one of those that carry over. */
  kept: flag(),
});
export type StoredDie = v.InferOutput<typeof storedDieSchema>;

/** What a twist or a trigger did to one contestant, so that it can be taken back. */
export const traceFields = {
  entries: listOf(v.object({ of: v.picklist(["destiny", "sentiment"]), amount: v.number() })),
  marks: listOf(v.string()),
  /** The id of the Conflict that took each step. */
  steps: listOf(v.string()),
};
export type Trace = Shape<typeof traceFields>;

export const featureFields = {
  /** What triggers did to this contestant for a result that may still be corrected. `cause` names result and trigger. */
  fired: mapOf(
    v.object({
      ...stamped,
      ...traceFields,
      cause: v.string(),
      use: line(),
      /** The name of a trigger that cannot be taken back, for as long as its result holds. */
      lasting: v.optional(wordsSchema),
    }),
  ),
  /** Prepared Dice, among them those that are lost. Read them with `storedDiceOf`. */
  stored: mapOf(storedDieSchema),
  /** Conflicts taken over from others: the Item, whose it was, and the Sentiment that both gain once it is gone. */
  burdens: mapOf(v.object({ ...stamped, item: v.string(), from: v.string(), source: wordsSchema, reward: v.number() })),
  /** The id of the Conflict chosen for `dulledConflict`. */
  dulled: line(),
};
