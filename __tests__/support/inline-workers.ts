import { JobRunner } from '../../src/engine/workers/job-runner';
import type { Estimate, Job, OddsRequest, Workers } from '../../src/engine/workers/service';
import { GAMES } from '../../src/games';

/** The pool's answers without its threads. */
export class InlineWorkers implements Workers {
  // Without a clock, a busy test machine cannot turn a solved figure into a simulated one.
  private readonly jobRunner = new JobRunner(GAMES, (milliseconds) => {
    let checks = 0;
    return () => ++checks > 3 * milliseconds;
  });
  private readonly solutions = new Map<string, Promise<unknown>>();
  private closed = false;

  async estimate(job: Job, request: OddsRequest) {
    await Promise.resolve();
    if (this.closed || !request.wanted()) return undefined;
    return (await this.jobRunner.solve(job)) as Estimate | undefined;
  }

  solve(job: Job) {
    const key = JSON.stringify(job);
    if (!this.solutions.has(key)) this.solutions.set(key, this.jobRunner.solve(job));
    return this.solutions.get(key)!;
  }

  async close() {
    this.closed = true;
  }
}
