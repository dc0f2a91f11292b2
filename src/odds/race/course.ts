import { CELLS, Tile, tileAt, type Board } from '../../games/board/board';
import { bounceAtExit, isCarrier } from '../../games/board/moves';
import { solveChains, type Chains } from '../chains';

/** A Race board as the solver reads it. The lists of cells are in path order. */
export interface Course {
  readonly chains: Chains;
  readonly carriers: Int16Array;
  readonly poisons: Int16Array;
  /** Empty on a board without poison, where lives cannot matter. */
  readonly lives: Int16Array;
}

export function courseOf(board: Board): Course {
  const cellsWith = (matches: (tile: Tile) => boolean): Int16Array => {
    const cells: number[] = [];
    for (let cell = 0; cell < CELLS; cell++) if (matches(tileAt(board, cell))) cells.push(cell);
    return new Int16Array(cells);
  };
  const poisons = cellsWith((tile) => tile === Tile.poison);
  return {
    chains: solveChains(board, bounceAtExit),
    carriers: cellsWith(isCarrier),
    poisons,
    lives: cellsWith((tile) => tile === Tile.life && poisons.length > 0),
  };
}
