import { LRUCache } from 'lru-cache';
import { JobRunner } from '../../src/engine/workers/job-runner';
import type { Estimate, Job, OddsRequest, Workers } from '../../src/engine/workers/service';
import { GAMES } from '../../src/games';

// Tests meet the same boards and races again and again. runtime.js keeps this module for all the files of a worker.
const answers = new LRUCache<string, Promise<unknown>>({
  maxSize: 20_000,
  sizeCalculation: (_, key) => (key.startsWith('{"game":"quest"') ? 200 : 1),
});

/** The pool's answers without its threads. */
export class InlineWorkers implements Workers {
  // Without a clock, a busy test machine cannot turn a solved figure into a simulated one.
  private readonly jobRunner = new JobRunner(GAMES, (milliseconds) => {
    let checks = 0;
    return () => ++checks > 3 * milliseconds;
  });
  private closed = false;

  async estimate(job: Job, request: OddsRequest) {
    await Promise.resolve();
    if (this.closed || !request.wanted()) return undefined;
    // A battle's job holds its whole cast, which may be too large for a key.
    return (await (job.game === 'race' ? this.solve(job) : this.jobRunner.solve(job))) as
      Estimate | undefined;
  }

  solve(job: Job) {
    const key = JSON.stringify(job);
    if (!answers.has(key)) answers.set(key, this.jobRunner.solve(job));
    return answers.get(key)!;
  }

  async close() {
    this.closed = true;
  }
}
