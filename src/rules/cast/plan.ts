/** What each row of a cast list would become. The preview and the command both go by this. */
import { tagOf } from "../archetypes/levels";
import { ATTRIBUTES, POINT_BUDGET, type Attribute } from "../attributes";
import type { Points } from "../contestants/creation";
import { MAX_NAME } from "../contestants/creation-commands";
import { MAX_POINTS } from "../contestants/schema";
import { find } from "../engine/schema";
import { refusalOf, refuse, text, type Text } from "../engine/text";
import { isToken } from "../engine/world";
import { isMerged, teamsOf } from "../season/cast";
import { contestantsOf, type Archetype, type Contestant, type State } from "../state";
import { fold, type Cells, type Column } from "./columns";

const MAX_LENGTHS = { name: MAX_NAME, team: 80, goal: 200 };
const TYPES = ["contestant", "rival"] as const;

export interface Recruit {
  name: string;
  type: Contestant["type"];
  /** A team's name, spelt as it first was. */
  team: string;
  points: Points;
  archetype: Archetype | undefined;
  goal: string;
}

interface Planned {
  recruit?: Recruit;
  problem?: Text;
}

const label = (column: Column) => text(`EA.Cast.Column.${column}`);

/** All that a cell could mean: by exact key, or else by name, by tag or by key in any letter case. */
export function archetypesCalled(state: State, cell: string): Archetype[] {
  const exact = find(state.library.archetype, cell);
  if (exact) return [exact];
  const all = Object.values(state.library.archetype);
  const ways = [(each: Archetype) => each.name, tagOf, (each: Archetype) => each.system.key];
  return ways.map((way) => all.filter((each) => fold(way(each)) === fold(cell))).find(({ length }) => length) ?? [];
}

function archetypeIn(state: State, cell: string): Archetype | undefined {
  if (!cell) return undefined;
  const found = archetypesCalled(state, cell);
  if (found.length > 1) refuse("EA.Refusal.Cast.TwoArchetypes", { cell, keys: found.map(({ system }) => system.key) });
  const names = Object.values(state.library.archetype).map(({ name }) => name);
  return found[0] ?? refuse("EA.Refusal.Cast.NoArchetype", { cell, names: names.sort() });
}

function pointsIn(cells: Cells, attribute: Attribute): number {
  const cell = cells[attribute];
  if (!cell) return POINT_BUDGET / ATTRIBUTES.length;
  // A spreadsheet may show 6 as 6.0 or 6,00. Three zeros could be thousands.
  const points = Number(/^['+]?(\d+)([.,]00?)?$/.exec(cell.normalize("NFKC"))?.[1]);
  return points <= MAX_POINTS
    ? points
    : refuse("EA.Refusal.Cast.Points", { field: label(attribute), cell, max: MAX_POINTS });
}

function recruitIn(state: State, cells: Cells): Recruit {
  const { name, team, goal } = cells;
  if (!name) refuse("EA.Refusal.Blank", { field: label("name") });
  if (/^(grand |sub ?)?totals?:?$/i.test(name)) refuse("EA.Refusal.Cast.Total");
  for (const column of ["name", "team", "goal"] as const) {
    const [cell, field, max] = [cells[column], label(column), MAX_LENGTHS[column]];
    if (cell.length > max) refuse("EA.Refusal.Cast.TooLong", { field, max });
    if (/^#(N\/A|REF!|VALUE!|NAME\?|DIV\/0!|ERROR!)$/.test(cell)) refuse("EA.Refusal.Cast.CellError", { field, cell });
  }
  if (team && isMerged(state)) refuse("EA.Refusal.Cast.Merged");
  const type = TYPES.find((each) => each === fold(cells.type || TYPES[0]));
  return {
    name,
    team,
    goal,
    type: type ?? refuse("EA.Refusal.Cast.Type", { cell: cells.type }),
    points: Object.fromEntries(ATTRIBUTES.map((each) => [each, pointsIn(cells, each)])) as Points,
    archetype: archetypeIn(state, cells.archetype),
  };
}

/** Each row with its `recruit`, or with the `problem` that keeps it out. */
export function planCast<R extends { cells: Cells; problem?: Text }>(state: State, rows: R[]): (R & Planned)[] {
  const present = new Set(contestantsOf(state).flatMap((actor) => (isToken(actor) ? [] : fold(actor.name))));
  const listed = new Set<string>();
  const teams = new Map(teamsOf(state).map(({ name }) => [fold(name), name]));
  return rows.map((row) => {
    if (row.problem) return row;
    let recruit: Recruit | undefined;
    const problem = refusalOf(() => {
      const read = recruitIn(state, row.cells);
      const { name, team } = read;
      if (present.has(fold(name))) refuse("EA.Refusal.Cast.Present");
      if (listed.has(fold(name))) refuse("EA.Refusal.Cast.Twice");
      listed.add(fold(name));
      const spelt = teams.get(fold(team)) ?? team;
      teams.set(fold(team), spelt);
      recruit = { ...read, team: spelt };
    });
    return problem ? { ...row, problem } : { ...row, recruit };
  });
}
