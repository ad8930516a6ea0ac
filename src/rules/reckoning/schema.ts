import * as v from "valibot";
import { line, mapOf } from "../engine/schema";
import { timed } from "../season/clock";

/** A Conflict that was resolved: Tier 2 by a won Reckoning, or Tier 3 by its story. `period` is the episode. */
const mendedSchema = v.object({
  ...timed,
  key: v.string(),
  /** What it was called at that tier. */
  name: v.string(),
  tier: v.number(),
  /** The Reckoning's check. The row is as private as that check. */
  check: line(),
});
export type Mended = v.InferOutput<typeof mendedSchema>;

export const reckoningFields = {
  /** The contestant's history. It is never pruned. */
  mended: mapOf(mendedSchema),
};
