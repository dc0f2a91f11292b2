import { LRUCache } from 'lru-cache';
import type { Seat } from './match/match';

/** A game may never be continued, so the oldest drafts are evicted. */
const MOST_DRAFTS = 10_000;

function idOf({ match, index }: Seat): string {
  return `${match.record.id} ${index}`;
}

/**
 * Choices that players have begun to put together, kept in memory for when they come back. Drafts are kept
 * apart from the match, so that a spectator cannot read them.
 */
export class Drafts {
  // With `max`, the cache would allocate all its slots at every start.
  private readonly kept = new LRUCache<string, { step: number; choice: unknown }>({
    maxSize: MOST_DRAFTS,
    sizeCalculation: () => 1,
  });

  /** Undefined once the game has moved on. */
  of(seat: Seat): unknown {
    const draft = this.kept.peek(idOf(seat));
    return draft?.step === seat.match.step.number ? draft.choice : undefined;
  }

  keep(seat: Seat, choice: unknown): void {
    this.kept.set(idOf(seat), { step: seat.match.step.number, choice });
  }
}
