import { grouped, percent } from '../../../text/format';

/** A game length, and how often or how likely it is. */
export type Weighted = readonly [length: number, weight: number];

const MOST_ROWS = 16;
const TALLEST_BAR = 44;
// The first and last rows take in this share of games at either end, so a long tail does not squash the rest.
const TAIL = 0.002;

function quantile(sorted: readonly Weighted[], weight: number): number {
  let seen = 0;
  return sorted.find((entry) => (seen += entry[1]) >= weight)?.[0] ?? 0;
}

/** The narrowest of 1, 2, 4, 10, 20, 50, 100… that fits. A width of 5 would favour one player by turns. */
function rowWidth(shortest: number, longest: number): number {
  for (let scale = 1; ; scale *= 10) {
    const widths = (scale === 1 ? [1, 2, 4] : [1, 2, 5]).map((factor) => factor * scale);
    const fitting = widths.find(
      (width) => Math.floor(longest / width) - Math.floor(shortest / width) < MOST_ROWS,
    );
    if (fitting) return fitting;
  }
}

export function histogram(lengths: Iterable<Weighted>): string[] {
  const sorted = [...lengths].filter((entry) => entry[1] > 0).sort((a, b) => a[0] - b[0]);
  if (sorted.length === 0) return [];
  const total = sorted.reduce((sum, entry) => sum + entry[1], 0);
  const shortest = quantile(sorted, total * TAIL);
  const longest = quantile(sorted, total * (1 - TAIL));
  const width = rowWidth(shortest, longest);
  const first = Math.floor(shortest / width);
  const last = Math.floor(longest / width);
  const weights = new Array<number>(last - first + 1).fill(0);
  for (const [length, weight] of sorted) {
    weights[Math.min(last, Math.max(first, Math.floor(length / width))) - first]! += weight;
  }
  const labels = weights.map((_, row) => {
    const from = (first + row) * width;
    const to = from + width - 1;
    if (first + row === last && sorted.at(-1)![0] > to) return `${grouped(from)} or more`;
    if (row === 0 && sorted[0]![0] < from) return `up to ${grouped(to)}`;
    return width === 1 ? grouped(from) : `${grouped(from)}–${grouped(to)}`;
  });
  const labelColumns = Math.max(...labels.map((label) => label.length));
  const heaviest = Math.max(...weights);
  return weights.map((weight, row) => {
    const column = '█'.repeat(Math.round((weight / heaviest) * TALLEST_BAR));
    return `  ${labels[row]!.padStart(labelColumns)} ${percent(weight / total, 1).padStart(6)} │${column}`;
  });
}
