/** CSV in which users' text stays text. */
import Papa from "papaparse";

/** Papa's own pattern misses a formula that holds a line break. Apostrophes count, so that `unguard` is exact. */
const FORMULA = /^'*[=+\-@\t\r]/;

/** The byte order mark tells Excel that this is UTF-8. */
export const toCsv = (fields: string[], data: unknown[][]): string =>
  `\uFEFF${Papa.unparse({ fields, data }, { escapeFormulae: FORMULA })}`;

/** Takes off the apostrophe that keeps a spreadsheet from reading a cell as a formula. */
export const unguard = (cell: string): string => (cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell);
