import { LRUCache } from 'lru-cache';
import type { GameWorker, TimeLimit } from '../../engine/workers/job-runner';
import type { Estimate } from '../../engine/workers/service';
import { unpackBoard } from '../common/board/board';
import { Budget, unlessOverBudget } from '../common/solver/budget';
import { estimateOf, LIVE_LIMITS } from '../common/time-limits';
import type { RacePosition } from './rules';
import { RaceSimulation } from './solver/simulation';
import { RaceSolver } from './solver/solve';

export interface RaceJob {
  readonly board: string;
  readonly position: RacePosition;
}

// It keeps a figure within 0.1 of a percentage point.
const TOLERANCE = 2.5e-3;
const KEPT_BOARDS = 768;

export function createWorker(timeLimit: TimeLimit): GameWorker {
  const solvers = new LRUCache<string, RaceSolver>({
    max: KEPT_BOARDS,
    memoMethod: (board) => new RaceSolver(unpackBoard(board), TOLERANCE),
  });
  return {
    answer({ board, position }: RaceJob): Estimate | undefined {
      const solver = solvers.memo(board);
      const odds = unlessOverBudget(() => solver.solve(position, new Budget(timeLimit(LIVE_LIMITS.solveMs))));
      if (odds) return { chance: odds.firstPlayerWins, margin: 0 };
      const simulation = new RaceSimulation(unpackBoard(board), LIVE_LIMITS.seed, position);
      simulation.playUntil(timeLimit(LIVE_LIMITS.simulateMs));
      return estimateOf(simulation.observed().firstPlayerWins);
    },
  };
}
