/** The count is sealed when the vote closes, and only the places read out ever become public. */
import { buildOn } from "../challenges/results";
import { isDecidedBy } from "../check/built-on";
import { announce } from "../engine/notes";
import { find, flag, id, listOf } from "../engine/schema";
import { refuse, text } from "../engine/text";
import { copyOf, secretsOf } from "../engine/world";
import { command, findContestant } from "../state";
import { sendHome } from "./exits";
import { offerEndings } from "./farewells";
import { finaleChallenge, lockedBallots, standingsOf } from "./standings";
import { candidatesOf, faceOf, voteAt } from "./votes";

export const closeVote = command({
  by: "host",
  // Whom the Host picks on a tie would give the ending away.
  secret: true,
  input: { vote: id, skip: flag(), shadow: flag(), picked: listOf(id) },
  run(state, input, turn) {
    const vote = voteAt(state, input.vote, "voting");
    const candidates = candidatesOf(state, vote);
    if (!candidates.length) refuse("EA.Refusal.Vote.Nobody");
    if (vote.finale === "challenge" && !finaleChallenge(state)) refuse("EA.Refusal.Vote.NoChallenge");
    const locked = input.skip ? [] : lockedBallots(state, vote);
    if (locked.length) refuse("EA.Refusal.Vote.Locked", { names: locked.map(({ name }) => name) });
    const { places, leaving, last, tie, deadlock } = standingsOf(state, vote, input);
    if (deadlock && !deadlock.isSettled)
      refuse("EA.Refusal.Vote.Tie", { names: deadlock.among.map(({ name }) => name), pick: deadlock.count });

    secretsOf(state).envelopes[vote.id] = { period: vote.period, places: vote.finale ? places.reverse() : places, tie };
    Object.assign(vote, { stage: "revealing", candidates: candidates.map(faceOf), leaving, last });
    turn.reliesOn(["board", "system", "votes", vote.id]);
    buildOn(state, turn, (challenge) => isDecidedBy(vote, challenge));
    turn.barrier();
    turn.log(text(input.skip || vote.skipped ? "EA.Log.SkipVote" : "EA.Log.CloseVote"));
  },
});

/** Reads out one place, or the last ones together. `hurry` reads out all but those. */
export const revealPlace = command({
  by: "host",
  input: { vote: id, hurry: flag() },
  run(state, input, turn) {
    const vote = voteAt(state, input.vote, "revealing");
    const { places, tie } = find(secretsOf(state).envelopes, vote.id) ?? refuse("EA.Refusal.Locked");
    const before = vote.places.length;
    const lull = places.length - vote.last;
    const shown = before >= lull ? places.length : input.hurry ? lull : before + 1;
    vote.places = copyOf(places.slice(0, shown));
    // A shared rank would tell how close the finalists who are still waiting were.
    if (vote.finale && shown < places.length) vote.places.forEach((place, at) => (place.rank = places.length - at));
    turn.reveals();
    turn.log(text("EA.Log.RevealPlace", { names: places.slice(before, shown).map(({ name }) => name) }));
    if (shown < places.length) return;

    Object.assign(vote, { stage: "done", tie });
    for (const place of places) {
      const actor = findContestant(state, place.id);
      if (place.fate === "out" && actor?.system.status === "playing") sendHome(state, actor, turn);
      if (place.fate !== "winner") continue;
      announce(state.board, turn, { title: text("EA.Ceremony.Crowned", { name: place.name }), img: place.img });
      offerEndings(state, turn);
    }
  },
});
