/** What an ability or a trigger does. `perform` carries them out, and `needsOf` says what must be chosen for them. */
import * as v from "valibot";
import { flag, line, listOf, oneOf, whole } from "../engine/schema";
import { kind, passiveSchema } from "./passives";

export const DURATIONS = ["check", "scene", "episode"] as const;

const to = oneOf(["target", "user"]);
const grade = oneOf(["any", "failure", "partial", "success"]);

/** With `perConflict`, the amount is counted once for each of the user's Conflicts, up to `most` of them. */
const perConflict = { perConflict: flag(), most: whole(3, 1, 9) };

export const ACTIONS = [
  kind("sentiment", { amount: whole(1, -99, 99), to, ...perConflict }),
  kind("destiny", { amount: whole(1, -9, 9), to }),
  /** Lends passive effects for a while. "check" lasts until the next check that they could bear on. */
  kind("mark", { until: oneOf(DURATIONS), effects: listOf(passiveSchema) }),
  /** The target is told the Bias in private. */
  kind("learnBias", {}),
  /** The user names an Archetype that the target holds. */
  kind("nameArchetype", {}),

  // On the check in question. Without one, the first two wait for the target's next check.
  kind("addDice", { amount: whole(1, -9, 9), ...perConflict }),
  kind("addSuccesses", { amount: whole(1, -9, 9) }),
  kind("setDie", { grade, face: whole(3, 1, 6) }),
  kind("rerollDie", { grade }),
  kind("rerollCheck", {}),
  kind("ignoreLosses", {}),
  kind("softenFailure", {}),
  kind("doubleSentiment", {}),

  /** `conflict` is a Conflict's key. Without one, the user picks. */
  kind("step", { conflict: line() }),
  kind("easeConflict", {}),
  /** The Host is asked whether one of the user's Conflicts loses a tier. */
  kind("closure", {}),
  kind("projectConflict", {}),
  /** `reward` is the Sentiment that both gain once the user is rid of it. */
  kind("takeOverConflict", { reward: whole(1, 0, 99) }),
  kind("takeOverStep", {}),
  kind("chooseDulled", {}),
  /** The target chooses between a step that the user names and losing these dice. */
  kind("ultimatum", { dice: whole(1, 1, 9) }),

  /** `most` is how many can be held: with 0, as many as the level in the feature's Archetype. */
  kind("storeDice", { count: whole(1, 1, 9), most: whole(0, 0, 20) }),
  kind("giveStoredDie", {}),
  kind("setStoredDie", {}),
] as const;

export const actionSchema = v.variant("kind", ACTIONS);
export type Action = v.InferOutput<typeof actionSchema>;
export type ActionOf<K extends Action["kind"]> = Extract<Action, { kind: K }>;
