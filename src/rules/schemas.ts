/** Everything that this game stores, by document type. It is loaded at start-up, so it imports only schemas. */
import { archetypeSchema, featureSchema } from "./archetypes/schema";
import { biasSchema, twistSchema } from "./audience/schema";
import { challengeSchema } from "./challenges/schema";
import { conflictSchema } from "./conflicts/schema";
import { contestantSchema } from "./contestants/schema";
import { teamSchema } from "./teams/schema";

export const ACTOR_SCHEMAS = { contestant: contestantSchema, rival: contestantSchema, team: teamSchema };

export const ITEM_SCHEMAS = {
  conflict: conflictSchema,
  archetype: archetypeSchema,
  feature: featureSchema,
  bias: biasSchema,
  twist: twistSchema,
  challenge: challengeSchema,
};
