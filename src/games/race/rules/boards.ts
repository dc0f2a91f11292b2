import { Tile, type Board } from '../../common/board/board';
import { bounceAtExit, type BoardGame } from '../../common/board/moves';
import { scatter, type ItemCounts } from '../../common/board/scatter';
import { SeededDice, type Dice } from '../../../engine/dice';
import type { Difficulty } from './difficulty';

export const RACE_BOARD: BoardGame = {
  label: 'Race',
  forward: bounceAtExit,
  foreign: Tile.monster,
  foreignName: 'monsters',
};

export const RACE_ITEMS: Readonly<Record<Difficulty, ItemCounts>> = {
  beginner: { life: 10, poison: 8, trap: 10, ladder: 22, monstersPerRow: 0 },
  intermediate: { life: 8, poison: 12, trap: 16, ladder: 18, monstersPerRow: 0 },
  advanced: { life: 6, poison: 15, trap: 22, ladder: 14, monstersPerRow: 0 },
};

export function randomRaceBoard(difficulty: Difficulty, dice: Dice): Board {
  return scatter(RACE_ITEMS[difficulty], bounceAtExit, dice);
}

/** The board that a seed gives at a difficulty, or one from a file. */
export function raceCourse(
  course: Difficulty | Board,
  seed: string,
): { board: Board; difficulty: Difficulty | null } {
  if (typeof course !== 'string') return { board: course, difficulty: null };
  return { board: randomRaceBoard(course, new SeededDice(seed, 'board')), difficulty: course };
}
