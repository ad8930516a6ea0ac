/** Who is in the game, and on which team. */
import { remembered } from "../engine/drafts";
import { find } from "../engine/schema";
import { refuse } from "../engine/text";
import { isToken } from "../engine/world";
import { contestantsOf, type Contestant, type State, type Team } from "../state";

const byName = (a: Contestant | Team, b: Contestant | Team) => a.name.localeCompare(b.name) || a.id.localeCompare(b.id);

export const playersFirst = (a: Contestant, b: Contestant): number => a.type.localeCompare(b.type);

const inTheGame = remembered((state: State) =>
  contestantsOf(state)
    .filter((actor) => actor.system.status === "playing" && !isToken(actor))
    .sort(byName),
);

/** Contestants and rivals who are still in the game, by name. Unlinked tokens are extras, not cast. */
export const castOf = (state: State): Contestant[] => [...inTheGame(state)];

export const isMerged = (state: State): boolean => state.board.system.mergedIn > 0;

/** A team by id, also after the merge. */
export function findTeam(state: State, id: string): Team | undefined {
  const actor = find(state.actors, id);
  return actor?.type === "team" ? actor : undefined;
}

/** The team that a command names. */
export const teamIn = (state: State, id: string): Team =>
  isMerged(state) ? refuse("EA.Refusal.Team.Merged") : (findTeam(state, id) ?? refuse("EA.Refusal.Team.Gone"));

/** The teams in play, by name. After the merge there are none. */
export const teamsOf = (state: State): Team[] =>
  Object.values(state.actors)
    .filter((actor): actor is Team => actor.type === "team" && !isToken(actor) && !isMerged(state))
    .sort(byName);

/** Undefined after the merge, and for someone whose team was deleted or who never had one. */
export const teamOf = (state: State, actor: Contestant): Team | undefined =>
  isMerged(state) ? undefined : findTeam(state, actor.system.team);

/** A team's members who are still in the game. The id "" gives those on no team: with no teams, the whole cast. */
export const membersOf = (state: State, teamId: string): Contestant[] =>
  castOf(state).filter((actor) => (teamOf(state, actor)?.id ?? "") === teamId);

/** The others on someone's team. With no teams, or after the merge, that is the rest of the cast. */
export const teammatesOf = (state: State, actor: Contestant): Contestant[] =>
  membersOf(state, teamOf(state, actor)?.id ?? "").filter(({ id }) => id !== actor.id);

/** A team of rivals alone. One player's contestant makes it a player team. */
export function isRivalTeam(state: State, teamId: string): boolean {
  const members = membersOf(state, teamId);
  return members.length > 0 && members.every(({ type }) => type === "rival");
}

/** The whole cast by team, with a group for any who are on none. Players come before rivals, and so do their groups. */
export function lineUp(state: State): { team: Team | undefined; members: Contestant[] }[] {
  const rivalry = ({ team }: { team: Team | undefined }) => Number(isRivalTeam(state, team?.id ?? ""));
  return [...teamsOf(state), undefined]
    .map((team) => ({ team, members: membersOf(state, team?.id ?? "").sort(playersFirst) }))
    .filter(({ team, members }) => team ?? members.length)
    .sort((a, b) => rivalry(a) - rivalry(b));
}
