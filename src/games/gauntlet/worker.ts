import type { GameWorker } from '../../engine/workers/job-runner';
import { dealPuzzle } from './deal';
import type { Level } from './rules/levels';
import type { Puzzle } from './rules/puzzle';
import { solvePuzzle } from './solver/solve';

export type GauntletJob = { readonly level: Level; readonly seed: string } | { readonly puzzle: Puzzle };

export function createWorker(): GameWorker {
  return {
    answer: (job: GauntletJob) =>
      'puzzle' in job ? solvePuzzle(job.puzzle) : dealPuzzle(job.level, job.seed),
  };
}
