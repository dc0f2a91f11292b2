import { count, grouped } from '../../../text/format';
import type { Observed } from '../solver/margins';

type Figures = Readonly<Record<string, Observed | readonly Observed[]>>;

/** What `odds` and `simulate` print: the figures as JSON, or else the title and lines. */
export interface Report {
  readonly title: string;
  readonly figures: Figures;
  lines(): string[];
}

/** The values or the margins of the figures, under the figures' own names, as JSON output has them. */
export function figureFields(figures: Figures, part: keyof Observed): object {
  const fields = Object.entries(figures).map(([name, figure]) => [
    name,
    'value' in figure ? figure[part] : figure.map((each) => each[part]),
  ]);
  return Object.fromEntries(fields);
}

export function sampleNote(games: number): string {
  return `${count(games, 'simulated game')}; each ± is a 95% margin.`;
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
