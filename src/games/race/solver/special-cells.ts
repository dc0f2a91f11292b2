import { CELLS, Tile, tileAt, type Board } from '../../common/board/board';
import { bounceAtExit } from '../../common/board/moves';
import { solveChains, type CarryChances } from '../../common/board/solver';

/** The cells of a Race board that have an effect. `poisons` and `lives` are in path order. */
export interface SpecialCells {
  readonly carries: readonly CarryChances[];
  readonly poisons: Int16Array;
  /** Empty on a board without poison, where lives cannot matter. */
  readonly lives: Int16Array;
}

function cellsWith(board: Board, tile: Tile): Int16Array {
  const cells: number[] = [];
  for (let cell = 0; cell < CELLS; cell++) if (tileAt(board, cell) === tile) cells.push(cell);
  return new Int16Array(cells);
}

export function specialCellsOf(board: Board): SpecialCells {
  const poisons = cellsWith(board, Tile.poison);
  const lives = poisons.length > 0 ? cellsWith(board, Tile.life) : new Int16Array();
  return { carries: solveChains(board, bounceAtExit), poisons, lives };
}
