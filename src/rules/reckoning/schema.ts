import * as v from "valibot";
import { ATTRIBUTES } from "../attributes";
import { line, mapOf, oneOf } from "../engine/schema";
import { wordsSchema } from "../engine/text";
import { audienceSchema } from "../engine/world";
import { timed } from "../season/clock";

/** A Conflict that was resolved: Tier 2 by a won Reckoning, or Tier 3 by its story. `period` is the episode. */
const mendedSchema = v.object({
  ...timed,
  key: v.string(),
  /** What it was called at that tier. */
  name: v.string(),
  tier: v.number(),
});
export type Mended = v.InferOutput<typeof mendedSchema>;

export const reckoningSchema = v.object({
  ...timed,
  audience: audienceSchema,
  /** The Conflict's id. What follows is a copy, so that the card outlives it. */
  item: v.string(),
  name: v.string(),
  img: line(),
  attribute: v.picklist(ATTRIBUTES),
  difficulty: v.number(),
  status: oneOf(["asked", "approved", "declined", "off", "rolled", "won", "lost"]),
  /** The request for the Host's approval. */
  question: line(),
  check: line(),
});
export type Reckoning = v.InferOutput<typeof reckoningSchema>;

/** Dice that wait for a Conflict's next Reckoning. */
const bankedSchema = v.object({ item: v.string(), dice: v.number(), source: wordsSchema });

export const reckoningFields = {
  reckonings: mapOf(reckoningSchema),
  banked: mapOf(bankedSchema),
  /** The contestant's history. It is never pruned. */
  mended: mapOf(mendedSchema),
};
