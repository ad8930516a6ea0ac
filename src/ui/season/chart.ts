/** Sentiment by episode. Each line has its own marker, dashes and name, so none is told by colour alone. */
import { scaleLinear, scalePoint } from "d3-scale";
import { line, symbol, symbolsFill } from "d3-shape";
import type { Career } from "../../rules/season/history";
import type { Appearance } from "../../rules/season/summary";
import { score } from "../ceremony/stage";

const BOX = { width: 720, height: 300, left: 40, right: 600, top: 14, bottom: 272 };
const DASHES = ["none", "7 4", "2 4", "10 3 2 3"];
const COLOURS = 6;
const LABEL_HEIGHT = 15;
const LONGEST_LABEL = 14;

/** The look of the nth line. The three cycles differ in length, so no two in a cast look alike. */
export const styleOf = (at: number) => ({
  colour: at % COLOURS,
  dashes: DASHES[at % DASHES.length],
  marker: symbol(symbolsFill[at % symbolsFill.length], 60)(),
});

const shortened = (name: string) => (name.length > LONGEST_LABEL ? `${name.slice(0, LONGEST_LABEL - 1)}…` : name);

/** Moves labels apart, downwards, then back up from the bottom edge. */
function spread(labels: { y: number }[]): void {
  const sorted = labels.toSorted((a, b) => a.y - b.y);
  sorted.reduce((above, label) => (label.y = Math.max(label.y, above + LABEL_HEIGHT)), -Infinity);
  sorted.reduceRight((below, label) => (label.y = Math.min(label.y, below - LABEL_HEIGHT)), BOX.height);
}

export function chartView(episodes: number[], shown: { career: Career; style: ReturnType<typeof styleOf> }[]) {
  const values = shown.flatMap(({ career }) => career.episodes.flatMap((row) => row?.sentiment ?? []));
  const x = scalePoint(episodes.keys(), [BOX.left, BOX.right]).padding(0.3);
  const y = scaleLinear([Math.min(-1, ...values), Math.max(1, ...values)], [BOX.bottom, BOX.top]).nice();
  const path = line<Appearance | undefined>(
    (_, at) => x(at) ?? 0,
    (row) => y(row?.sentiment ?? 0),
  ).defined(Boolean);
  const lines = shown.map(({ career: { latest, episodes: rows }, style }) => ({
    ...style,
    path: path(rows),
    points: rows.flatMap((row, at) => (row ? [{ x: x(at), y: y(row.sentiment) }] : [])),
    label: { text: shortened(latest.name), x: BOX.right + 18, y: y(rows.findLast(Boolean)?.sentiment ?? 0) },
  }));
  spread(lines.map(({ label }) => label));
  const every = Math.ceil(episodes.length / 26);
  return {
    ...BOX,
    lines,
    columns: episodes.flatMap((episode, at) => (at % every ? [] : [{ episode, x: x(at) }])),
    levels: y
      .ticks(6)
      .filter(Number.isInteger)
      .map((value) => ({ text: score(value), y: y(value), zero: !value })),
  };
}
