import type { Board } from '../../common/board/board';
import { questStart } from '../rules';
import { evaluatePolicy } from './policy';
import type { QuestSolution } from './solution';
import { ITEM_COUNTS, inventoryOf, INVENTORIES, stateIndex, type Inventory } from './indexes';
import { ExpectedTurns } from './expected-turns';

const TOLERANCE = 1e-8;
const ROUNDING = 1e-14;
const MAX_SWEEPS = 150;
const MAX_POLICIES = 12;

/** Quick on ordinary boards, but slow on boards that take many turns. Returns whether it converged. */
function iterateValues(values: ExpectedTurns, gear: Inventory): boolean {
  for (let sweeps = 0; sweeps < MAX_SWEEPS; sweeps++) if (values.sweep(gear) <= TOLERANCE) return true;
  return false;
}

/** Each round costs more than a sweep, but a few are enough, even on boards with long rows of traps. */
function iteratePolicies(values: ExpectedTurns, gear: Inventory): void {
  for (let policies = 0; policies < MAX_POLICIES; policies++) {
    evaluatePolicy(values, gear);
    if (values.sweep(gear) <= TOLERANCE + ROUNDING * values.beforeThrow[stateIndex(gear, 0)]!) return;
  }
}

/** The values of the gear solved just before are a good first guess. */
function guessFromPrevious({ beforeThrow, onLanding }: ExpectedTurns, gear: Inventory): void {
  const start = stateIndex(gear, 0);
  const size = stateIndex(ITEM_COUNTS, 0);
  for (const table of [beforeThrow, onLanding]) table.copyWithin(start, start + size, start + 2 * size);
}

/** Gear is never lost, so it is solved from the most to the least. The board must be playable. */
export function solveQuest(board: Board): QuestSolution {
  const values = new ExpectedTurns(board);
  let converged = true;
  for (let gear = INVENTORIES - ITEM_COUNTS; gear >= 0; gear -= ITEM_COUNTS) {
    guessFromPrevious(values, gear);
    converged &&= iterateValues(values, gear);
    if (!converged) iteratePolicies(values, gear);
  }
  const { beforeThrow, onLanding, fights } = values;
  const start = questStart();
  const par = beforeThrow[stateIndex(inventoryOf(start), start.cell)]!;
  return { board, par, beforeThrow, onLanding, winChances: fights.wins };
}
