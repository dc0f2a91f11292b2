import { JobRunner } from '../engine/workers/job-runner';
import type { Reply } from '../engine/workers/pool';
import type { Job } from '../engine/workers/service';
import { GAMES } from '../games';
import { lowerThisThread } from './priority';

// After this long the rest of a batch goes back to the queue, where something more pressing may be waiting.
const BATCH_MS = 15;

lowerThisThread();
const jobRunner = new JobRunner(GAMES);

/** What piscina calls for each batch. */
export default async function work(jobs: readonly Job[]): Promise<Reply> {
  const started = performance.now();
  const answers: unknown[] = [];
  for (const job of jobs) {
    answers.push(await jobRunner.solve(job));
    if (performance.now() - started >= BATCH_MS) break;
  }
  return { answers, busyMs: performance.now() - started };
}
