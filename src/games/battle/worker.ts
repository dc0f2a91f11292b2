import { LRUCache } from 'lru-cache';
import type { GameWorker, TimeLimit } from '../../engine/workers/job-runner';
import { liveChance } from '../common/live-chance';
import { unpackCast, type BattleJob } from './job';
import { BattleSimulation } from './solver/simulation';
import { BattleSolver } from './solver/solve';

// It keeps a figure within 0.1 of a percentage point.
const NEGLIGIBLE = 1e-11;
const KEPT_STATS = 1_000_000;
// What a solver weighs besides its cast's numbers.
const STATS_PER_SOLVER = 500;

export function createWorker(timeLimit: TimeLimit): GameWorker {
  const solvers = new LRUCache<number, BattleSolver>({ maxSize: KEPT_STATS });
  return {
    answer: ({ cast, position }: BattleJob) => {
      const solver = solvers.get(cast.id) ?? new BattleSolver(unpackCast(cast));
      // The cache would refuse a cast that is larger than itself, which is the dearest to solve again.
      solvers.set(cast.id, solver, { size: Math.min(KEPT_STATS, STATS_PER_SOLVER + cast.stats.length) });
      return liveChance(
        timeLimit,
        (budget) => solver.solve(position, budget, NEGLIGIBLE).win,
        (seed) => new BattleSimulation(solver.cast, seed, position),
      );
    },
  };
}
