import { LRUCache } from 'lru-cache';
import type { GameWorker, TimeLimit } from '../../engine/workers/job-runner';
import type { Estimate } from '../../engine/workers/service';
import type { Cast } from '../../input/stats';
import { liveChance } from '../common/live-chance';
import { Budget, unlessOverBudget } from '../common/solver/budget';
import { unpackCast, type BattleJob, type Survey, type SurveyJob, type TuneJob } from './job';
import { battleStart } from './rules';
import { BattleSimulation } from './solver/simulation';
import { BattleSolver } from './solver/solve';
import { tune } from './solver/tuning';

// It keeps a figure within 0.1 of a percentage point.
const NEGLIGIBLE = 1e-11;
const KEPT_POSITIONS = 20_000;
const KEPT_STATS = 1_000_000;
// What a solver weighs besides its cast's numbers.
const STATS_PER_SOLVER = 500;
const SURVEY_MS = { solve: 600, simulate: 200 };

function survey(cast: Cast, timeLimit: TimeLimit): Survey | undefined {
  const budget = new Budget(timeLimit(SURVEY_MS.solve));
  const exact = unlessOverBudget(() =>
    new BattleSolver(cast).solve(battleStart(cast.hero), budget, NEGLIGIBLE),
  );
  if (exact) return { chance: exact.win, margin: 0, beats: Array.from(exact.beats) };
  const simulation = new BattleSimulation(cast, 'survey');
  simulation.playUntil(timeLimit(SURVEY_MS.simulate));
  const { win, beats } = simulation.observed();
  return win.margin < 1
    ? { chance: win.value, margin: win.margin, beats: beats.map(({ value }) => value) }
    : undefined;
}

export function createWorker(timeLimit: TimeLimit): GameWorker {
  const solvers = new LRUCache<number, BattleSolver>({ maxSize: KEPT_STATS });

  function chance({ cast, position }: BattleJob): Estimate | undefined {
    const solver = solvers.get(cast.id) ?? new BattleSolver(unpackCast(cast));
    // The cache would refuse a cast that is larger than itself, which is the dearest to solve again.
    solvers.set(cast.id, solver, { size: Math.min(KEPT_STATS, STATS_PER_SOLVER + cast.stats.length) });
    return liveChance(
      timeLimit,
      (budget) => solver.solve(position, budget, NEGLIGIBLE).win,
      (seed) => new BattleSimulation(solver.cast, seed, position),
    );
  }

  // Games of one campaign meet the same positions, and every visitor's menu asks for the first.
  const known = new LRUCache<string, Estimate>({ max: KEPT_POSITIONS });
  function sharedChance(job: BattleJob): Estimate | undefined {
    const { phase, result, defeated, hp, atk, def, med, enemyHp, heroTurn } = job.position;
    const key = [job.cast.id, phase, result, defeated, hp, atk, def, med, enemyHp, heroTurn].join();
    const estimate = known.get(key) ?? chance(job);
    known.set(key, estimate);
    return estimate;
  }

  return {
    answer(job: BattleJob | SurveyJob | TuneJob) {
      if ('tune' in job) return tune(job.tune, job.target, timeLimit);
      return 'survey' in job ? survey(unpackCast(job.survey), timeLimit) : sharedChance(job);
    },
  };
}
