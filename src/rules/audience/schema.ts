/** What is stored about the Audience. It is loaded at start-up. */
import * as v from "valibot";
import { mapOf } from "../engine/schema";
import { stamped } from "../engine/world";

/** On the season, for all to read. */
export const audienceFields = {
  /** `period` is the episode in which the Host is reminded. */
  spotlights: mapOf(v.object({ ...stamped, actor: v.string() })),
};

/** In the vault. */
export const audienceSecrets = {
  /** By contestant. */
  shadow: mapOf(v.number()),
  /** Each rival's place on the Pre-Vote list: 0 is the likeliest to go. */
  preVote: mapOf(v.number()),
};
