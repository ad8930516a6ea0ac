import * as v from "valibot";
import { group, line, listOf, oneOf, whole } from "../engine/schema";
import { actionSchema } from "./actions";
import { kind, PASSIVES, tiers } from "./passives";

export const LIMITS = ["none", "check", "scene", "episode", "arc", "season"] as const;

/** Something that is used on purpose. */
export const abilitySchema = kind("ability", {
  ...tiers,
  /** Its item's name unless given. */
  label: line(),
  usedBy: oneOf(["owner", "host", "anyone"]),
  cost: group({ destiny: whole(0, 0, 9), sentiment: whole(0, 0, 99) }),
  limit: group({ per: oneOf(LIMITS), times: whole(1, 1, 99) }),
  does: listOf(actionSchema),
});
export type Ability = v.InferOutput<typeof abilitySchema>;

export const effectSchema = v.variant("kind", [...PASSIVES, abilitySchema]);
export type Effect = v.InferOutput<typeof effectSchema>;
