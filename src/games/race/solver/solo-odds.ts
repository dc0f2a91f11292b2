import type { Runner } from '../rules';
import type { Budget } from '../../common/solver/budget';
import { RunnerChances, type SpecialCells } from './runner-chances';

/** For a runner playing alone: the chance to exit, and to die, on each turn from now (0 is the next). */
export interface SoloOdds {
  readonly exits: readonly number[];
  readonly deaths: readonly number[];
}

// Half of the tolerance may be dropped in this many turns. Later turns drop ever less, to stay within it.
const USUAL_TURNS = 100;
// The share of the tolerance at which to stop. Small, because dropping only the longest runs adds a bias.
const UNFINISHED_SHARE = 0.1;
// The fixed cost of a turn in budget units, on top of one unit for each state.
const WORK_PER_TURN = 30;

/** Leaves out unlikely states and very long runs, up to about `tolerance` of chance in all. */
export function solveSolo(
  special: SpecialCells,
  { cell, lives }: Pick<Runner, 'cell' | 'lives'>,
  tolerance: number,
  budget: Budget,
): SoloOdds {
  const runner = new RunnerChances(special, cell, lives);
  const exits: number[] = [];
  const deaths: number[] = [];
  for (let n = USUAL_TURNS, running = 1; running > tolerance * UNFINISHED_SHARE; n++) {
    budget.spend(runner.states + WORK_PER_TURN);
    const end = runner.turn((tolerance * USUAL_TURNS) / (n * (n + 1)));
    exits.push(end.exited);
    deaths.push(end.died);
    running = end.running;
  }
  return { exits, deaths };
}
