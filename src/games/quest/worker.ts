import type { GameWorker } from '../../engine/workers/job-runner';
import { unpackBoard } from '../common/board/board';
import { solveQuest } from './solver/solve';

export function createWorker(): GameWorker {
  return { answer: (board: string) => solveQuest(unpackBoard(board)) };
}
