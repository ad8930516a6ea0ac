/** The format of a cast list. Its headers are the same in every language, so a list works at any table. */
export const MAX_ROWS = 500;

/** The header that an export writes, then others that are understood. */
export const HEADERS = {
  name: ["Name", "Contestant", "Contestant name", "Character", "Character name"],
  team: ["Team", "Team name", "Tribe"],
  physical: ["Physical", "Phys", "Physical points"],
  mental: ["Mental", "Ment", "Mental points"],
  social: ["Social", "Soc", "Social points"],
  archetype: ["Archetype"],
  goal: ["Goal"],
  type: ["Type"],
} as const;

export type Column = keyof typeof HEADERS;
export const COLUMNS = Object.keys(HEADERS) as Column[];

/** One contestant, as text. */
export type Cells = Record<Column, string>;

export const cellsFrom = <T>(cell: (column: Column) => T) =>
  Object.fromEntries(COLUMNS.map((column) => [column, cell(column)])) as Record<Column, T>;

/** Without stray spaces, line breaks and the invisible marks that come along with pasted text. */
export const tidy = (cell: string): string =>
  cell
    .normalize()
    .replace(/[\u200B\u200E\u200F\u2060]/g, "")
    .replace(/\s+/g, " ")
    .trim();

/** Two names with one fold are the same name. */
export const fold = (name: string): string => tidy(name).normalize("NFKC").replace(/[‘’]/g, "'").toLowerCase();
