import type { Clock } from '../engine/clock';

/** A token bucket: so much a second, with room for a burst. */
export class RateLimiter {
  private readonly most: number;
  private left: number;
  private countedAt: number;

  constructor(
    private readonly clock: Clock,
    private readonly perSecond: number,
    burstSeconds: number,
  ) {
    this.left = this.most = perSecond * burstSeconds;
    this.countedAt = clock.now();
  }

  /** Returns how many milliseconds it will take to earn what is overdrawn: 0 within the allowance. */
  spend(amount: number): number {
    const now = this.clock.now();
    const earned = (Math.max(0, now - this.countedAt) * this.perSecond) / 1000;
    this.left = Math.min(this.most, this.left + earned) - amount;
    this.countedAt = now;
    return Math.max(0, (-this.left * 1000) / this.perSecond);
  }
}
