import * as v from "valibot";
import { newContestant } from "../contestants/creation";
import { plain } from "../engine/drafts";
import { refuse, text } from "../engine/text";
import { teamsOf } from "../season/cast";
import { command } from "../state";
import { newTeam } from "../teams/teams";
import { cellsFrom, MAX_ROWS, tidy } from "./columns";
import { planCast } from "./plan";

const rowSchema = v.object(cellsFrom(() => v.optional(v.pipe(v.string(), v.transform(tidy)), "")));

/** All of the rows, or none of them. */
export const importCast = command({
  by: "host",
  input: { rows: v.array(rowSchema) },
  run(state, { rows }, turn) {
    if (!rows.length) refuse("EA.Refusal.Cast.NoRows");
    if (rows.length > MAX_ROWS) refuse("EA.Refusal.Cast.TooMany", { count: rows.length, max: MAX_ROWS });
    const teams = new Map(teamsOf(state).map(({ id, name }) => [name, id]));
    const planned = planCast(
      plain(state),
      rows.map((cells) => ({ cells })),
    );
    for (const [at, { recruit, problem }] of planned.entries()) {
      if (!recruit) refuse("EA.Cast.BadRow", { row: at + 1, cause: problem ?? "" });
      const { team, archetype, ...rest } = recruit;
      const known = teams.get(team);
      if (known) turn.reliesOn(["actors", known, "type"]);
      else if (team) teams.set(team, newTeam(state, turn, team).id);
      newContestant(state, turn, { ...rest, team: teams.get(team) ?? "", archetype: archetype?.system.key });
    }
    turn.log(text("EA.Log.ImportCast", { count: rows.length }));
  },
});
