import * as v from "valibot";
import { ATTRIBUTES } from "../attributes";
import { OUTCOME_TESTS } from "../effects/schema";
import { flag, id, listOf, maybe } from "../engine/schema";
import { wordsSchema } from "../engine/text";
import { audienceSchema, stamped } from "../engine/world";
import { timed } from "../season/clock";

/** A step that was taken: the Conflict's id, and what it was called afterwards. */
const stepSchema = v.object({ item: v.string(), name: v.string() });
export type Step = v.InferOutput<typeof stepSchema>;

export const dieSchema = v.object({
  face: v.picklist([1, 2, 3, 4, 5, 6] as number[]),
  /** The faces that it showed before, oldest first. */
  was: v.optional(v.array(v.number())),
  /** Set on a converted Partial. */
  step: v.optional(stepSchema),
});
export type Die = v.InferOutput<typeof dieSchema>;

export const MODIFIER_KINDS = [
  "dice",
  "fatigue",
  "successes",
  "forcedRerolls",
  "forcedFailure",
  "supported",
  "noConversion",
  "blind",
  "blindInFull",
  "allSuccesses",
  "successIsCritical",
  "noCriticalFailure",
  "costlyCriticals",
  "sentimentOnFailure",
  "doubleSentiment",
] as const;

const modifierSchema = v.object({
  kind: v.picklist(MODIFIER_KINDS),
  amount: v.number(),
  source: wordsSchema,
  /** The id of the item or mark behind it. */
  from: v.optional(v.string()),
  /** It counts only while this is ticked. */
  circumstance: v.optional(v.string()),
  /** Added unseen to a blind check, and wasted if that turns out critical. */
  unlessCritical: v.optional(v.boolean()),
});
export type Modifier = v.InferOutput<typeof modifierSchema>;

/** What a check is made for: a kind in `purposes.ts`, and an id that this kind understands. */
export const purposeSchema = v.object({ kind: id, id: v.pipe(v.string(), v.maxLength(200)) });
export type Purpose = v.InferOutput<typeof purposeSchema>;

export const checkSchema = v.object({
  ...timed,
  audience: audienceSchema,
  attribute: v.picklist(ATTRIBUTES),
  /** What it is for, if the roller said. */
  label: v.optional(wordsSchema, ""),
  purpose: v.optional(purposeSchema),
  /** The challenge whose card shows it. Without one it gets a card of its own. */
  on: v.optional(v.string()),
  /** Null while left for the Host to fill in. */
  difficulty: v.nullable(v.number()),
  /** The attribute's pool. */
  base: v.number(),
  /** As they stood at the roll, ticked or not, so later steps and later corrections need no look at the sheet. */
  modifiers: listOf(modifierSchema),
  circumstances: listOf(v.string()),
  /** Empty while blind: they are in the secrets. */
  dice: listOf(dieSchema),
  /** The roller may still convert. */
  open: flag(),
  /** Until it is revealed: the steps that the roller has named. */
  blind: maybe(v.object({ named: listOf(v.string()) })),
  /** Steps paid for blind conversions that found no Partial. */
  wasted: listOf(stepSchema),
  /** Steps that the roller paid for features used on it. */
  paid: v.optional(v.array(stepSchema)),
  /** Something was built on its result, so players can no longer change it. */
  closed: v.optional(v.boolean()),
  /** The features that were used because of its outcome, and the outcome that each needed. */
  bought: v.optional(v.array(v.object({ source: wordsSchema, outcome: v.picklist(OUTCOME_TESTS) }))),
  vetoed: flag(),
  /** Its roller kept it out of a Group Challenge. */
  withheld: v.optional(v.boolean()),
  /** It is rolled against others, so nothing makes it critical unless it wins. */
  contested: v.optional(v.boolean()),
  /** It earns no Sentiment. */
  struck: flag(),
  criticalsBeatAny: flag(),
  /** What was done to it, and who paid. */
  history: listOf(wordsSchema),
});
export type Check = v.InferOutput<typeof checkSchema>;

/** Dice that belong to nobody. */
export const freePoolSchema = v.object({
  ...stamped,
  audience: audienceSchema,
  pool: v.number(),
  difficulty: v.nullable(v.number()),
  /** Empty when rolled blind. */
  dice: listOf(dieSchema),
});
export type FreePool = v.InferOutput<typeof freePoolSchema>;
