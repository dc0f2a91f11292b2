import type { Board } from '../../common/board/board';
import { questStart } from '../rules';
import { evaluatePolicy } from './policy';
import type { QuestSolution } from './solution';
import { COUNTS, kitOf, KITS, stateOf, type Kit } from './tables';
import { Values } from './values';

const SETTLED = 1e-8;
const ROUNDING = 1e-14;
const MAX_SWEEPS = 150;
const MAX_POLICIES = 12;

/** Value iteration: quick on ordinary boards, but as slow to settle as a board is to finish. */
function settleBySweeps(values: Values, layer: Kit): boolean {
  for (let sweeps = 0; sweeps < MAX_SWEEPS; sweeps++) if (values.sweep(layer) <= SETTLED) return true;
  return false;
}

/** Policy iteration: each round is dearer, but a few do, even behind walls of traps. */
function settleByPolicies(values: Values, layer: Kit): void {
  for (let policies = 0; policies < MAX_POLICIES; policies++) {
    evaluatePolicy(values, layer);
    if (values.sweep(layer) <= SETTLED + ROUNDING * values.beforeThrow[stateOf(layer, 0)]!) return;
  }
}

/** The layer solved just before is a good first guess. */
function guessFromPrevious({ beforeThrow, onLanding }: Values, layer: Kit): void {
  for (const table of [beforeThrow, onLanding]) {
    table.copyWithin(stateOf(layer, 0), stateOf(layer + COUNTS, 0), stateOf(layer + 2 * COUNTS, 0));
  }
}

/** Swords and shields are never lost, so each layer needs only those above it. The board must be playable. */
export function solveQuest(board: Board): QuestSolution {
  const values = new Values(board);
  let sweepsSettle = true;
  for (let layer = KITS - COUNTS; layer >= 0; layer -= COUNTS) {
    guessFromPrevious(values, layer);
    sweepsSettle &&= settleBySweeps(values, layer);
    if (!sweepsSettle) settleByPolicies(values, layer);
  }
  const { beforeThrow, onLanding, fights } = values;
  const start = questStart();
  const par = beforeThrow[stateOf(kitOf(start), start.cell)]!;
  return { board, par, beforeThrow, onLanding, winChances: fights.wins };
}
