import type { GameWorker, TimeLimit } from '../../engine/workers/job-runner';
import { Lru } from '../../engine/workers/lru';
import type { Estimate } from '../../engine/workers/service';
import { Budget, unlessOverBudget } from '../common/solver/budget';
import { estimateOf, LIVE_LIMITS } from '../common/solver/limits';
import { unpackCast, type BattleJob } from './job';
import { BattleSimulation } from './solver/simulation';
import { BattleSolver } from './solver/solve';

// It keeps a figure within 0.1 of a percentage point.
const NEGLIGIBLE = 1e-11;
const KEPT_STATS = 1_000_000;
// What a solver weighs besides its cast's numbers.
const STATS_PER_SOLVER = 500;

export function createWorker(timeLimit: TimeLimit): GameWorker {
  const solvers = new Lru<number, BattleSolver>(KEPT_STATS);
  return {
    answer({ cast, position }: BattleJob): Estimate | undefined {
      const weight = STATS_PER_SOLVER + cast.stats.length;
      const solver = solvers.obtain(cast.id, () => new BattleSolver(unpackCast(cast)), weight);
      const budget = new Budget(timeLimit(LIVE_LIMITS.solveMs));
      const odds = unlessOverBudget(() => solver.solve(position, budget, NEGLIGIBLE));
      if (odds) return { chance: odds.win, margin: 0 };
      const simulation = new BattleSimulation(solver.cast, LIVE_LIMITS.seed, position);
      simulation.playUntil(timeLimit(LIVE_LIMITS.simulateMs));
      return estimateOf(simulation.win);
    },
  };
}
