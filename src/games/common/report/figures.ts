import { grouped } from '../../../text/format';
import type { Observed } from '../solver/margins';

export type Figure = Observed | readonly Observed[];

/** The values or the margins of the figures, under the figures' own names, as JSON output has them. */
export function figureFields<Figures extends Record<keyof Figures, Figure>>(
  figures: Figures,
  part: keyof Observed,
): Record<string, number | number[]> {
  return Object.fromEntries(
    Object.entries<Figure>(figures).map(([name, figure]) => [
      name,
      'value' in figure ? figure[part] : figure.map((each) => each[part]),
    ]),
  );
}

export function widestMargin(figures: readonly Observed[]): number {
  return figures.reduce((widest, { margin }) => Math.max(widest, margin), 0);
}

/** A solved figure, in the form of an observed one. */
export function solved(value: number): Observed {
  return { value, margin: 0 };
}

/** A number of turns, with a decimal while that says something. */
export function turnsText(turns: number): string {
  if (turns >= 1e12) return turns.toExponential(2);
  return turns < 1000 ? turns.toFixed(1) : grouped(Math.round(turns));
}
