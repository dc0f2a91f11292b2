import { performance } from 'node:perf_hooks';
import type { Cancel, Clock } from '../clock';

const SATURATED_ABOVE = 0.9;
const PAUSE_PER_WORK = 3;

/** Returns a test of whether this thread has been almost always busy since the last call. */
function saturationCheck(): () => boolean {
  let before = performance.eventLoopUtilization();
  return () => {
    const now = performance.eventLoopUtilization();
    const { utilization } = performance.eventLoopUtilization(now, before);
    before = now;
    return utilization > SATURATED_ABOVE;
  };
}

/**
 * Pauses odds jobs while the thread that runs the sessions is saturated. A low priority is not enough:
 * on two cores, a busy worker still doubles the time that the sessions wait for a processor.
 */
export class Backoff {
  private cancelPause: Cancel | undefined;

  constructor(
    private readonly clock: Clock,
    private readonly isSaturated: () => boolean = saturationCheck(),
  ) {}

  get pausing(): boolean {
    return this.cancelPause !== undefined;
  }

  /** Under saturation, pauses in proportion to the time that a worker just spent, and then calls `resume`. */
  afterWork(busyMs: number, resume: () => void): void {
    if (this.pausing || !this.isSaturated()) return;
    this.cancelPause = this.clock.after(PAUSE_PER_WORK * busyMs, () => {
      this.cancelPause = undefined;
      resume();
    });
  }

  stop(): void {
    this.cancelPause?.();
  }
}
