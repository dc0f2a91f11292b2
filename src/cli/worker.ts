import { constants, setPriority } from 'node:os';
import { JobRunner } from '../engine/workers/job-runner';
import type { Reply } from '../engine/workers/pool';
import type { Job } from '../engine/workers/service';
import { GAMES } from '../games';

// After this long the rest of a batch goes back to the queue, where something more pressing may be waiting.
const BATCH_MS = 15;

function giveWayToPlayers(): void {
  // Only Linux gives each thread a priority of its own; elsewhere this would slow the whole process.
  if (process.platform !== 'linux') return;
  try {
    setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
  } catch {
    // The process already runs lower than that, or may not change its priority.
  }
}

giveWayToPlayers();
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
