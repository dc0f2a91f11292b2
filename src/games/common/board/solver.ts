import { CELLS, Tile, tileAt, type Board } from './board';
import { carried, MAX_CARRY, type Forward } from './moves';

/** Where the trap or ladder on `cell` leads: `chances[0]` is for the cell `first`, and so on along the path. */
export interface Outlet {
  readonly cell: number;
  readonly first: number;
  readonly chances: Float64Array;
}

function singleCarry(board: Board, cell: number, forward: Forward): Float64Array {
  const chances = new Float64Array(CELLS);
  for (let by = 1; by <= MAX_CARRY; by++) chances[carried(board, cell, by, forward)]! += 1 / MAX_CARRY;
  return chances;
}

function bypass(chances: Float64Array, via: Outlet): void {
  const share = chances[via.cell]!;
  chances[via.cell] = 0;
  for (let at = 0; at < via.chances.length; at++) chances[via.first + at]! += share * via.chances[at]!;
}

/** Divides by the sum of the ways out, which stays precise where 1 minus the way back would round to 0. */
function withoutLoop(cell: number, chances: Float64Array): Outlet {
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
 * The board's traps and ladders, in an order in which each leads only to cells of rest and to later ones. So
 * one pass follows every chain to its end, however long it may loop in play.
 */
export function solveChains(board: Board, forward: Forward): Outlet[] {
  const path = Array.from({ length: CELLS }, (_, cell) => cell);
  const cellsWith = (tile: Tile): number[] => path.filter((cell) => tileAt(board, cell) === tile);
  const outlets: Outlet[] = [];
  // Each kind is taken in the direction in which it carries, which keeps the outlets narrow.
  for (const cell of [...cellsWith(Tile.ladder), ...cellsWith(Tile.trap).reverse()]) {
    const chances = singleCarry(board, cell, forward);
    for (const earlier of outlets) if (chances[earlier.cell]! > 0) bypass(chances, earlier);
    outlets.push(withoutLoop(cell, chances));
  }
  return outlets;
}
