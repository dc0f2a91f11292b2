import { LRUCache } from 'lru-cache';
import type { Seat } from './match/match';

/** Nobody tells us when a game will never be continued, so the oldest drafts make room. */
const MOST_DRAFTS = 10_000;

function keyOf({ match, index }: Seat): string {
  return `${match.record.id} ${index}`;
}

/**
 * Choices that players have begun to put together, kept in memory for when they come back. They are no part of a
 * match, which others can watch: it takes the seat to read one.
 */
export class Drafts {
  private readonly kept = new LRUCache<string, { step: number; choice: unknown }>({ max: MOST_DRAFTS });

  /** Undefined once the game has moved on. */
  of(seat: Seat): unknown {
    const draft = this.kept.peek(keyOf(seat));
    return draft?.step === seat.match.step.number ? draft.choice : undefined;
  }

  keep(seat: Seat, choice: unknown): void {
    this.kept.set(keyOf(seat), { step: seat.match.step.number, choice });
  }
}
