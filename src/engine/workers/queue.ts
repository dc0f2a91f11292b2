import type { Job } from './service';

/** A `required` job is one that a game cannot begin without. */
export type Priority = 'required' | 'urgent' | 'background';

export interface QueuedJob {
  readonly job: Job;
  readonly priority: Priority;
  /** When it was asked for: a higher number is newer. */
  readonly number: number;
  wanted(): boolean;
  /** Called without an answer when the job is dropped. */
  settle(answer?: unknown): void;
}

const RANKS: Readonly<Record<Priority, number>> = { required: 2, urgent: 1, background: 0 };
const FIRST_SWEEP = 256;

function goesBefore(a: QueuedJob, b: QueuedJob): boolean {
  if (a.priority !== b.priority) return RANKS[a.priority] > RANKS[b.priority];
  return a.priority === 'urgent' ? a.number > b.number : a.number < b.number;
}

function dropUnlessWanted(queued: QueuedJob): boolean {
  const wanted = queued.wanted();
  if (!wanted) queued.settle();
  return wanted;
}

/** Jobs waiting for a worker: required ones first, then urgent ones from the newest, then the rest in order. */
export class JobQueue {
  /** The last goes first. */
  private jobs: QueuedJob[] = [];
  private sweepAt = FIRST_SWEEP;

  get nextPriority(): Priority | undefined {
    return this.jobs.at(-1)?.priority;
  }

  add(queued: QueuedJob): void {
    this.jobs.splice(this.jobs.findLastIndex((other) => goesBefore(queued, other)) + 1, 0, queued);
    if (this.jobs.length < this.sweepAt) return;
    // Under load, old jobs never reach the front. Unwanted ones are dropped whenever the queue doubles.
    this.jobs = this.jobs.filter(dropUnlessWanted);
    this.sweepAt = Math.max(FIRST_SWEEP, 2 * this.jobs.length);
  }

  /** Up to `most` jobs of one priority that are still wanted. A required job goes alone, as it is slow. */
  take(most: number): QueuedJob[] {
    const priority = this.nextPriority;
    const taken: QueuedJob[] = [];
    while (
      priority &&
      this.nextPriority === priority &&
      taken.length < (priority === 'required' ? 1 : most)
    ) {
      const queued = this.jobs.pop()!;
      if (dropUnlessWanted(queued)) taken.push(queued);
    }
    return taken;
  }

  dropAll(): void {
    for (const queued of this.jobs.splice(0)) queued.settle();
  }
}
