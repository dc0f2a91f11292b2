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

/**
 * Jobs waiting for a worker: required ones first, then urgent ones from the newest, then the rest in order. When a
 * crowd starts one game, its required jobs take turns with those of other games, and with the urgent ones.
 */
export class JobQueue {
  /** Each is oldest first, so a new job is added at the end without a search. */
  private readonly lines: Record<Priority, QueuedJob[]> = { required: [], urgent: [], background: [] };
  private sweepAt = FIRST_SWEEP;
  /** For each game, how many required jobs of any game had been taken with its latest. */
  private readonly servedAt = new Map<string, number>();
  private served = 0;
  private urgentIsDue = false;

  add(queued: QueuedJob): void {
    const line = this.lines[queued.priority];
    line.splice(line.findLastIndex(({ number }) => number < queued.number) + 1, 0, queued);
    if (line.length < this.sweepAt) return;
    // Under load, old jobs never reach the front. Sweeping whenever the queue doubles costs little each.
    for (const priority of PRIORITIES) this.lines[priority] = this.lines[priority].filter(dropUnlessWanted);
    this.sweepAt = Math.max(FIRST_SWEEP, ...PRIORITIES.map((priority) => 2 * this.lines[priority].length));
  }

  /** A required job, alone as it is slow, or up to `most` others of one priority that are still wanted. */
  take(most: number): QueuedJob[] {
    const { required, urgent, background } = this.lines;
    while (most > 0 && urgent.length > 0 && (this.urgentIsDue || required.length === 0)) {
      const taken = urgent.splice(-most).reverse().filter(dropUnlessWanted);
      if (taken.length === 0) continue;
      this.urgentIsDue = false;
      return taken;
    }
    if (required.length > 0) return this.takeRequired();
    while (most > 0 && background.length > 0) {
      const taken = background.splice(0, most).filter(dropUnlessWanted);
      if (taken.length > 0) return taken;
    }
    return [];
  }

  dropAll(): void {
    for (const priority of PRIORITIES) for (const queued of this.lines[priority].splice(0)) queued.settle();
  }

  /** The oldest of the game that has waited longest for a turn. */
  private takeRequired(): QueuedJob[] {
    const { required } = this.lines;
    const servedAt = ({ job }: QueuedJob): number => this.servedAt.get(job.game) ?? 0;
    const next = required.reduce((first, other) => (servedAt(other) < servedAt(first) ? other : first));
    this.servedAt.set(next.job.game, ++this.served);
    this.urgentIsDue = required.length > 1;
    return required.splice(required.indexOf(next), 1);
  }
}
