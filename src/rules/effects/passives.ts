/** Effects that hold for as long as their item is held. */
import * as v from "valibot";
import { ATTRIBUTES } from "../attributes";
import { AWARD_NAMES } from "../audience/table";
import { flag, line, oneOf, whole, type Entries } from "../engine/schema";

export const MAX_TIER = 3;

/** One kind of effect or action. Its schema is also its form and the data of its preview. */
export const kind = <const K extends string, E extends Entries>(name: K, fields: E) =>
  v.object({ kind: v.literal(name), ...fields });

/** The tiers of a Conflict at which an effect holds. Anything else counts as Tier 1. */
export const tiers = { fromTier: whole(1, 1, MAX_TIER), toTier: whole(MAX_TIER, 1, MAX_TIER) };

/** The checks that an effect bears on. A circumstance is something that the roller ticks. */
export const when = { attribute: oneOf(["any", ...ATTRIBUTES]), circumstance: line() };

const scaled = (initial: number, min: number) => ({ amount: whole(initial, min, 9), perTier: flag() });

export const PASSIVES = [
  kind("successes", { ...tiers, ...when, ...scaled(-1, -9) }),
  kind("dice", { ...tiers, ...when, ...scaled(-1, -9) }),
  kind("forcedRerolls", { ...tiers, ...when, ...scaled(1, 1) }),
  /** Each such check costs dice on the later ones of the scene. */
  kind("fatigue", { ...tiers, ...when, ...scaled(1, 1) }),
  kind("forcedFailure", { ...tiers, ...when }),
  kind("noConversion", { ...tiers, ...when }),
  /** The check is a Critical Success, and every die counts as a Success. */
  kind("allSuccesses", { ...tiers, ...when }),
  kind("successIsCritical", { ...tiers, ...when }),
  kind("noCriticalFailure", { ...tiers, ...when }),
  /** The Host names a cost for each Critical Success. */
  kind("costlyCriticals", { ...tiers, ...when }),
  kind("sentimentOnFailure", { ...tiers, ...when, ...scaled(1, -9) }),
  /** No hostile ability touches this contestant. */
  kind("uninterruptible", tiers),
  /** So many of the highest Conflicts add no Load. */
  kind("lighterLoad", { ...tiers, count: whole(1, 1, 9) }),
  /** One Tier 2 Conflict costs the Successes, dice and rerolls of Tier 1. `chooseDulled` says which. */
  kind("dulledConflict", tiers),
  kind("extraStoredDice", { ...tiers, count: whole(1, 1, 9) }),
  kind("blind", { ...tiers, attribute: when.attribute }),
  /** Every conversion named on a blind check is paid for, real or not. */
  kind("blindInFull", { ...tiers, attribute: when.attribute }),
  /** How many checks an episode the Host may veto in this item's name. */
  kind("veto", { ...tiers, attribute: when.attribute, ...scaled(1, 1) }),
  /** Something ordinary that now takes a check. */
  kind("followUp", {
    ...tiers,
    label: line(),
    attribute: oneOf(ATTRIBUTES),
    circumstance: line(),
    difficulty: whole(2, 1, 99),
  }),
  /** How a positive and a negative Sentiment total are read. */
  kind("fickleAudience", { ...tiers, gainPercent: whole(50, 0, 1000), lossPercent: whole(200, 0, 1000) }),
  kind("silenced", tiers),
  /** Cannot be sent home. */
  kind("immune", tiers),
  /** Added to the standing at a ceremony. */
  kind("voteModifier", { ...tiers, amount: whole(-2, -99, 99) }),
  /** How many votes this contestant's ballot is worth. */
  kind("voteWeight", { ...tiers, times: whole(2, 0, 9) }),
  /** How many votes against this contestant are ignored at each ceremony. */
  kind("votesIgnored", { ...tiers, count: whole(1, 1, 9) }),
  /** Once a season, may leave instead of a teammate, who gains a level. */
  kind("substitute", tiers),
  /** Once a season, on leaving: someone starts the next episode with this Sentiment, and in the Spotlight. */
  kind("partingShot", { ...tiers, amount: whole(-3, -99, 99) }),
  /** Narrates their own ending after the finale, if they ever ended a Tier 3 Conflict. */
  kind("ownEnding", tiers),
  /** Before their roll in a Group Challenge, may pay to lower its Difficulty by 1 for every `per` taking part. */
  kind("coordinate", { ...tiers, destiny: whole(1, 0, 9), per: whole(3, 1, 99) }),
  /** In a Group Challenge, may roll in secret, and then add the roll or withhold it. */
  kind("hiddenRoll", tiers),
  /** Sentiment for succeeding where every other player whom the Host asked has failed. */
  kind("loneSuccess", { ...tiers, amount: whole(1, -99, 99) }),
  /** So many times an episode, this award of the Sentiment table is worth `amount` instead. */
  kind("turnedAward", { ...tiers, award: oneOf(AWARD_NAMES), amount: whole(2, -9, 9), times: whole(1, 1, 99) }),
  /** May cancel a Viewer Twist or a vote modifier. A price must be afforded, and a loss need not be. */
  kind("cancels", {
    ...tiers,
    protects: oneOf(["self", "team"]),
    harmfulOnly: flag(),
    price: whole(0, 0, 99),
    loss: whole(0, 0, 99),
    timesAnEpisode: whole(0, 0, 99),
  }),
  /** The refill adds to the Destiny Dice that are left, up to this many in all. */
  kind("hoard", { ...tiers, most: whole(9, 3, 99) }),
  /** Sentiment when a Reckoning is won with this contestant's Support. */
  kind("mendingSentiment", { ...tiers, amount: whole(1, -99, 99) }),
  /** Dice banked for another of their Conflicts, when someone wins a Reckoning with this contestant's Support. */
  kind("mendingChain", { ...tiers, amount: whole(1, 1, 9) }),
  kind("reminder", { ...tiers, text: line() }),
] as const;

export const passiveSchema = v.variant("kind", PASSIVES);
export type Passive = v.InferOutput<typeof passiveSchema>;
