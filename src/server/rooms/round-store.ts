import type { Match } from '../../engine/match/match';
import { explainUnranked, IN_A_ROOM } from '../../engine/match/paced-game';
import type { Ending, MatchStore, Occasion } from '../../engine/match/store';

/**
 * The store of a round's game, which has no save of its own: the room's file holds its choices. A choice is shown
 * at once, and written with the room's next batch.
 */
export class RoundStore implements MatchStore {
  readonly saving = { is: 'unwritten' } as const;
  private revealed: { readonly at: string; readonly review: unknown } | undefined = undefined;

  constructor(
    private readonly match: Match,
    /** Copies the match's choices into the round's state. */
    private readonly record: () => void,
  ) {}

  async save(occasion: Occasion): Promise<void> {
    if (occasion === 'decision' || occasion === 'step') this.record();
  }

  finish(occasion: Occasion): Promise<void> {
    return this.save(occasion);
  }

  /** Until the round is over, a finished game has no ending: its review would help the others. */
  reveal(at: string): void {
    this.revealed = { at, review: this.match.over ? this.match.review() : undefined };
  }

  endingFor(): Ending | undefined {
    const { revealed, match } = this;
    if (!revealed || !match.over) return undefined;
    return {
      replay: match.replay(revealed.at),
      review: revealed.review,
      ranking: explainUnranked(IN_A_ROOM),
    };
  }
}
