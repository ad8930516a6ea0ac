import { find } from "../engine/schema";
import { isToken, secretsOf } from "../engine/world";
import { contestantsOf, type Contestant, type State } from "../state";

/** The rivals still in the game, of one team or of all, likeliest to go first. Those not yet ranked come last. */
export function preVoteOf(state: State, teamId?: string): Contestant[] {
  const { preVote } = secretsOf(state);
  const place = ({ id }: Contestant) => find(preVote, id) ?? Number.MAX_SAFE_INTEGER;
  return contestantsOf(state)
    .filter((actor) => actor.type === "rival" && actor.system.status === "playing" && !isToken(actor))
    .filter(({ system }) => teamId === undefined || system.team === teamId)
    .sort((a, b) => place(a) - place(b) || a.name.localeCompare(b.name));
}
