import { listed, t } from "../../foundry/text";
import { find } from "../../rules/engine/schema";
import { knownSecrets } from "../../rules/engine/world";
import type { Contestant, State } from "../../rules/state";
import { votesFor } from "../../rules/vote/ballots";
import { isImmune } from "../../rules/vote/immunity";
import type { Vote } from "../../rules/vote/schema";
import { awaitedVoters, ballotKey, candidatesOf, hasVoted, votersOf } from "../../rules/vote/votes";
import { titleOf } from "../ceremony/stage";
import { button } from "../shared/buttons";
import type { Context } from "../shared/context";

const stancesIn = ({ finale }: Vote) => (finale ? (["for"] as const) : (["for", "against"] as const));

const targetsFor = (state: State, vote: Vote, voter: Contestant) =>
  candidatesOf(state, vote).filter(({ id }) => id !== voter.id);

/** Makes a voter's buttons for any target. What stands in the way of one choice stands in the way of all, so one is tried. */
function choicesFor(table: Context["table"], vote: Vote, voter: Contestant, tried: string | undefined) {
  const ballot = { type: "castBallot", actor: voter.id, vote: vote.id } as const;
  const { reason } = button(table, { ...ballot, target: tried, stance: "for" }, "");
  return (target: string | undefined) =>
    stancesIn(vote).map((stance) => ({
      stance,
      label: t(`EA.Vote.Stance.${stance}`),
      command: JSON.stringify({ ...ballot, target, stance }),
      reason,
    }));
}

/** A voter's ballot, if this user may know it. */
function ballotOf(state: State, vote: Vote, voter: Contestant) {
  const ballot = hasVoted(vote, voter) && find(knownSecrets(state).ballots ?? {}, ballotKey(vote, voter.id));
  const name = ballot && find(state.actors, ballot.target)?.name;
  if (!ballot || !name) return undefined;
  const stance = ballot.sign > 0 ? "for" : "against";
  return { target: ballot.target, stance, text: t(`EA.Vote.Named.${stance}`, { name }) };
}

export function waitingText(state: State): string {
  const names = awaitedVoters(state).map(({ name }) => name);
  return names.length ? t("EA.Vote.Waiting", { names: listed(names) }) : t("EA.Vote.AllIn");
}

/** A player's ballots: one click for or against each of the others. */
export function ballotView({ table, state, user }: Context, vote: Vote) {
  const voters = user.isHost ? [] : votersOf(state, vote).filter((voter) => votesFor(user, voter));
  return {
    title: titleOf(vote),
    rule: vote.finale ? t(`EA.Vote.Decides.${vote.finale}`) : t("EA.Vote.Rule", { value: state.settings.voteValue }),
    waiting: waitingText(state),
    voters: voters.map((voter) => {
      const cast = ballotOf(state, vote, voter);
      const targets = targetsFor(state, vote, voter);
      const choices = choicesFor(table, vote, voter, targets[0]?.id);
      return {
        heading: t("EA.Vote.BallotOf", { name: voter.name }),
        status: hasVoted(vote, voter)
          ? t("EA.Vote.Sealed", { ballot: cast?.text ?? t("EA.Vote.Voted") })
          : t("EA.Vote.Choose"),
        targets: targets.map((actor) => ({
          name: actor.name,
          img: actor.img,
          immune: !vote.finale && isImmune(state, actor),
          stances: choices(actor.id).map(({ stance, ...choice }) => ({
            ...choice,
            icon: stance === "for" ? "fa-thumbs-up" : "fa-thumbs-down",
            spoken: t(`EA.Vote.Named.${stance}`, { name: actor.name }),
            pressed: String(cast?.target === actor.id && cast.stance === stance),
          })),
        })),
      };
    }),
  };
}

/** For the Host: who has voted, and a way to vote for each. Only the rivals' choices show, since those are the Host's. */
export function votersView({ table, state }: Context, vote: Vote) {
  return votersOf(state, vote).map((voter) => {
    const targets = targetsFor(state, vote, voter).map(({ id, name }) => ({ id, name }));
    const first = targets[0]?.id;
    const voted = hasVoted(vote, voter);
    const own = voter.type === "rival" ? ballotOf(state, vote, voter)?.text : undefined;
    return {
      name: voter.name,
      voted,
      status: own ?? t(voted ? "EA.Vote.Voted" : voter.system.away ? "EA.Vote.Away" : "EA.Vote.NotYet"),
      pick: t("EA.Vote.BallotOf", { name: voter.name }),
      targets,
      stances: choicesFor(table, vote, voter, first)(first),
    };
  });
}
