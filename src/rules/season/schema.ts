import * as v from "valibot";
import { audienceFields, audienceSecrets } from "../audience/schema";
import { challengeFields, challengeSecrets } from "../challenges/schema";
import { dieSchema, freePoolSchema } from "../check/schema";
import { flag, group, mapOf, whole } from "../engine/schema";
import { boardFields, secretFields } from "../engine/world";
import { voteFields, voteSecrets, voteSettings } from "../vote/schema";

/** The one document that the whole table shares. */
export const seasonSchema = v.object({
  ...boardFields,
  /** Scenes are counted within their episode, episodes through the whole season. */
  clock: group({ arc: whole(1, 1), episode: whole(1, 1), scene: whole(1, 1) }),
  /** Free pools that were rolled blind. */
  pools: mapOf(freePoolSchema),
  /** The episode in which the teams became one cast, or 0 before the merge. */
  mergedIn: whole(0),
  /** The last episode that was marked as having no competition. */
  breather: whole(0),
  /** The last episode whose hoarding and Bland penalties were given. */
  penalised: whole(0),
  /** The summary of each ended episode, by its number, as JSON. */
  episodes: mapOf(v.string()),
  ...voteFields,
  ...challengeFields,
  ...audienceFields,
});

/** What the vault holds. */
export const secretsSchema = v.object({
  ...secretFields,
  /** The dice of blind checks, by check. */
  dice: mapOf(v.array(dieSchema)),
  ...voteSecrets,
  ...challengeSecrets,
  ...audienceSecrets,
});

/** World settings. Each is registered with Foundry under its name, and labelled from `EA.Setting.<name>`. */
export const settingsSchema = v.object({
  criticalsBeatAny: flag(),
  carrySentiment: flag(),
  hoardingLoad: whole(3, 0, 99),
  hoardingPenalty: whole(1, 0, 99),
  blandEpisodes: whole(3, 0, 99),
  blandPenalty: whole(2, 0, 99),
  ...voteSettings,
});
