import type { Job } from './service';

/** A `required` job is one that a game cannot begin without. */
const PRIORITIES = ['required', 'urgent', 'background'] as const;
export type Priority = (typeof PRIORITIES)[number];

export interface QueuedJob {
  readonly job: Job;
  readonly priority: Priority;
  /** When it was asked for: a higher number is newer. */
  readonly number: number;
  wanted(): boolean;
  /** Called without an answer when the job is dropped. */
  settle(answer?: unknown): void;
}

const FIRST_SWEEP = 256;

function dropUnlessWanted(queued: QueuedJob): boolean {
  const wanted = queued.wanted();
  if (!wanted) queued.settle();
  return wanted;
}

/** Jobs waiting for a worker: required ones first, then urgent ones from the newest, then the rest in order. */
export class JobQueue {
  /** Each is oldest first, so a new job is added at the end without a search. */
  private readonly lines: Record<Priority, QueuedJob[]> = { required: [], urgent: [], background: [] };
  private sweepAt = FIRST_SWEEP;

  get nextPriority(): Priority | undefined {
    return PRIORITIES.find((priority) => this.lines[priority].length > 0);
  }

  add(queued: QueuedJob): void {
    const line = this.lines[queued.priority];
    line.splice(line.findLastIndex(({ number }) => number < queued.number) + 1, 0, queued);
    if (line.length < this.sweepAt) return;
    // Under load, old jobs never reach the front. Sweeping whenever the queue doubles costs little each.
    for (const priority of PRIORITIES) this.lines[priority] = this.lines[priority].filter(dropUnlessWanted);
    this.sweepAt = Math.max(FIRST_SWEEP, ...PRIORITIES.map((priority) => 2 * this.lines[priority].length));
  }

  /** Up to `most` jobs of one priority that are still wanted. A required job goes alone, as it is slow. */
  take(most: number): QueuedJob[] {
    const priority = this.nextPriority ?? 'background';
    const line = this.lines[priority];
    const taken =
      priority === 'urgent'
        ? line.splice(-most).reverse()
        : line.splice(0, priority === 'required' ? 1 : most);
    return taken.filter(dropUnlessWanted);
  }

  dropAll(): void {
    for (const priority of PRIORITIES) for (const queued of this.lines[priority].splice(0)) queued.settle();
  }
}
