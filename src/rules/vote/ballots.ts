/** Opening a vote, and the secret ballots. */
import * as v from "valibot";
import { closeOpenChallenges } from "../challenges/close";
import type { Turn } from "../engine/command";
import { plain } from "../engine/drafts";
import { find, flag, id, line, oneOf, typedNumber } from "../engine/schema";
import { refuse, text } from "../engine/text";
import { copyOf, owns, secretsOf, type User } from "../engine/world";
import { castOf, findTeam, membersOf } from "../season/cast";
import { episodeOf } from "../season/clock";
import { applyPenalties } from "../season/penalties";
import { concludeChecks } from "../season/time";
import { command, contestantOf, type Contestant, type State } from "../state";
import { DECIDERS, type Ballot, type Vote } from "./schema";
import { ballotKey, candidatesOf, faceOf, liveVote, voteAt, votersOf } from "./votes";

export const FINALISTS = { min: 2, max: 3 };

/** A vote is a scene of its own, so that nothing rolled before it can still change. */
function startVote(state: State, turn: Turn, candidates: Contestant[], fields: Partial<Vote>): void {
  if (liveVote(state)) refuse("EA.Refusal.Vote.Live");
  turn.permitted();
  const { system } = state.board;
  // The finalists may still be rolling while the jury votes.
  if (!fields.finale) closeOpenChallenges(state, turn);
  concludeChecks(state, turn);
  applyPenalties(state, turn);
  turn.barrier();
  system.clock.scene++;
  if (system.breather === episodeOf(state)) system.breather = 0;
  const vote: Vote = {
    ...turn.stamp(),
    audience: copyOf(turn.everyone),
    stage: "voting",
    finale: null,
    team: "",
    teamName: "",
    candidates: candidates.map(faceOf),
    skipped: false,
    voted: {},
    leaving: 0,
    last: 0,
    places: [],
    tie: "none",
    ...fields,
  };
  system.votes[vote.id] = vote;
}

export const openVote = command({
  by: "host",
  input: { team: line(), skip: flag(), leaving: v.optional(typedNumber("EA.Vote.Leaving", 1, 20), 1) },
  run(state, { team, skip, leaving }, turn) {
    const candidates = membersOf(state, team);
    if (!candidates.length) refuse("EA.Refusal.Vote.Nobody");
    if (leaving > candidates.length) refuse("EA.Refusal.Vote.TooMany", { count: candidates.length });
    const teamName = findTeam(state, team)?.name ?? "";
    startVote(state, turn, candidates, { team, teamName, leaving, skipped: skip });
    turn.log(text("EA.Log.OpenVote", { team: teamName || text("EA.Vote.Cast") }));
  },
});

export const openFinale = command({
  by: "host",
  input: { decidedBy: oneOf(DECIDERS) },
  run(state, { decidedBy }, turn) {
    const finalists = castOf(state);
    if (finalists.length < FINALISTS.min || finalists.length > FINALISTS.max)
      refuse("EA.Refusal.Vote.Finalists", { ...FINALISTS, left: finalists.length });
    startVote(state, turn, finalists, { finale: decidedBy });
    turn.log(text("EA.Log.OpenFinale"));
  },
});

/** A Spectator owns rivals, but their votes stay with the Host. */
export const votesFor = (user: User, voter: Contestant): boolean =>
  user.isHost || (voter.type === "contestant" && owns(user, voter));

export const castBallot = command({
  by: "owner",
  secret: true,
  input: { actor: id, vote: id, target: line(), stance: v.picklist(["for", "against"]) },
  run(state, { target, stance, ...input }, turn) {
    const vote = voteAt(state, input.vote, "voting");
    const voter = contestantOf(state, input.actor);
    const { name } = voter;
    if (!votesFor(turn.user, voter)) refuse("EA.Refusal.Vote.Rival");
    if (target === voter.id) refuse("EA.Refusal.Vote.Self", { name });
    // The Host's list of voters tries this for each of them.
    const asked = [plain(state), plain(vote)] as const;
    if (!votersOf(...asked).some((each) => each.id === voter.id)) refuse("EA.Refusal.Vote.NoSay", { name });
    if (!candidatesOf(...asked).some((each) => each.id === target)) refuse("EA.Refusal.Vote.Target");
    if (vote.finale && stance !== "for") refuse("EA.Refusal.Vote.JuryFor");
    const { order, period } = turn.stamp();
    secretsOf(state).ballots[ballotKey(vote, voter.id)] = { target, sign: stance === "for" ? 1 : -1, order, period };
    vote.voted[voter.id] = true;
    turn.log(text("EA.Log.Ballot", { name }));
  },
});

export const cancelVote = command({
  by: "host",
  input: {},
  run(state, _, turn) {
    (liveVote(state) ?? refuse("EA.Refusal.Vote.Not.voting")).stage = "cancelled";
    turn.log(text("EA.Log.CancelVote"));
  },
});

/** A player is reminded of their own ballot, and of no other. */
export function ownBallots(state: State, user: User): Record<string, Ballot> {
  const vote = liveVote(state);
  if (!vote) return {};
  const keys = votersOf(state, vote).flatMap((voter) => (votesFor(user, voter) ? [ballotKey(vote, voter.id)] : []));
  return Object.fromEntries(
    keys.flatMap((key) => {
      const ballot = find(secretsOf(state).ballots, key);
      return ballot ? [[key, ballot]] : [];
    }),
  );
}
