import { CELLS, Tile, tileAt, type Board } from './board';
import { carried, MAX_CARRY, type Forward } from './moves';

/** Where the trap or ladder on `cell` leads: `chances[i]` is the chance of the cell `first + i`. */
export interface CarryChances {
  readonly cell: number;
  readonly first: number;
  readonly chances: Float64Array;
}

/** In path order. */
export function cellsWith(board: Board, tile: Tile): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < CELLS; cell++) if (tileAt(board, cell) === tile) cells.push(cell);
  return cells;
}

function singleCarry(board: Board, cell: number, forward: Forward): Float64Array {
  const chances = new Float64Array(CELLS);
  for (let by = 1; by <= MAX_CARRY; by++) chances[carried(board, cell, by, forward)]! += 1 / MAX_CARRY;
  return chances;
}

function substitute(chances: Float64Array, via: CarryChances): void {
  const share = chances[via.cell]!;
  chances[via.cell] = 0;
  for (let at = 0; at < via.chances.length; at++) chances[via.first + at]! += share * via.chances[at]!;
}

/** Removes the chance of returning to `cell`. Divides by the sum of the rest, as `1 - p` can round to 0. */
function withoutLoop(cell: number, chances: Float64Array): CarryChances {
  chances[cell] = 0;
  let first = 0;
  let last = CELLS - 1;
  while (first < last && chances[first] === 0) first++;
  while (first < last && chances[last] === 0) last--;
  const ways = chances.slice(first, last + 1);
  let leaving = 0;
  for (let at = 0; at < ways.length; at++) leaving += ways[at]!;
  if (leaving > 0) for (let at = 0; at < ways.length; at++) ways[at]! /= leaving;
  return { cell, first, chances: ways };
}

/**
 * Where each trap and ladder leads, ordered so that each leads only to ordinary cells or to later entries.
 * One pass over the list therefore follows every chain to its end, even a chain that loops.
 */
export function solveChains(board: Board, forward: Forward): CarryChances[] {
  const carries: CarryChances[] = [];
  // Taking ladders forwards and traps backwards keeps each `chances` array short.
  for (const cell of [...cellsWith(board, Tile.ladder), ...cellsWith(board, Tile.trap).reverse()]) {
    const chances = singleCarry(board, cell, forward);
    for (const earlier of carries) if (chances[earlier.cell]! > 0) substitute(chances, earlier);
    carries.push(withoutLoop(cell, chances));
  }
  return carries;
}
