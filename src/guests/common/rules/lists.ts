/** The whole numbers between these two, both included. */
export const range = (from: number, to: number): number[] =>
  Array.from({ length: to - from + 1 }, (_, at) => from + at);

export const byName = (a: { name: string }, b: { name: string }): number => a.name.localeCompare(b.name);
