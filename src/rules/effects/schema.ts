import * as v from "valibot";
import { flag, group, line, listOf, oneOf, whole } from "../engine/schema";
import { actionSchema } from "./actions";
import { kind, PASSIVES, tiers, when } from "./passives";

export const LIMITS = ["none", "check", "scene", "episode", "arc", "season"] as const;

export const OUTCOME_TESTS = [
  "any",
  "success",
  "failure",
  "criticalSuccess",
  "criticalFailure",
  "notCritical",
] as const;

const limit = group({ per: oneOf(LIMITS), times: whole(1, 1, 99) });

/** Something that is used on purpose. */
export const abilitySchema = kind("ability", {
  ...tiers,
  /** Its item's name unless given. */
  label: line(),
  usedBy: oneOf(["owner", "host", "anyone"]),
  timing: oneOf([
    "anyTime",
    "betweenChecks",
    "beforeRoll",
    "afterOwnRoll",
    "afterOthersRoll",
    "afterAnyRoll",
    "beforeCeremony",
    "eliminated",
  ]),
  /** Of the check that it is used on. "success" and "failure" include the criticals. */
  attribute: when.attribute,
  outcome: oneOf(OUTCOME_TESTS),
  /** After another's or anyone's roll, the target is always the roller. */
  target: oneOf(["self", "other", "teammate", "teammates"]),
  /** It harms the target's checks, so it cannot touch someone who is uninterruptible. */
  hostile: flag(),
  cost: group({ destiny: whole(0, 0, 9), sentiment: whole(0, 0, 99), step: flag() }),
  limit,
  /** Consent and a claim come before anything is paid. The last two are paid for, and then put to the Host. */
  asks: oneOf(["nobody", "consent", "claim", "yesOrNo", "reply"]),
  /** What the one who is asked has to judge. It follows "Say yes if". */
  condition: line(),
  /** With this, the user types something for the Host to answer. */
  prompt: line(),
  does: listOf(actionSchema),
});
export type Ability = v.InferOutput<typeof abilitySchema>;

const MOMENTS = [
  "supportSucceeded",
  "helpedResolve",
  "conflictResolved",
  "challengeWon",
  "challengeLost",
  "eliminated",
] as const;

/** Something that happens by itself, when the rules `fire` its moment. */
const triggerSchema = kind("trigger", {
  ...tiers,
  moment: oneOf(MOMENTS),
  /** "other" is the other contestant in that moment, such as the one who was helped. */
  target: oneOf(["self", "other"]),
  limit,
  does: listOf(actionSchema),
});
export type Trigger = v.InferOutput<typeof triggerSchema>;

export const effectSchema = v.variant("kind", [...PASSIVES, abilitySchema, triggerSchema]);
export type Effect = v.InferOutput<typeof effectSchema>;
