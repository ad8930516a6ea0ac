import * as v from "valibot";
import { ATTRIBUTES } from "../attributes";
import { contentFields } from "../content";
import { MAX_TIER } from "../effects/passives";
import { effectSchema } from "../effects/schema";
import { flag, group, lenientListOf, line, oneOf, whole } from "../engine/schema";

/** `resolve` is the Resolve Number, or 0 for none. */
const tier = group({ name: line(), resolve: whole(0, 0, 99) });

/** The fields that belong to a contestant's copy of a Conflict, not to the Conflict as written. */
const heldFields = {
  tier: whole(1, 1, MAX_TIER),
  /** Which limb, counted from 0. */
  slot: whole(0, 0, 99),
  /** The episode in which it was first taken. */
  since: whole(0),
  /** The episode in which it last lost a tier. */
  lowered: whole(0),
};

export const conflictSchema = v.object({
  ...contentFields,
  attribute: oneOf(ATTRIBUTES),
  /** Held once per such limb, and closed to a body without one. */
  limb: oneOf(["none", "legs", "arms"]),
  closedToFliers: flag(),
  /** Tier 1 goes by the item's own name. */
  tier2: tier,
  tier3: tier,
  /** The story condition that ends Tier 3. */
  ending: line(),
  permanent: flag(),
  effects: lenientListOf(effectSchema),
  ...heldFields,
});
