/** Finds the table in a CSV file or a pasted range. What the cells mean is up to `planCast`. */
import Papa from "papaparse";
import { unguard } from "../csv";
import { refuse, text, type Text } from "../engine/text";
import { cellsFrom, COLUMNS, fold, HEADERS, MAX_ROWS, tidy, type Cells, type Column } from "./columns";

const MAX_SIZE = 1_000_000;
/** The tab comes first, so that in a pasted column of names a comma is part of the name. */
const SEPARATORS = ["\t", ",", ";", "|"];
/** The header is looked for in this many rows that are not empty. */
const TITLE_ROWS = 20;

export interface Row {
  /** Counted as a spreadsheet does. */
  row: number;
  cells: Cells;
  problem?: Text;
}

const letters = (header: string) => fold(header).replace(/[^\p{L}\p{N}]/gu, "");
const KNOWN = new Map(COLUMNS.flatMap((column) => HEADERS[column].map((each) => [letters(each), column] as const)));
const columnCalled = (header: string): Column | undefined => KNOWN.get(letters(header));

const headerScore = (cells: string[]): number =>
  cells.some((cell) => columnCalled(cell) === "name") ? cells.filter(columnCalled).length : 0;

function split(source: string, delimiter: string) {
  // People type a space after a separator, and Papa would then take the quotes for text.
  const padded = new RegExp(`(^|[${delimiter}]) *("[^"]*(?:""[^"]*)*") *(?=[${delimiter}]|$)`, "gm");
  const { data, errors } = Papa.parse<string[]>(source.replace(padded, "$1$2"), { delimiter, newline: "\n" });
  const rows = data.flatMap((cells, at) => (cells.some(tidy) ? { row: at + 1, cells } : []));
  const scores = rows.slice(0, TITLE_ROWS).map(({ cells }) => headerScore(cells));
  const score = Math.max(0, ...scores);
  const table = rows.slice(scores.indexOf(score));
  return { score, width: table[0]?.cells.length ?? 0, rows: table, errors };
}

export function assertSize(size: number): void {
  if (size > MAX_SIZE) refuse("EA.Refusal.Cast.TooBig", { max: MAX_ROWS });
}

/** `ignored` names the columns that hold something and are not part of the format. */
export function readCast(given: string): { rows: Row[]; ignored: string[] } {
  assertSize(given.length);
  if (given.includes("\uFFFD") || given.includes("\0")) refuse("EA.Refusal.Cast.NotText");
  // A list that was copied from a chat may still have its code fence.
  const source = given.replace(/\r\n?/g, "\n").replace(/^\uFEFF|^```\w*$/gm, "");
  // The separator is the one that gives the best header. Counting separators would be misled by a title or by goals.
  // "Name," is as good a header whole as split, and there the comma is a separator.
  const best = SEPARATORS.map((each) => split(source, each)).reduce((a, b) =>
    (b.score - a.score || b.width - a.width) > 0 ? b : a,
  );
  const [header, ...below] = best.rows;
  if (!best.score || !header) refuse("EA.Refusal.Cast.NoHeader");
  const [error] = best.errors;
  if (error) refuse("EA.Refusal.Cast.Quotes", { row: (error.row ?? 0) + 1 });

  const titles = header.cells.map(tidy);
  const columns = titles.map(columnCalled);
  const twice = titles.filter((_, at) => columns[at] && columns.filter((each) => each === columns[at]).length > 1);
  if (twice.length) refuse("EA.Refusal.Cast.TwoColumns", { columns: twice });

  const isHeaderAgain = (cells: string[]) => titles.every((title, at) => fold(title) === fold(cells[at] ?? ""));
  const body = below.filter(({ cells }) => !isHeaderAgain(cells));
  if (body.length > MAX_ROWS) refuse("EA.Refusal.Cast.TooMany", { count: body.length, max: MAX_ROWS });
  if (!body.length) refuse("EA.Refusal.Cast.NoRows");

  const first = titles.findIndex(Boolean);
  return {
    ignored: titles.filter((title, at) => title && !columns[at] && body.some(({ cells }) => tidy(cells[at] ?? ""))),
    rows: body.map(({ row, cells }) => {
      // What stands left of the table is a margin, such as row numbers.
      const stray = cells.map(tidy).find((cell, at) => cell && at > first && !titles[at]);
      return {
        row,
        cells: cellsFrom((column) => unguard(tidy(cells[columns.indexOf(column)] ?? ""))),
        ...(stray && { problem: text("EA.Refusal.Cast.Stray", { cell: stray }) }),
      };
    }),
  };
}
