import type { BattlePosition, Cast } from '../../src/games/battle/rules';
import type { Board } from '../../src/games/common/board/board';
import type { RacePosition } from '../../src/games/race/rules';
import type { QuestSolution } from '../../src/games/quest/solver/solution';
import { JobRunner } from '../../src/engine/workers/job-runner';
import { JobMaker, type Job } from '../../src/engine/workers/jobs';
import type { Estimate, OddsRequest, OddsService } from '../../src/engine/workers/service';

/** The pool's answers without its threads: each arrives in a microtask. */
export class InlineOdds implements OddsService {
  private readonly jobs = new JobMaker();
  // Without a clock, a busy test machine cannot turn a solved figure into a simulated one.
  private readonly jobRunner = new JobRunner((milliseconds) => {
    let checks = 0;
    return () => ++checks > 3 * milliseconds;
  });
  // Tests meet the same boards again and again.
  private static readonly solutions = new Map<string, QuestSolution>();
  private closed = false;

  battle(cast: Cast, position: BattlePosition, request: OddsRequest): Promise<Estimate | undefined> {
    return this.estimate(this.jobs.battle(cast, position), request);
  }

  race(board: Board, position: RacePosition, request: OddsRequest): Promise<Estimate | undefined> {
    return this.estimate(this.jobs.race(board, position), request);
  }

  async quest(board: Board): Promise<QuestSolution> {
    const job = this.jobs.quest(board);
    const solution = InlineOdds.solutions.get(job.board) ?? (this.jobRunner.answer(job) as QuestSolution);
    InlineOdds.solutions.set(job.board, solution);
    return solution;
  }

  async close(): Promise<void> {
    this.closed = true;
  }

  private async estimate(job: Job, request: OddsRequest): Promise<Estimate | undefined> {
    await Promise.resolve();
    if (this.closed || !request.wanted()) return undefined;
    return this.jobRunner.answer(job) as Estimate | undefined;
  }
}
