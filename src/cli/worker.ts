import { constants, setPriority } from 'node:os';
import { getHeapStatistics } from 'node:v8';
import { parentPort } from 'node:worker_threads';
import { JobRunner } from '../engine/workers/job-runner';
import type { Answer, Job, Reply } from '../engine/workers/jobs';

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

function work(jobRunner: JobRunner, jobs: readonly Job[]): Reply {
  const started = performance.now();
  const answers: Answer[] = [];
  for (const job of jobs) {
    answers.push(jobRunner.answer(job));
    if (performance.now() - started >= BATCH_MS) break;
  }
  const heap = getHeapStatistics();
  return {
    answers,
    busyMs: performance.now() - started,
    heapBytes: heap.used_heap_size + heap.external_memory,
  };
}

giveWayToPlayers();
const jobRunner = new JobRunner();
parentPort?.on('message', (jobs: Job[]) => parentPort?.postMessage(work(jobRunner, jobs)));
