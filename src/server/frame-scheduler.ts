import type { Cancel, Clock } from '../engine/clock';

/** A clock for one session, whose `soon` goes through the scheduler's queue. */
export interface SessionClock {
  readonly clock: Clock;
  /** Call on a key press: for a moment, this session's work skips the queue. */
  prioritize(): void;
}

interface Job {
  run(): void;
  cancelPrioritized?: Cancel;
}

const JOBS_PER_TICK = 6;
const PRIORITY_MS = 50;

/**
 * Runs all sessions' redraws a few at a time, so that input is read in between. Under load, animations skip
 * frames but key presses are still answered at once.
 */
export class FrameScheduler {
  private readonly queue = new Set<Job>();
  private scheduled = false;

  constructor(private readonly clock: Clock) {}

  forSession(): SessionClock {
    const { clock, queue } = this;
    const own = new Set<Job>();
    let priorityUntil = -Infinity;
    const soon = (work: () => void): Cancel => {
      if (clock.now() < priorityUntil) return clock.soon(work);
      const cancel = (): void => {
        own.delete(job);
        queue.delete(job);
        job.cancelPrioritized?.();
      };
      const job: Job = {
        run() {
          cancel();
          work();
        },
      };
      own.add(job);
      queue.add(job);
      this.schedule();
      return cancel;
    };
    return {
      clock: { now: () => clock.now(), after: (ms, work) => clock.after(ms, work), soon },
      prioritize() {
        priorityUntil = clock.now() + PRIORITY_MS;
        for (const job of own) if (queue.delete(job)) job.cancelPrioritized = clock.soon(job.run);
      },
    };
  }

  private schedule(): void {
    if (this.scheduled || this.queue.size === 0) return;
    this.scheduled = true;
    this.clock.soon(() => {
      this.scheduled = false;
      let left = Math.min(JOBS_PER_TICK, this.queue.size);
      for (const job of this.queue) {
        if (left-- === 0) break;
        job.run();
      }
      this.schedule();
    });
  }
}
