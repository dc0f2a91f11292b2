import type { RoundRules } from '../../engine/round';
import { EXIT_CELL } from '../common/board/board';
import { computer } from './computer';
import { newQuest } from './new-game';
import type { QuestTypes } from './schema';
import { reviewQuest } from './solver/review';
import { expectedTotal } from './solver/solution';

/** So that noise in the last digits never decides a tie. */
function rounded(value: number): number {
  return Number(value.toFixed(6));
}

export const round: RoundRules<QuestTypes> = {
  word: 'quest',
  title: 'Quest',
  about:
    'Everyone has the same board and dice. Pick one die a turn, and beat the Queen. The best choices win, however long the way: luck does not count.',
  levels: [],
  minutes: 10,
  shared: false,
  computer,
  debrief: async () => (await import('./debrief')).debrief,
  newGame: ([player]) => newQuest(player?.name ?? ''),
  topFigure: EXIT_CELL,
  headings: (over) => (over ? ['Cost', 'Turns', 'Cell'] : ['Cell']),

  result({ position, solution, seed, choices }, over) {
    const { cell, turns, phase } = position;
    const finished = phase === 'over';
    if (!over || !solution) return { score: null, order: [finished ? 0 : 1, -cell], cells: [String(cell)] };
    if (!finished) {
      const turnsLeft = rounded(expectedTotal(solution, position) - turns);
      return { score: null, order: [1, turnsLeft], cells: ['-', turns, cell].map(String) };
    }
    const cost = rounded(reviewQuest(solution, seed, choices).cost);
    return { score: cost, order: [0, cost, turns], cells: [cost.toFixed(2), turns, cell].map(String) };
  },
};
