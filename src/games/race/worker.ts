import { LRUCache } from 'lru-cache';
import type { GameWorker, TimeLimit } from '../../engine/workers/job-runner';
import { unpackBoard } from '../common/board/board';
import { liveChance } from '../common/live-chance';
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
    answer: ({ board, position }: RaceJob) =>
      liveChance(
        timeLimit,
        (budget) => solvers.memo(board).solve(position, budget).firstPlayerWins,
        (seed) => new RaceSimulation(unpackBoard(board), seed, position),
      ),
  };
}
