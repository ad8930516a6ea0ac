import * as v from "valibot";
import { ATTRIBUTES } from "../attributes";
import { contentFields } from "../content";
import { flag, line, listOf, mapOf, maybe, oneOf, whole } from "../engine/schema";
import { wordsSchema } from "../engine/text";
import { audienceSchema } from "../engine/world";
import { timed } from "../season/clock";

/** Each against the Difficulty; each against the others; all together against the Difficulty; team against team. */
export const FORMATS = ["solo", "contest", "group", "race"] as const;
export type Format = (typeof FORMATS)[number];

export const STAKES = ["none", "elimination", "rejoin", "finale"] as const;
export type Stakes = (typeof STAKES)[number];

const briefFields = {
  format: oneOf(FORMATS),
  /** The attributes that may be rolled. None means any. */
  attributes: listOf(v.picklist(ATTRIBUTES)),
  circumstances: listOf(v.string()),
  /** The optional rule: when a group fails, everyone in it takes a Conflict. */
  hurts: flag(),
  /** What the Audience is watching for. The Host awards each with one click. */
  prompts: listOf(v.object({ amount: whole(1, -9, 9), reason: line() })),
  /** What a failure does to the story. */
  fallout: line(),
};

/** The Item: a challenge that is ready to start. */
export const challengeSchema = v.object({
  ...contentFields,
  ...briefFields,
  difficulty: whole(3, 1, 99),
  /** The top of its usual range, or 0 for a fixed Difficulty. */
  hardest: whole(0, 0, 99),
});

export const entrantSchema = v.object({
  id: v.string(),
  order: v.number(),
  /** Names are kept, so that the card outlasts the Actors. */
  name: v.string(),
  team: line(),
  teamName: line(),
  /** The last round that they are in. Only those who tied go on to a second. */
  round: whole(1, 1),
  /** The Host went on without them. */
  excused: flag(),
  /** Filed when the challenge closes: their Successes in each round, or null for no roll that counts. */
  scores: listOf(v.nullable(v.number())),
  /** Filed with the scores: their own check succeeded. */
  passed: flag(),
  /** Filed with the scores: who may see their check, if not everyone. */
  audience: maybe(audienceSchema),
  /** The Conflicts on which they took the steps of a failure, by id. */
  harms: listOf(v.string()),
});
export type Entrant = v.InferOutput<typeof entrantSchema>;

/** A challenge in play. Its rolls are ordinary checks on the entrants' own Actors, which name it as their purpose. */
export const runningSchema = v.object({
  ...timed,
  ...briefFields,
  audience: audienceSchema,
  name: wordsSchema,
  img: line(),
  /** The key of the Item that it was started from, if any. */
  template: line(),
  stakes: oneOf(STAKES),
  /** Null in a contest or a race, and while it is secret. */
  difficulty: maybe(v.number()),
  /** The Difficulty is in the secrets until the challenge closes. */
  secretDifficulty: flag(),
  blind: flag(),
  open: flag(true),
  round: whole(1, 1),
  entrants: mapOf(entrantSchema),
  /** What features took off the Difficulty, by who used them. In a race it is a head start for their team. */
  easings: mapOf(v.object({ actor: v.string(), source: wordsSchema, per: v.number() })),
  /** The side that the Host chose on a tie: a contest's winner, or a race's loser. */
  picked: maybe(v.string()),
  /** The Tier 3 Conflict that a win ends. */
  mends: maybe(v.object({ actor: v.string(), item: v.string() })),
});
export type Challenge = v.InferOutput<typeof runningSchema>;

export const challengeFields = { challenges: mapOf(runningSchema) };

/** Secret Difficulties, by challenge. */
export const challengeSecrets = { difficulties: mapOf(v.number()) };
