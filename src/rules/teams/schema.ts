import * as v from "valibot";
import { entrySchema } from "../contestants/schema";
import { line, mapOf, oneOf } from "../engine/schema";
import { holderFields } from "../engine/world";

/** How far rivals convert Partials when the Host rolls for them: not at all, one each, or all. */
export const TEMPERS = ["one", "never", "all"] as const;
export type Temper = (typeof TEMPERS)[number];

export const teamSchema = v.object({
  ...holderFields,
  motto: line(),
  /** The Destiny Dice that its rivals share. */
  entries: mapOf(entrySchema),
  temper: oneOf(TEMPERS),
});
