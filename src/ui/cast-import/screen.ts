/** Importing a cast from a list, and exporting it as one. */
import { openApplication } from "../../foundry/bases";
import { inBackground, notify } from "../../foundry/system";
import { listed, t } from "../../foundry/text";
import { ATTRIBUTES, POINT_BUDGET } from "../../rules/attributes";
import { COLUMNS, HEADERS, type Cells } from "../../rules/cast/columns";
import { planCast, type Recruit } from "../../rules/cast/plan";
import { assertSize, readCast } from "../../rules/cast/read";
import { writeCast } from "../../rules/cast/write";
import { sum } from "../../rules/engine/schema";
import { refusalOf, refuse } from "../../rules/engine/text";
import { teamsOf } from "../../rules/season/cast";
import { contestantsOf } from "../../rules/state";
import { arc } from "../../table/arc";
import { say } from "../../table/words";
import { give } from "../shared/give";
import type { Screen, ScreenContext } from "../shared/screen";
import { openWindow } from "../shared/windows";

type Ctx = ScreenContext<{ list: string }>;

const HEADER_ROW = COLUMNS.flatMap((column) => (column === "type" ? [] : HEADERS[column][0])).join(", ");

function planFor({ state, local }: Ctx) {
  let read: ReturnType<typeof readCast> = { rows: [], ignored: [] };
  const refusal = refusalOf(() => local.list.trim() && (read = readCast(local.list)));
  const rows = planCast(state, read.rows);
  return { refusal, ignored: read.ignored, rows, good: rows.filter(({ recruit }) => recruit) };
}

function recruitView({ points, archetype, type, ...rest }: Recruit, cells: Cells) {
  const total = sum(Object.values(points));
  return {
    ...rest,
    rival: type === "rival",
    archetype: archetype?.name,
    points: ATTRIBUTES.map((attribute) => ({ value: points[attribute], isBlank: !cells[attribute] })),
    budget: total !== POINT_BUDGET && t("EA.Cast.Budget", { total, budget: POINT_BUDGET }),
  };
}

function view(context: Ctx) {
  const { state, user } = context;
  if (!user.isHost) refuse("EA.Refusal.HostOnly");
  const { refusal, ignored, rows, good } = planFor(context);
  const known = teamsOf(state).map(({ name }) => name);
  const teams = [...new Set(good.map(({ recruit }) => recruit?.team ?? ""))].filter((it) => it && !known.includes(it));
  const [count, left] = [good.length, rows.length - good.length];
  return {
    example: `${HEADER_ROW}\n${t("EA.Cast.Example")}`,
    canExport: contestantsOf(state).length > 0,
    refusal: refusal && say(refusal),
    ignored: ignored.length > 0 && t("EA.Cast.Ignored", { columns: listed(ignored) }),
    teams: teams.length > 0 && t("EA.Cast.NewTeams", { count: teams.length, teams: listed(teams) }),
    problems: rows.flatMap(({ row, problem, cells: { name } }) =>
      problem ? t(name ? "EA.Cast.BadNamedRow" : "EA.Cast.BadRow", { row, name, cause: say(problem) }) : [],
    ),
    recruits: good.flatMap(({ recruit, cells }) => (recruit ? recruitView(recruit, cells) : [])),
    confirm: t(count ? (left ? "EA.Cast.ImportSome" : "EA.Cast.ImportAll") : "EA.Cast.Import", { count, left }),
  };
}

async function confirm(context: Ctx): Promise<void> {
  const { rows, good } = planFor(context);
  if (!(await give(context.table, { type: "importCast", rows: good.map(({ cells }) => cells) })).ok) return;
  notify("info", t("EA.Log.ImportCast", { count: good.length }));
  // Rows that were left out stay in the box, to be put right.
  if (good.length === rows.length) await context.app.close();
}

async function load({ app, local }: Ctx, input: HTMLInputElement): Promise<void> {
  const file = input.files?.[0];
  input.value = "";
  if (!file) return;
  const refusal = refusalOf(() => assertSize(file.size));
  if (refusal) return notify("warn", say(refusal));
  local.list = await foundry.utils.readTextFromFile(file);
  await app.render();
}

const screen: Screen<Ctx["local"]> = {
  game: arc,
  help: () => "contestants",
  parts: { cast: { template: "systems/elimination-arc/templates/cast-import/screen.hbs", view } },
  actions: {
    confirm,
    pick: ({ app }) => app.element.querySelector<HTMLElement>("[type=file]")?.click(),
    download: ({ state }) => foundry.utils.saveDataToFile(writeCast(state), "text/csv", "cast.csv"),
  },
  onOpen(context) {
    context().app.element.addEventListener("change", ({ target }) => {
      const input = target as HTMLInputElement;
      if (input.type === "file") inBackground(load(context(), input));
    });
  },
};

const FRAME = { id: "cast-import", title: "EA.Cast.Title", icon: "fa-file-import", width: 760, height: 640 };

export const openCastImport = () =>
  openApplication("ea-cast-import")?.render({ force: true }) ?? openWindow(screen, FRAME, { list: "" });
