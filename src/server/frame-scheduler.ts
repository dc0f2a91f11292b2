import type { Cancel, Clock } from '../engine/clock';

/** One session's way to the clock. */
export interface SessionClock {
  readonly clock: Clock;
  /** Puts the session's work ahead of the queue for a moment, as its player has pressed a key. */
  hurry(): void;
}

interface Job {
  run(): void;
  cancelHurried?: Cancel;
}

const JOBS_A_TURN = 6;
const HURRIED_MS = 50;

/**
 * Draws the frames that nobody asked for a few at a time, and reads keys in between. Under load an animation
 * skips a frame, and a key is still answered at once.
 */
export class FrameScheduler {
  private readonly queue = new Set<Job>();
  private due = false;

  constructor(private readonly clock: Clock) {}

  lane(): SessionClock {
    const { clock, queue } = this;
    const own = new Set<Job>();
    let hurriedUntil = -Infinity;
    const soon = (work: () => void): Cancel => {
      if (clock.now() < hurriedUntil) return clock.soon(work);
      const cancel = (): void => {
        own.delete(job);
        queue.delete(job);
        job.cancelHurried?.();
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
      hurry() {
        hurriedUntil = clock.now() + HURRIED_MS;
        for (const job of own) if (queue.delete(job)) job.cancelHurried = clock.soon(job.run);
      },
    };
  }

  private schedule(): void {
    if (this.due || this.queue.size === 0) return;
    this.due = true;
    this.clock.soon(() => {
      this.due = false;
      let left = Math.min(JOBS_A_TURN, this.queue.size);
      for (const job of this.queue) {
        if (left-- === 0) break;
        job.run();
      }
      this.schedule();
    });
  }
}
