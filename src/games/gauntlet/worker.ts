import type { GameWorker, TimeLimit } from '../../engine/workers/job-runner';
import type { Plan, Puzzle, SolvedPuzzle } from '../common/puzzle/rules/puzzle';
import { bestChange } from '../common/puzzle/solver/changes';
import { rankOf, solvePuzzle } from '../common/puzzle/solver/solve';
import { Budget } from '../common/solver/budget';
import { appraise } from './appraisal';
import { dealPuzzle } from './deal';
import type { Kind } from './rules/levels';

export type GauntletJob =
  | { readonly level: Kind; readonly seed: string }
  | { readonly puzzle: Puzzle }
  | { readonly toAppraise: Puzzle }
  | { readonly solved: SolvedPuzzle; readonly toImprove: Plan }
  | { readonly solved: SolvedPuzzle; readonly toRank: Plan };

/** The workshop's other figures wait behind an appraisal. */
const APPRAISAL_MS = 1000;

export function createWorker(timeLimit: TimeLimit): GameWorker {
  return {
    answer: (job: GauntletJob) => {
      if ('toImprove' in job) return bestChange(job.solved, job.toImprove) ?? null;
      if ('toAppraise' in job) return appraise(job.toAppraise, new Budget(timeLimit(APPRAISAL_MS)));
      if ('toRank' in job) return rankOf(job.solved, job.toRank) ?? null;
      return 'puzzle' in job ? solvePuzzle(job.puzzle) : dealPuzzle(job.level, job.seed);
    },
  };
}
