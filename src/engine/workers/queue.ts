import type { Job } from './service';

/** A game cannot begin without its `required` job. The odds on screen are `urgent`, and a chart's are `background`. */
const PRIORITIES = ['required', 'urgent', 'background'] as const;
export type Priority = (typeof PRIORITIES)[number];

export interface QueuedJob {
  readonly job: Job;
  readonly priority: Priority;
  /** Counts up with each job that is submitted. */
  readonly number: number;
  wanted(): boolean;
  /** Called without an answer when the job is dropped. */
  settle(answer?: unknown): void;
}

// A stale job keeps its screen, and so the whole session of a player who has left, in memory.
const MIN_SWEEP_LENGTH = 16;

/** Each game has a lane for its jobs, and another for those that a game in play waits for. */
function laneOf({ game, midGame }: Job): string {
  return midGame ? `${game} in play` : game;
}

/** For `filter`: keeps a job that is still wanted, and settles any other. */
function keepOrDrop(queued: QueuedJob): boolean {
  const wanted = queued.wanted();
  if (!wanted) queued.settle();
  return wanted;
}

/**
 * Jobs waiting for a worker: required jobs first, then urgent jobs from the newest, then the rest in order.
 * Required jobs alternate between lanes, and with urgent jobs, so that a crowd starting one game starves nobody.
 */
export class JobQueue {
  /** Each list is oldest first, so a new job's place is found at once from the end. */
  private readonly waiting: Record<Priority, QueuedJob[]> = { required: [], urgent: [], background: [] };
  private sweepAt = MIN_SWEEP_LENGTH;
  /** For each lane, the value of `requiredTaken` when a required job of that lane was last taken. */
  private readonly lastTakenAt = new Map<string, number>();
  private requiredTaken = 0;
  private urgentGoesNext = false;
  /** For each lane, how many of its required jobs have been taken and are not yet `finished`. */
  private readonly running = new Map<string, number>();

  constructor(private readonly mostRunningOfALane = Infinity) {}

  add(queued: QueuedJob): void {
    const jobs = this.waiting[queued.priority];
    jobs.splice(jobs.findLastIndex(({ number }) => number < queued.number) + 1, 0, queued);
    if (jobs.length < this.sweepAt) return;
    // Under load, stale jobs never reach the front. A sweep each time the queue doubles is amortised O(1) a job.
    for (const priority of PRIORITIES) this.waiting[priority] = this.waiting[priority].filter(keepOrDrop);
    this.sweepAt = Math.max(
      MIN_SWEEP_LENGTH,
      ...PRIORITIES.map((priority) => 2 * this.waiting[priority].length),
    );
  }

  /** The next batch: a single required job, since those are slow, or up to `most` wanted jobs of one priority. */
  take(most: number): QueuedJob[] {
    const { urgent, background } = this.waiting;
    const required = this.nextRequired();
    while (most > 0 && urgent.length > 0 && (this.urgentGoesNext || !required)) {
      const taken = urgent.splice(-most).reverse().filter(keepOrDrop);
      if (taken.length === 0) continue;
      this.urgentGoesNext = false;
      return taken;
    }
    if (required) return this.takeRequired(required);
    while (most > 0 && background.length > 0) {
      const taken = background.splice(0, most).filter(keepOrDrop);
      if (taken.length > 0) return taken;
    }
    return [];
  }

  /** To be called for each batch that was taken, once its thread is free. */
  finished([first]: readonly QueuedJob[]): void {
    if (first?.priority === 'required') this.running.set(laneOf(first.job), this.runningOf(first) - 1);
  }

  dropAll(): void {
    for (const priority of PRIORITIES) for (const queued of this.waiting[priority].splice(0)) queued.settle();
  }

  /** The oldest required job of the lane that was served least recently, among the lanes that may run another. */
  private nextRequired(): QueuedJob | undefined {
    const lastTakenAt = ({ job }: QueuedJob): number => this.lastTakenAt.get(laneOf(job)) ?? 0;
    let next: QueuedJob | undefined;
    for (const queued of this.waiting.required)
      if (
        this.runningOf(queued) < this.mostRunningOfALane &&
        (!next || lastTakenAt(queued) < lastTakenAt(next))
      )
        next = queued;
    return next;
  }

  private takeRequired(next: QueuedJob): QueuedJob[] {
    const { required } = this.waiting;
    this.lastTakenAt.set(laneOf(next.job), ++this.requiredTaken);
    this.running.set(laneOf(next.job), this.runningOf(next) + 1);
    this.urgentGoesNext = required.length > 1;
    return required.splice(required.indexOf(next), 1);
  }

  private runningOf({ job }: QueuedJob): number {
    return this.running.get(laneOf(job)) ?? 0;
  }
}
