import * as v from "valibot";
import { flag, group, line, listOf, mapOf, maybe, oneOf, whole } from "../engine/schema";
import { audienceSchema, stamped } from "../engine/world";

export const ROLES = ["ghost", "spectator", "underdog"] as const;
export const DECIDERS = ["jury", "challenge"] as const;

/** Names are kept, so that a ceremony outlasts its Actors. */
const faceFields = { id: v.string(), name: v.string(), img: line() };
const score = whole(0, -9999);

/** Someone's standing as it is read out. In a finale only `votes` and `successes` count. */
const placeSchema = v.object({
  ...faceFields,
  fate: oneOf(["safe", "immune", "risk", "out", "winner", "finalist"]),
  /** 1 is the safest, or the winner. */
  rank: whole(1, 1),
  total: score,
  sentiment: score,
  votes: score,
  modifier: score,
  shadow: score,
  successes: maybe(v.number()),
});
export type Place = v.InferOutput<typeof placeSchema>;

/** What settled it, when those on either side of the cut were level. */
const tieSchema = oneOf(["none", "bland", "load", "host", ...DECIDERS]);
export type TieBreak = v.InferOutput<typeof tieSchema>;

/** A vote and its ceremony. Everything in it is public. */
export const voteSchema = v.object({
  ...stamped,
  audience: audienceSchema,
  stage: oneOf(["voting", "revealing", "done", "cancelled"]),
  /** What decides the finale, if this is one. */
  finale: maybe(v.picklist(DECIDERS)),
  /** "" stands for those on no team, which after the merge is the whole cast. */
  team: line(),
  teamName: line(),
  /** In order of name, which tells nothing. */
  candidates: listOf(v.object(faceFields)),
  /** The Host went straight to the ceremony, so nobody has a ballot. */
  skipped: flag(),
  voted: mapOf(v.boolean()),
  /** How many go home. */
  leaving: whole(1),
  /** How many places the last reveal holds: usually the bottom two. */
  last: whole(0),
  /** The places read out so far, in that order. */
  places: listOf(placeSchema),
  tie: tieSchema,
});
export type Vote = v.InferOutput<typeof voteSchema>;

/** Someone's leaving the game. It is kept all season, and here, since a role gives rights over other Actors. */
export const exitSchema = v.object({
  ...stamped,
  audience: audienceSchema,
  actor: v.string(),
  name: v.string(),
  img: line(),
  team: line(),
  roles: group({ ghost: flag(), spectator: flag(), underdog: flag() }),
  /** The episode in which they came back, or 0. */
  back: whole(0),
  /** The Rejoin Challenge that brought them back. */
  wonIn: v.optional(v.string()),
});
export type Exit = v.InferOutput<typeof exitSchema>;

export const voteFields = {
  votes: mapOf(voteSchema),
  exits: mapOf(exitSchema),
  /** Ownership of rivals that Spectators hold, with the level that they had before. */
  loans: mapOf(v.object({ actor: v.string(), user: v.string(), before: maybe(v.number()) })),
};

/** `order` makes every ballot a change, so that a repeated choice looks like a new one from outside. */
const ballotSchema = v.object({ target: v.string(), sign: v.number(), order: v.number(), period: v.number() });
export type Ballot = v.InferOutput<typeof ballotSchema>;

export const voteSecrets = {
  /** By `ballotKey`. */
  ballots: mapOf(ballotSchema),
  /** By vote: every place, in the order in which they will be read out. */
  envelopes: mapOf(v.object({ period: v.number(), places: listOf(placeSchema), tie: tieSchema })),
};

export const voteSettings = { voteValue: whole(2, 0, 99), ceremonyNeedsNegative: flag() };
