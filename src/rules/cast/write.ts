import { archetypesOf } from "../archetypes/held";
import { toCsv } from "../csv";
import { isToken } from "../engine/world";
import { teamOf } from "../season/cast";
import { contestantsOf, type Contestant, type State } from "../state";
import { COLUMNS, HEADERS } from "./columns";
import { archetypesCalled } from "./plan";

/** By name, unless an import would take that name for another Archetype. */
function archetypeCell(state: State, actor: Contestant): string {
  const [first] = archetypesOf(actor);
  if (!first) return "";
  const meant = archetypesCalled(state, first.name).map(({ system }) => system.key);
  return meant.join() === first.system.key ? first.name : first.system.key;
}

/** Everyone who has been on the show, as a list that `readCast` reads. */
export function writeCast(state: State): string {
  const rows = contestantsOf(state)
    .filter((actor) => !isToken(actor))
    .map((actor) => ({
      name: actor.name,
      team: teamOf(state, actor)?.name ?? "",
      ...actor.system.points,
      archetype: archetypeCell(state, actor),
      goal: actor.system.goal,
      type: actor.type,
    }))
    .sort((a, b) => a.team.localeCompare(b.team) || a.name.localeCompare(b.name));
  const columns = COLUMNS.filter((column) => column !== "type" || rows.some(({ type }) => type === "rival"));
  return toCsv(
    columns.map((column) => HEADERS[column][0]),
    rows.map((row) => columns.map((column) => row[column])),
  );
}
