import { LRUCache } from 'lru-cache';
import type { GameWorker, TimeLimit } from '../../engine/workers/job-runner';
import { unpackBoard } from '../common/board/board';
import { liveChance } from '../common/live-chance';
import type { RacePosition } from './rules';
import { RaceSimulation } from './solver/simulation';
import type { SoloOdds } from './solver/solo-odds';
import { RaceSolver } from './solver/solve';

export interface RaceJob {
  readonly board: string;
  readonly position: RacePosition;
}

// It keeps a figure within 0.1 of a percentage point.
const TOLERANCE = 2.5e-3;
const KEPT_BOARDS = 1024;
// About 6 MiB.
const KEPT_TURNS = 300_000;

export function createWorker(timeLimit: TimeLimit): GameWorker {
  const known = new LRUCache<string, SoloOdds>({
    maxSize: KEPT_TURNS,
    sizeCalculation: ({ exits }) => 10 + exits.length,
  });
  const solvers = new LRUCache<string, RaceSolver>({
    max: KEPT_BOARDS,
    memoMethod: (board) => new RaceSolver(unpackBoard(board), TOLERANCE, known),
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
