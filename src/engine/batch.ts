import type { Cancel, Clock } from './clock';

/** Does a piece of work once for any number of requests. The first request starts the wait. */
export class Batch {
  private cancelTimer: Cancel | undefined = undefined;

  constructor(
    private readonly clock: Clock,
    private readonly work: () => void,
  ) {}

  get pending(): boolean {
    return this.cancelTimer !== undefined;
  }

  /** Without `ms`, the work runs once the waiting input has been read. */
  request(ms?: number): void {
    if (this.pending) return;
    const run = (): void => {
      this.cancelTimer = undefined;
      this.work();
    };
    this.cancelTimer = ms === undefined ? this.clock.soon(run) : this.clock.after(ms, run);
  }

  cancel(): void {
    this.cancelTimer?.();
    this.cancelTimer = undefined;
  }
}
