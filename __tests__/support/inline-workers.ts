import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { JobRunner } from '../../src/engine/workers/job-runner';
import type { Estimate, Job, OddsRequest, Workers } from '../../src/engine/workers/service';
import { GAMES } from '../../src/games';

// Tests meet the same boards and races again and again. runtime.js keeps this module for all the files of a worker.
const answers = new LRUCache<string, Promise<unknown>>({
  maxSize: 20_000,
  sizeCalculation: (_, key) => (key.startsWith('{"game":"quest"') ? 200 : 1),
});

const digests = new WeakMap<object, string>();

/** A battle's packed cast has a new id each time it is read, and may be huge, so a digest of its stats stands for it. */
function keyOf(job: Job) {
  return JSON.stringify(job, (_, value) => {
    if (!(value?.stats instanceof Int32Array)) return value;
    if (!digests.has(value)) digests.set(value, createHash('sha1').update(value.stats.join()).digest('hex'));
    return digests.get(value);
  });
}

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
    return (await this.solve(job)) as Estimate | undefined;
  }

  solve(job: Job) {
    const key = keyOf(job);
    if (!answers.has(key)) answers.set(key, this.jobRunner.solve(job));
    return answers.get(key)!;
  }

  async close() {
    this.closed = true;
  }
}
