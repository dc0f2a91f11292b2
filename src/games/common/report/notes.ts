import { count } from '../../../text/format';

export const EXACT_NOTE = 'Exact odds.';

export function sampleNote(games: number): string {
  return `${count(games, 'simulated game')}; each ± is a 95% margin.`;
}

/** The body of a report that the solver had to leave to the simulator. */
export function estimateLines(games: number, figures: () => string[]): string[] {
  if (games === 0)
    return ['No estimate: too big to solve exactly, and not one simulated game ended in time.'];
  return ['An estimate: this is too big to solve exactly.', sampleNote(games), '', ...figures()];
}
