import { CELLS, tileAt, type Board } from '../games/board/board';
import { carried, isCarrier, MAX_CARRY, type Forward } from '../games/board/moves';

/**
 * Where a token comes to rest after landing on a trap or ladder. The entries for a cell run from
 * `starts[cell]` up to `starts[cell + 1]`, in path order; any other kind of cell has none.
 */
export interface Chains {
  readonly starts: Int32Array;
  readonly rests: Int16Array;
  readonly chances: Float64Array;
}

/** Where one carrier leads. The chances are zero outside `first` to `last`. */
interface Outlet {
  readonly cell: number;
  readonly chances: Float64Array;
  first: number;
  last: number;
}

function singleCarries(board: Board, forward: Forward): Outlet[] {
  const carriers: number[] = [];
  for (let cell = 0; cell < CELLS; cell++) if (isCarrier(tileAt(board, cell))) carriers.push(cell);
  const table = new Float64Array(carriers.length * CELLS);
  return carriers.map((cell, index) => {
    const chances = table.subarray(index * CELLS, (index + 1) * CELLS);
    for (let by = 1; by <= MAX_CARRY; by++) chances[carried(board, cell, by, forward)]! += 1 / MAX_CARRY;
    return {
      cell,
      chances,
      first: Math.max(0, cell - MAX_CARRY),
      last: Math.min(CELLS - 1, cell + MAX_CARRY),
    };
  });
}

/** Divides by the sum of the ways out, which stays precise where 1 minus the way back would round to 0. */
function removeLoop({ cell, chances, first, last }: Outlet): void {
  chances[cell] = 0;
  let leaving = 0;
  for (let to = first; to <= last; to++) leaving += chances[to]!;
  if (leaving > 0) for (let to = first; to <= last; to++) chances[to]! /= leaving;
}

function bypass(outlet: Outlet, via: Outlet): void {
  const share = outlet.chances[via.cell]!;
  outlet.chances[via.cell] = 0;
  for (let to = via.first; to <= via.last; to++) outlet.chances[to]! += share * via.chances[to]!;
  outlet.first = Math.min(outlet.first, via.first);
  outlet.last = Math.max(outlet.last, via.last);
}

function packed(outlets: readonly Outlet[]): Chains {
  const starts = new Int32Array(CELLS + 1);
  const rests: number[] = [];
  const chances: number[] = [];
  for (const outlet of outlets) {
    for (let to = outlet.first; to <= outlet.last; to++) {
      if (outlet.chances[to] === 0) continue;
      rests.push(to);
      chances.push(outlet.chances[to]!);
    }
    starts.fill(rests.length, outlet.cell + 1);
  }
  return { starts, rests: new Int16Array(rests), chances: new Float64Array(chances) };
}

/** Eliminates the carriers one by one, so a chain that loops for ever so long costs no more than another. */
export function solveChains(board: Board, forward: Forward): Chains {
  const outlets = singleCarries(board, forward);
  for (const via of outlets) {
    removeLoop(via);
    for (const outlet of outlets) if (outlet.chances[via.cell]! > 0) bypass(outlet, via);
  }
  return packed(outlets);
}
