import * as v from "valibot";
import { audienceFields, audienceSecrets } from "../audience/schema";
import { challengeFields, challengeSecrets } from "../challenges/schema";
import { dieSchema, freePoolSchema } from "../check/schema";
import { flag, group, mapOf, whole } from "../engine/schema";
import { boardFields, secretFields } from "../engine/world";

/** The one document that the whole table shares. */
export const seasonSchema = v.object({
  ...boardFields,
  /** Scenes are counted within their episode, episodes through the whole season. */
  clock: group({ arc: whole(1, 1), episode: whole(1, 1), scene: whole(1, 1) }),
  /** Free pools that were rolled blind. */
  pools: mapOf(freePoolSchema),
  /** The episode in which the teams became one cast, or 0 before the merge. */
  mergedIn: whole(0),
  ...challengeFields,
  ...audienceFields,
});

/** What the vault holds. */
export const secretsSchema = v.object({
  ...secretFields,
  /** The dice of blind checks, by check. */
  dice: mapOf(v.array(dieSchema)),
  ...challengeSecrets,
  ...audienceSecrets,
});

/** World settings. Each is registered with Foundry under its name, and labelled from `EA.Setting.<name>`. */
export const settingsSchema = v.object({ criticalsBeatAny: flag() });
