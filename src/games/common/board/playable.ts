import { CELLS, EXIT_CELL, tileAt, type Board } from './board';
import { carried, DIE_SIDES, isCarrier, MAX_CARRY, type Forward } from './moves';

function upTo(last: number): number[] {
  return Array.from({ length: last }, (_, index) => index + 1);
}

function reachable(starts: readonly number[], next: (cell: number) => readonly number[]): Set<number> {
  const seen = new Set(starts);
  for (const cell of seen) for (const onward of next(cell)) seen.add(onward);
  return seen;
}

/** A throw can step over any shorter run of traps and ladders, and a carry can leave it. */
function hasWall(board: Board): boolean {
  for (let cell = 0, run = 0; cell < CELLS; cell++) {
    run = isCarrier(tileAt(board, cell)) ? run + 1 : 0;
    if (run === DIE_SIDES) return true;
  }
  return false;
}

/**
 * The cells that wall a token in, in path order; none when the exit can be reached from every cell that can
 * be reached from the entrance.
 */
export function blockingCells(board: Board, forward: Forward): number[] {
  if (!hasWall(board)) return [];
  const pips = upTo(DIE_SIDES);
  const carries = upTo(MAX_CARRY);
  const sources = Array.from({ length: CELLS }, (): number[] => []);
  const visited = reachable([0], (cell) => {
    if (cell === EXIT_CELL) return [];
    const onward = isCarrier(tileAt(board, cell))
      ? carries.map((by) => carried(board, cell, by, forward))
      : pips.map((die) => forward(cell, die));
    for (const target of onward) sources[target]?.push(cell);
    return onward;
  });
  const leadToExit = reachable([EXIT_CELL], (cell) => sources[cell] ?? []);
  const stuck = [...visited].filter((cell) => !leadToExit.has(cell)).sort((a, b) => a - b);
  const lastRest = stuck.findLastIndex((cell) => !isCarrier(tileAt(board, cell)));
  return stuck.slice(lastRest + 1);
}
