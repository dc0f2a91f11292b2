import type { Clock } from '../engine/clock';

/** A token bucket that refills at `perSecond` and holds `burstSeconds` of tokens. */
export class RateLimiter {
  private readonly capacity: number;
  private tokens: number;
  private refilledAt: number;

  constructor(
    private readonly clock: Clock,
    private readonly perSecond: number,
    burstSeconds: number,
  ) {
    this.tokens = this.capacity = perSecond * burstSeconds;
    this.refilledAt = clock.now();
  }

  /** Takes tokens. Returns 0 if there were enough, or else the milliseconds until there would have been. */
  spend(amount: number): number {
    const now = this.clock.now();
    const refill = (Math.max(0, now - this.refilledAt) * this.perSecond) / 1000;
    this.tokens = Math.min(this.capacity, this.tokens + refill) - amount;
    this.refilledAt = now;
    return Math.max(0, (-this.tokens * 1000) / this.perSecond);
  }
}
