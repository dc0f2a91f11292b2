import { CELLS, Tile, tileAt, type Board } from '../../common/board/board';
import { bounceAtExit } from '../../common/board/moves';
import { solveChains, type Outlet } from '../../common/board/solver';

/** A Race board as the solver reads it. The lists of cells are in path order. */
export interface Course {
  readonly outlets: readonly Outlet[];
  readonly poisons: Int16Array;
  /** Empty on a board without poison, where lives cannot matter. */
  readonly lives: Int16Array;
}

function cellsWith(board: Board, tile: Tile): Int16Array {
  const cells: number[] = [];
  for (let cell = 0; cell < CELLS; cell++) if (tileAt(board, cell) === tile) cells.push(cell);
  return new Int16Array(cells);
}

export function courseOf(board: Board): Course {
  const poisons = cellsWith(board, Tile.poison);
  const lives = poisons.length > 0 ? cellsWith(board, Tile.life) : new Int16Array();
  return { outlets: solveChains(board, bounceAtExit), poisons, lives };
}
