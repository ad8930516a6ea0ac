import * as v from "valibot";
import { levelFields } from "../archetypes/fields";
import { checkSchema } from "../check/schema";
import { DURATIONS } from "../effects/actions";
import { featureFields } from "../effects/fields";
import { passiveSchema } from "../effects/passives";
import { LIMITS } from "../effects/schema";
import { flag, group, html, lenientListOf, line, mapOf, oneOf, whole } from "../engine/schema";
import { wordsSchema } from "../engine/text";
import { holderFields } from "../engine/world";
import { reckoningFields } from "../reckoning/schema";
import { timed } from "../season/clock";

export const MAX_POINTS = 100;
export const MAX_LIMBS = 8;

/** One change to a balance. Balances are never stored: they are the sum of this episode's entries. */
export const entrySchema = v.object({
  ...timed,
  of: v.picklist(["destiny", "sentiment"]),
  amount: v.pipe(v.number(), v.integer()),
  reason: wordsSchema,
  /** The check that it came of. It is as private as that check. */
  check: v.optional(v.string()),
  /** It paid for something. */
  spent: v.optional(v.boolean()),
  /** The Host gave it another amount, which stands. */
  corrected: v.optional(v.boolean()),
});
export type Entry = v.InferOutput<typeof entrySchema>;

const useSchema = v.object({ ...timed, what: v.string(), per: v.picklist(LIMITS), arc: v.number(), check: line() });
export type Use = v.InferOutput<typeof useSchema>;

const markSchema = v.object({
  ...timed,
  source: wordsSchema,
  until: v.picklist(DURATIONS),
  effects: lenientListOf(passiveSchema),
  /** A hostile ability left it. */
  hostile: v.optional(v.boolean()),
  /** The check that it came of. It is as private as that check. */
  check: v.optional(v.string()),
});
export type Mark = v.InferOutput<typeof markSchema>;

const points = whole(6, 0, MAX_POINTS);

/** Rivals have the same fields, so that one grows into a contestant with nothing lost. */
export const contestantSchema = v.object({
  ...holderFields,
  ...levelFields,
  ...featureFields,
  ...reckoningFields,
  points: group({ physical: points, mental: points, social: points }),
  body: group({ legs: whole(2, 0, MAX_LIMBS), arms: whole(2, 0, MAX_LIMBS), flies: flag() }),
  goal: line(),
  /** A rival's part in the show, such as Heel or Face. */
  role: line(),
  biography: html(),
  /** A team's id. */
  team: line(),
  status: oneOf(["playing", "eliminated"]),
  away: flag(),
  /** The episode in which a Tier 1 Conflict was last dropped. */
  lastDrop: whole(0),
  /** Set by an export: the episode and arc that the dates on this sheet count from. 0 once it has settled in. */
  exportedIn: whole(0),
  exportedArc: whole(1, 1),
  entries: mapOf(entrySchema),
  checks: mapOf(checkSchema),
  uses: mapOf(useSchema),
  marks: mapOf(markSchema),
});
