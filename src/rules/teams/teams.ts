/** Making teams, moving people between them, and the merge. */
import * as v from "valibot";
import type { Chance } from "../contestants/creation";
import type { Turn } from "../engine/command";
import { announce } from "../engine/notes";
import { flag, id, listOf, remove, typedText } from "../engine/schema";
import { refuse, text } from "../engine/text";
import { OBSERVER } from "../engine/world";
import { castOf, findTeam, isMerged, membersOf, playersFirst, teamIn, teamsOf } from "../season/cast";
import { episodeOf } from "../season/clock";
import { command, contestantOf, contestantsOf, type State, type Team } from "../state";
import { teamSchema, TEMPERS } from "./schema";

const MAX_MEMBERS = 100;
const ids = v.pipe(listOf(id), v.maxLength(MAX_MEMBERS));

export const chanceOf =
  (turn: Turn): Chance =>
  (sides) =>
    sides > 1 ? (turn.roll(1, { sides, quiet: true })[0] ?? 1) : 1;

/** Up to `count` of the options, in random order. */
export function draw<T>(options: readonly T[], count: number, chance: Chance): T[] {
  const left = [...options];
  return Array.from({ length: Math.min(count, left.length) }, () => left.splice(chance(left.length) - 1, 1)).flat();
}

/** Adds a team that everyone may look at. The caller logs it. */
export function newTeam(state: State, turn: Turn, name: string, img = ""): Team {
  if (isMerged(state)) refuse("EA.Refusal.Team.Merged");
  if (!name) refuse("EA.Refusal.Blank", { field: text("EA.Team.Name") });
  const system = v.parse(teamSchema, {});
  const team: Team = { id: turn.newId(), type: "team", name, img, ownership: { default: OBSERVER }, system, items: {} };
  return (state.actors[team.id] = team);
}

export const createTeam = command({
  by: "host",
  input: { name: typedText(80), members: ids },
  run(state, { name, members }, turn) {
    const team = newTeam(state, turn, name);
    for (const member of members) contestantOf(state, member).system.team = team.id;
    turn.log(text("EA.Log.Team.Create", { team: name }));
  },
});

/** With "" for a team, they leave the one that they are on. */
export const moveToTeam = command({
  by: "host",
  input: { actor: id, team: v.string() },
  run(state, input, turn) {
    const { name, system } = contestantOf(state, input.actor);
    const team = input.team ? teamIn(state, input.team) : undefined;
    if (system.team === input.team) refuse("EA.Refusal.NoChange");
    system.team = input.team;
    if (team) turn.reliesOn(["actors", team.id, "type"]);
    turn.log(team ? text("EA.Log.Team.Move", { name, team: team.name }) : text("EA.Log.Team.Leave", { name }));
  },
});

export const setTemper = command({
  by: "host",
  input: { team: id, temper: v.picklist(TEMPERS) },
  run(state, { temper, ...input }, turn) {
    const team = findTeam(state, input.team) ?? refuse("EA.Refusal.Team.Gone");
    team.system.temper = temper;
    turn.log(text("EA.Log.Team.Temper", { team: team.name, temper: text(`EA.Team.Temper.${temper}`) }));
  },
});

/** Its members stay in the game, on no team. */
export const disbandTeam = command({
  by: "host",
  input: { team: id },
  run(state, input, turn) {
    const team = teamIn(state, input.team);
    turn.log(text("EA.Log.Team.Disband", { team: team.name }));
    for (const { system } of contestantsOf(state)) if (system.team === team.id) system.team = "";
    remove(state.actors, team.id);
  },
});

/** Deals the members of these teams out again, or with none named the whole cast to every team. */
export const reshuffle = command({
  by: "host",
  input: { teams: ids },
  run(state, input, turn) {
    const teams = input.teams.length ? [...new Set(input.teams)].map((each) => teamIn(state, each)) : teamsOf(state);
    if (teams.length < 2) refuse("EA.Refusal.Team.TooFew");
    const people = input.teams.length ? teams.flatMap((team) => membersOf(state, team.id)) : castOf(state);
    const chance = chanceOf(turn);
    const order = draw(teams, teams.length, chance);
    // Players are dealt first, so that both the sizes and the players are spread evenly.
    draw(people, people.length, chance)
      .sort(playersFirst)
      .forEach(({ system }, at) => (system.team = order[at % order.length]?.id ?? ""));
    const title = text("EA.Log.Team.Reshuffle");
    const lines = teams.map((team) =>
      text("EA.Team.LineUp", { team: team.name, names: membersOf(state, team.id).map(({ name }) => name) }),
    );
    announce(state.board, turn, { title, lines });
    turn.log(title);
  },
});

/** Everyone remembers their team, so a merge can be taken back in a later episode too. */
export const merge = command({
  by: "host",
  input: { merged: flag(true) },
  run(state, { merged }, turn) {
    if (merged === isMerged(state)) refuse("EA.Refusal.NoChange");
    state.board.system.mergedIn = merged ? episodeOf(state) : 0;
    const title = text(merged ? "EA.Log.Team.Merge" : "EA.Log.Team.Split");
    announce(state.board, turn, { title, lines: merged ? [text("EA.Team.MergedHint")] : [] });
    turn.log(title);
  },
});
