import type { Dice } from '../../../engine/dice';
import { boardAlong, CELLS, COLUMNS, EXIT_CELL, ROWS, Tile, type Board } from './board';
import type { Forward } from './moves';
import { blockingCells } from './playable';

export interface ItemCounts {
  readonly life: number;
  readonly poison: number;
  readonly trap: number;
  readonly ladder: number;
  readonly monstersPerRow: number;
}

const DANGER_CELLS = 5 * COLUMNS;

/** A random playable board. */
export function scatter(counts: ItemCounts, forward: Forward, dice: Dice): Board {
  const path = new Array<Tile>(CELLS).fill(Tile.path);
  path[0] = Tile.entrance;
  path[EXIT_CELL] = Tile.exit;
  const place = (tile: Tile, howMany: number, draw: () => number): void => {
    for (let placed = 0; placed < howMany;) {
      const cell = draw();
      if (path[cell] !== Tile.path) continue;
      path[cell] = tile;
      placed++;
    }
  };
  const anyCell = (): number => dice.roll(CELLS) - 1;
  for (let row = 0; row < ROWS; row++) {
    place(Tile.monster, counts.monstersPerRow, () => row * COLUMNS + dice.roll(COLUMNS) - 1);
  }
  place(Tile.trap, counts.trap, () => {
    // Each cell of the last five rows holds two tickets.
    const ticket = dice.roll(CELLS + DANGER_CELLS) - 1;
    return ticket < CELLS ? ticket : ticket - DANGER_CELLS;
  });
  place(Tile.ladder, counts.ladder, anyCell);
  place(Tile.life, counts.life, anyCell);
  place(Tile.poison, counts.poison, anyCell);
  const board = boardAlong(path);
  return blockingCells(board, forward).length === 0 ? board : scatter(counts, forward, dice);
}
