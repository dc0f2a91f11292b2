import type { Measure } from '../../engine/history/definition';
import type { Plot } from '../../screen/widgets/chart';
import { mean, type Mark } from './summary';
import { figure } from './wording';

/** How many games each point stands for, so that a long record is a line and not a scribble. */
export function gamesPerPoint(games: number, columns: number): number {
  return Math.ceil(games / Math.max(2, columns >> 1));
}

/** Full groups are counted back from the latest. */
function meansOf(marks: readonly Mark[], perPoint: number): number[] {
  const values: number[] = [];
  for (let end = marks.length; end > 0; end -= perPoint)
    values.unshift(mean(marks.slice(Math.max(0, end - perPoint), end)) ?? 0);
  return values;
}

/** The measure from the first game to the latest. */
export function plotOf(marks: readonly Mark[], measure: Measure, perPoint: number): Plot {
  const values = meansOf(marks, perPoint);
  const lower = marks.flatMap(({ date, lower: value }) => (value === undefined ? [] : { date, value }));
  // Even ends keep the middle label exact. The axis starts at 0, unless that would flatten the line.
  const top = measure.most ?? Math.max(2, 2 * Math.ceil(Math.max(...values) / 2));
  const least = Math.min(top - 2, 2 * Math.floor(Math.min(...values) / 2));
  const bottom = measure.most === undefined && least > top / 2 ? least : 0;
  const [from, to] = [marks[0], marks.at(-1)].map((mark) => mark?.date.slice(0, 10));
  const label = (value: number): string => figure(value, { ...measure, decimals: 0 });
  const line = (means: number[]): Plot['points'] =>
    means.map((value, index) => [index / Math.max(1, means.length - 1), (value - bottom) / (top - bottom)]);
  return {
    points: line(values),
    secondLine: line(meansOf(lower, perPoint)),
    levels: [label(bottom), label((bottom + top) / 2), label(top)],
    lastLabel: from === to ? `${to}` : `${from} to ${to}`,
  };
}
