/** What is kept of an episode once its checks and entries are gone. Everything in it is public. */
import * as v from "valibot";
import { sentimentOf } from "../audience/sentiment";
import { challengesOf, isKeptPrivate, resultOfChallenge } from "../challenges/results";
import { isPooled } from "../challenges/verdict";
import { resultOf } from "../check/result";
import { conflictsOf } from "../conflicts/held";
import { nameOf } from "../conflicts/name";
import { asSeenBy, STRANGER } from "../contestants/view";
import { plain } from "../engine/drafts";
import { find, flag, line, listOf, oneOf, whole } from "../engine/schema";
import { wordsSchema } from "../engine/text";
import { canSee } from "../engine/world";
import { findContestant, type Contestant, type State } from "../state";
import { votesOf } from "../vote/votes";
import { castOf, teamOf } from "./cast";
import { isCompetition, isThisEpisode } from "./clock";

/** Where several hold in one episode, the earliest here is shown. "in" is for an episode that has not ended. */
export const FATES = ["winner", "finalist", "out", "back", "risk", "won", "safe", "in"] as const;
export type Fate = (typeof FATES)[number];

const castSchema = v.object({
  id: v.string(),
  name: v.string(),
  team: line(),
  rival: flag(),
  sentiment: v.optional(v.number(), 0),
  fate: oneOf(FATES, "safe"),
  /** Among those with one fate in one episode, lower is better: finalists by rank, leavers by who lasted longest. */
  rank: whole(0),
  triumphs: whole(0),
  disasters: whole(0),
  conflicts: listOf(v.string()),
  mended: listOf(v.string()),
});
export type Appearance = v.InferOutput<typeof castSchema>;

const summarySchema = v.object({
  /** Differs each time that an episode is ended. It is also the id of its recap page. */
  id: line(),
  episode: v.number(),
  arc: v.number(),
  competition: flag(true),
  challenges: listOf(v.object({ name: wordsSchema, winners: listOf(v.string()), losers: listOf(v.string()) })),
  cast: listOf(castSchema),
});
export type Summary = v.InferOutput<typeof summarySchema>;

const publicResults = (state: State) =>
  challengesOf(state).flatMap((challenge) => {
    const result = canSee(STRANGER, challenge.audience) ? resultOfChallenge(challenge) : null;
    return result ? [{ challenge, result }] : [];
  });

/** Those who won what was at stake in this episode, or with nothing at stake its last group challenge or race. */
export function episodeWinners(state: State): string[] {
  const results = publicResults(state).map(({ result }) => result);
  const staked = results.filter(({ stakes }) => stakes !== "none");
  return (staked.length ? staked : results.filter(isPooled).slice(-1)).flatMap(({ winners }) => winners);
}

function deedsOf(state: State, actor: Contestant) {
  const seen = asSeenBy(state, STRANGER, actor);
  const { checks, mended } = seen.system;
  const isPrivate = (check: string) => !!find(actor.system.checks, check) && !find(checks, check);
  const outcomes = Object.values(checks)
    .filter((check) => isThisEpisode(state, check) && !check.blind && !check.open)
    .map((check) => resultOf(check).outcome);
  return {
    name: actor.name,
    team: teamOf(state, actor)?.name ?? "",
    rival: actor.type === "rival",
    sentiment: sentimentOf(state, seen),
    triumphs: outcomes.filter((outcome) => outcome === "criticalSuccess").length,
    disasters: outcomes.filter((outcome) => outcome === "criticalFailure").length,
    conflicts: conflictsOf(seen).map((conflict) => nameOf(conflict)),
    mended: Object.values(mended)
      .filter((row) => isThisEpisode(state, row) && !isPrivate(row.id))
      .map(({ name }) => name),
  };
}

/** The episode as it stands. It has an `id` once it is ending, and only then is everyone else safe. */
export function summaryOf(state: State, id = ""): Summary {
  const { clock, exits } = state.board.system;
  const results = publicResults(state);
  const winners = episodeWinners(state);
  const places = votesOf(state).flatMap((vote) => vote.places);
  const left = Object.values(exits)
    .filter((exit) => isThisEpisode(state, exit) && !exit.back)
    .filter(({ actor }) => findContestant(state, actor)?.system.status !== "playing");

  const staying = castOf(state).map((actor) => {
    const own = places.filter((place) => place.id === actor.id);
    const fates: string[] = own.map(({ fate }) => (fate === "out" ? "risk" : fate === "immune" ? "safe" : fate));
    if (winners.includes(actor.id)) fates.push("won");
    if (Object.values(exits).some((exit) => exit.actor === actor.id && exit.back === clock.episode)) fates.push("back");
    const fate = FATES.find((each) => fates.includes(each)) ?? (id ? "safe" : "in");
    return { id: actor.id, ...deedsOf(state, actor), fate, rank: own.findLast((place) => place.fate === fate)?.rank };
  });
  // Of several sent home at one ceremony the lowest is read out last, and so would seem to have lasted longest.
  const standingOf = (actor: string) => places.findLast((place) => place.id === actor)?.rank ?? 0;
  left.sort((a, b) => Math.floor(b.order) - Math.floor(a.order) || standingOf(a.actor) - standingOf(b.actor));
  const gone = left.map(({ actor: each, name }, rank) => {
    const actor = findContestant(state, each);
    return { id: each, name, ...(actor && deedsOf(state, actor)), fate: "out", rank };
  });

  return v.parse(summarySchema, {
    id,
    episode: clock.episode,
    arc: clock.arc,
    competition: isCompetition(state),
    challenges: results.map(({ challenge, result }) => {
      const byTeam = challenge.format === "race";
      const named = (ids: string[]) =>
        ids
          .flatMap((each) => find(challenge.entrants, each) ?? [])
          .filter((one) => !isKeptPrivate(challenge, one))
          .map((one) => (byTeam && one.teamName) || one.name);
      return {
        name: result.name,
        winners: [...new Set(named(result.winners))],
        losers: [...new Set(named(result.losers))],
      };
    }),
    cast: [...staying, ...gone],
  });
}

/** One string, which Foundry neither validates nor copies field by field. What reading fills in again is left out. */
export function fileSummary(state: State, id: string): void {
  const summary = summaryOf(plain(state), id);
  const isBlank = (value: unknown) => !value || (Array.isArray(value) && !value.length);
  const cast = summary.cast.map((row) =>
    Object.fromEntries(Object.entries(row).filter(([key, value]) => key === "name" || !isBlank(value))),
  );
  state.board.system.episodes[summary.episode] = JSON.stringify({ ...summary, cast });
}

const filedSchema = v.pipe(v.string(), v.parseJson(), summarySchema);
const read = new Map<string, Summary | undefined>();

/** The ended episodes, oldest first. Each is read once. */
export const filedSummaries = (state: State): Summary[] =>
  Object.values(state.board.system.episodes)
    .flatMap((json) => {
      if (!read.has(json)) {
        const parsed = v.safeParse(filedSchema, json);
        read.set(json, parsed.success ? parsed.output : undefined);
      }
      return read.get(json) ?? [];
    })
    .sort((a, b) => a.episode - b.episode);
