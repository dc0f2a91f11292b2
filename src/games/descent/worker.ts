import type { GameWorker } from '../../engine/workers/job-runner';
import type { CharmName } from '../common/puzzle/rules/charms';
import type { Puzzle } from '../common/puzzle/rules/puzzle';
import type { Showing } from '../common/puzzle/rules/showing';
import { liveChance } from '../common/puzzle/solver/live-chance';
import { dealDescent } from './deal';
import type { HeroName } from './rules/heroes';
import type { Terms } from './rules/terms';
import { DescentSolver } from './solver/solve';

export type DescentJob =
  | { readonly hero: HeroName; readonly seed: string }
  | { readonly terms: Terms; readonly floors: number; readonly taken: readonly CharmName[] }
  | { readonly puzzle: Puzzle; readonly showing: Showing };

export function createWorker(): GameWorker {
  const solver = new DescentSolver();
  return {
    answer: (job: DescentJob) => {
      if ('showing' in job) return { chance: liveChance(job.puzzle, job.showing), margin: 0 };
      return 'terms' in job
        ? solver.solve(job.terms, job.floors, job.taken)
        : dealDescent(job.hero, job.seed);
    },
  };
}
