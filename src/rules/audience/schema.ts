/** What is stored about the Audience. It is loaded at start-up. */
import * as v from "valibot";
import { contentFields } from "../content";
import { ACTIONS } from "../effects/actions";
import { traceFields } from "../effects/fields";
import { kind } from "../effects/passives";
import { flag, lenientListOf, line, listOf, mapOf, oneOf, whole } from "../engine/schema";
import { wordsSchema } from "../engine/text";
import { audienceSchema, stamped } from "../engine/world";
import { timed } from "../season/clock";
import { PRICED } from "./table";

/** `label` is the reason that the award shows once the Bias is revealed. */
const award = { label: line(), amount: whole(1, -9, 9) };

const quirkSchema = v.variant("kind", [
  /** For what only the Host can judge. It is one more award on the cast board. */
  kind("called", { ...award, oncePerScene: flag() }),
  /** Another price for an award of the Sentiment table. */
  kind("repriced", { ...award, award: oneOf(PRICED) }),
  kind("hardAttempt", { ...award, difficulty: whole(4, 1, 99) }),
  kind("lowestSucceeds", award),
  kind("supportSucceeds", award),
  kind("winWithoutDestiny", award),
  /** Offered to the Host when someone's Conflict reaches Tier 2 or 3, for whoever caused it. */
  kind("causedConflict", award),
  kind("rightGuess", award),
]);
export type Quirk = v.InferOutput<typeof quirkSchema>;

export const biasSchema = v.object({
  ...contentFields,
  /** Its place on the table that is rolled on. */
  number: whole(99, 1, 99),
  likes: line(),
  dislikes: line(),
  quirks: lenientListOf(quirkSchema),
});

/** A Bias holds from its `order` until the next is set or its episode ends. */
const spellSchema = v.object({ ...stamped, key: v.string(), name: v.string() });
export type Spell = v.InferOutput<typeof spellSchema>;

/** The secret half of a Sentiment entry with the same id. */
const biasAwardSchema = v.object({
  ...timed,
  actor: v.string(),
  spell: v.string(),
  amount: v.number(),
  reason: wordsSchema,
  /** What earned it. */
  cause: v.string(),
  /** It follows its cause: it comes and goes as that is corrected. */
  automatic: flag(),
});
export type BiasAward = v.InferOutput<typeof biasAwardSchema>;

/** That someone was told something in private. What they were told is in the secrets, under the same id. */
export const tipOffSchema = v.object({ ...stamped, audience: audienceSchema, actor: v.string(), name: v.string() });
export type TipOff = v.InferOutput<typeof tipOffSchema>;

const REVERSIBLE = ["sentiment", "destiny", "mark", "step"] as const;
type Reversible = Extract<(typeof ACTIONS)[number], { entries: { kind: { literal: (typeof REVERSIBLE)[number] } } }>;

/** A twist does only what can be taken back. */
const twistActionSchema = v.variant("kind", [
  ...ACTIONS.filter((action): action is Reversible => REVERSIBLE.some((each) => each === action.entries.kind.literal)),
  /** Trades places with someone from another team, chosen by chance. */
  kind("teamSwap", {}),
]);
export type TwistAction = v.InferOutput<typeof twistActionSchema>;

export const twistSchema = v.object({
  ...contentFields,
  harmful: flag(),
  aim: oneOf(["contestant", "team"]),
  does: lenientListOf(twistActionSchema),
});

/** What a twist did to one contestant. */
const hitSchema = v.object({
  lines: listOf(wordsSchema),
  ...traceFields,
  /** The former teams of those who were swapped. */
  moved: mapOf(v.string()),
  cancelledBy: wordsSchema,
});
export type Hit = v.InferOutput<typeof hitSchema>;

/** A twist that has happened. */
export const sprungSchema = v.object({
  ...timed,
  audience: audienceSchema,
  key: v.string(),
  name: v.string(),
  img: v.string(),
  harmful: flag(),
  /** The id of the team that it fell on, or on a member of. */
  team: line(),
  target: wordsSchema,
  hits: mapOf(hitSchema),
  /** The failed check that it was drawn for. */
  check: v.optional(v.string()),
});
export type Sprung = v.InferOutput<typeof sprungSchema>;

export const FEELINGS = ["neutral", "loved", "hated"] as const;

/** On the season, for all to read. */
export const audienceFields = {
  /** `period` is the episode in which the Host is reminded. */
  spotlights: mapOf(v.object({ ...stamped, actor: v.string() })),
  revealedBiases: mapOf(spellSchema),
  tipOffs: mapOf(tipOffSchema),
  twists: mapOf(sprungSchema),
};

/** In the vault. */
export const audienceSecrets = {
  biases: mapOf(spellSchema),
  biasAwards: mapOf(biasAwardSchema),
  told: mapOf(v.object({ ...stamped, actor: v.string(), lines: listOf(wordsSchema) })),
  /** The episode in which each offer was answered. */
  answeredOffers: mapOf(v.number()),
  /** By contestant. */
  shadow: mapOf(v.number()),
  /** Each rival's place on the Pre-Vote list: 0 is the likeliest to go. */
  preVote: mapOf(v.number()),
  /** By rival, since `order`. */
  feelings: mapOf(v.object({ feeling: v.picklist(FEELINGS), order: v.number() })),
};
