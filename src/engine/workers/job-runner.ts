import type { BattlePosition } from '../../games/battle/rules';
import type { RacePosition } from '../../games/race/rules';
import { BattleSolver } from '../../games/battle/solver/solve';
import { Budget, unlessOverBudget } from '../../games/common/solver/budget';
import { solveQuest } from '../../games/quest/solver/solve';
import { RaceSolver } from '../../games/race/solver/solve';
import { BattleSimulation } from '../../games/battle/solver/simulation';
import type { Observed } from '../../games/common/solver/margins';
import { RaceSimulation } from '../../games/race/solver/simulation';
import { deadline } from '../deadline';
import { unpackBoard, unpackCast, type Answer, type Job, type PackedCast } from './jobs';
import { Lru } from './lru';
import type { Estimate } from './service';

const SOLVE_MS = 150;
const SIMULATE_MS = 100;
// With the same dice for every position, a chart of estimates moves with the game and not with the noise.
const SEED = 'live odds';

// Both keep a figure within 0.1 of a percentage point.
const RACE_TOLERANCE = 2.5e-3;
const BATTLE_NEGLIGIBLE = 1e-11;

const KEPT_BOARDS = 768;
const KEPT_CAST_STATS = 1_000_000;
// What a solver weighs besides its cast's numbers.
const STATS_PER_SOLVER = 500;

function estimateOf({ value, margin }: Observed): Estimate | undefined {
  return margin < 1 ? { chance: value, margin } : undefined;
}

/** Does jobs on the thread that it is called on, keeping the solvers of recent games. */
export class JobRunner {
  private readonly battles = new Lru<number, BattleSolver>(KEPT_CAST_STATS);
  private readonly races = new Lru<string, RaceSolver>(KEPT_BOARDS);

  /** `allow` starts a time limit of so many milliseconds. */
  constructor(private readonly allow = deadline) {}

  answer(job: Job): Answer {
    if (job.game === 'quest') return solveQuest(unpackBoard(job.board));
    return job.game === 'race' ? this.race(job.board, job.position) : this.battle(job.cast, job.position);
  }

  private battle(cast: PackedCast, position: BattlePosition): Estimate | undefined {
    const weight = STATS_PER_SOLVER + cast.stats.length;
    const solver = this.battles.obtain(cast.id, () => new BattleSolver(unpackCast(cast)), weight);
    const odds = unlessOverBudget(() =>
      solver.solve(position, new Budget(this.allow(SOLVE_MS)), BATTLE_NEGLIGIBLE),
    );
    if (odds) return { chance: odds.win, margin: 0 };
    const simulation = new BattleSimulation(solver.cast, SEED, position);
    simulation.playUntil(this.allow(SIMULATE_MS));
    return estimateOf(simulation.win);
  }

  private race(board: string, position: RacePosition): Estimate | undefined {
    const solver = this.races.obtain(board, () => new RaceSolver(unpackBoard(board), RACE_TOLERANCE));
    const odds = unlessOverBudget(() => solver.solve(position, new Budget(this.allow(SOLVE_MS))));
    if (odds) return { chance: odds.firstPlayerWins, margin: 0 };
    const simulation = new RaceSimulation(unpackBoard(board), SEED, position);
    simulation.playUntil(this.allow(SIMULATE_MS));
    return estimateOf(simulation.observed().firstPlayerWins);
  }
}
