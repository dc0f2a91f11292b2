import path from 'node:path';
import type { Plan, Puzzle, SolvedPuzzle } from '../../../src/games/common/puzzle/rules/puzzle';
import { solvePuzzle } from '../../../src/games/common/puzzle/solver/solve';
import { ROOT } from '../../support/scratch';

export const folderOf = (name: string) => path.join(ROOT, '__tests__', 'fixtures', name);
export const BEGINNER_FOLDER = folderOf('gauntlet-beginner');

export const solved = (puzzle: Puzzle) => solvePuzzle(puzzle) as SolvedPuzzle;

/** The puzzle in `BEGINNER_FOLDER`, whose best plan is 4 5 1. */
export const BEGINNER = solved({
  hero: { name: 'Alice', hp: 44, atk: 7, def: 3, med: 0 },
  boss: { name: 'Jabberwock', hp: 32, atk: 13, def: 6 },
  guards: [
    { name: 'Dormouse', hp: 38, atk: 8, def: 3, prize: 'medicine' },
    { name: 'March Hare', hp: 8, atk: 8, def: 1, prize: 'shield' },
    { name: 'Card Soldier', hp: 10, atk: 7, def: 4, prize: 'shield' },
    { name: 'Mock Turtle', hp: 19, atk: 5, def: 1, prize: 'sword' },
    { name: 'Gryphon', hp: 13, atk: 14, def: 3, prize: 'sword' },
  ],
  limit: 3,
});

/** That puzzle as if it had been dealt, so that it is ranked. */
export const rankedBeginner = (player = 'Alice') => ({
  game: 'gauntlet',
  setup: () => ({ puzzle: BEGINNER, mostTries: 5, opening: null, player, level: 'beginner', day: null }),
});

export function everyPlan({ guards, limit }: Puzzle, start: Plan = []): Plan[] {
  const next = start.length < limit ? guards.map((_, index) => index + 1) : [];
  const longer = next.filter((guard) => !start.includes(guard)).map((guard) => [...start, guard]);
  return [start, ...longer.flatMap((plan) => everyPlan({ guards, limit } as Puzzle, plan))];
}
