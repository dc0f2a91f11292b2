import type { Enemy, Stats } from '../../../input/stats';
import { EXIT_CELL, rowOf, Tile, tileAt, type Board } from '../../common/board/board';
import { backward, stopAtExit, type BoardGame } from '../../common/board/moves';
import { scatter, type ItemCounts } from '../../common/board/scatter';
import type { Dice } from '../../../engine/dice';

export const QUEST_BOARD: BoardGame = {
  label: 'Quest',
  forward: stopAtExit,
  foreign: Tile.poison,
  foreignName: 'poison',
};

export const QUEST_HERO: Stats = { hp: 20, atk: 6, def: 3 };

/** The most swords, shields or medicines that the hero carries. */
export const MAX_CARRIED = 3;

export const ROWS_PER_MONSTER = 3;
export const MONSTERS: readonly Enemy[] = [
  { name: 'Frog Footman', hp: 12, atk: 6, def: 2 },
  { name: 'Mock Turtle', hp: 16, atk: 8, def: 3 },
  { name: 'Gryphon', hp: 22, atk: 9, def: 5 },
  { name: 'Jubjub Bird', hp: 28, atk: 11, def: 6 },
  { name: 'Executioner', hp: 34, atk: 13, def: 7 },
];
export const QUEEN: Enemy = { name: 'Queen of Hearts', hp: 50, atk: 15, def: 8 };

const QUEST_ITEMS: ItemCounts = { life: 8, poison: 0, trap: 18, ladder: 17, monstersPerRow: 1 };

export function randomQuestBoard(dice: Dice): Board {
  return scatter(QUEST_ITEMS, stopAtExit, dice);
}

export function monsterInRow(row: number): Enemy | undefined {
  return MONSTERS[Math.floor(row / ROWS_PER_MONSTER)];
}

/** Who fights a hero that comes to rest on the cell. */
export function foeAt(board: Board, cell: number): Enemy | undefined {
  if (cell === EXIT_CELL) return QUEEN;
  return tileAt(board, cell) === Tile.monster ? monsterInRow(rowOf(cell)) : undefined;
}

/** Where a fight lost on the cell leaves the hero. */
export function retreatFrom(cell: number): number {
  return backward(cell, cell === EXIT_CELL ? 20 : 10);
}
