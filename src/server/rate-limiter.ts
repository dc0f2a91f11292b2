import type { Clock } from '../engine/clock';

/**
 * A token bucket that refills at `perSecond` and holds `burstSeconds` of tokens. The returned function takes tokens, and
 * returns 0 if there were enough, or else the milliseconds until there would have been.
 */
export function rateLimiter(
  clock: Clock,
  perSecond: number,
  burstSeconds: number,
): (amount: number) => number {
  const capacity = perSecond * burstSeconds;
  let tokens = capacity;
  let refilledAt = clock.now();
  return (amount) => {
    const now = clock.now();
    tokens = Math.min(capacity, tokens + (Math.max(0, now - refilledAt) * perSecond) / 1000) - amount;
    refilledAt = now;
    return Math.max(0, (-tokens * 1000) / perSecond);
  };
}
