import type { Cancel } from '../../../engine/clock';
import type { ViewContext } from '../../../screen/game-view';
import { furtherDie, isForced, isOpenAhead } from '../advice';
import type { QuestTypes } from '../schema';

// A walk holds nothing to read, so its dice are shown more briefly than a double.
const WALKING_PACE = 0.4;

/** Moves for the player where the dice leave no choice, or where they have asked to walk on. The moves count as theirs. */
export class Shortcuts {
  walking = false;
  private held = false;
  private cancelMove: Cancel | undefined;
  private readonly stopListening: Cancel;

  constructor(private readonly context: ViewContext<QuestTypes>) {
    this.stopListening = context.game.bus.listen('change', () => this.plan());
  }

  setWalking(walking: boolean): void {
    this.walking = walking;
    this.plan();
  }

  setHeld(held: boolean): void {
    this.held = held;
    this.plan();
  }

  stop(): void {
    this.stopListening();
    this.setHeld(true);
  }

  private plan(): void {
    const { context } = this;
    const { game, ownSeat, front } = context;
    const { position } = game.step;
    this.cancelMove?.();
    if (!ownSeat || this.held || ownSeat.match.storing || ownSeat.match.awaited.length === 0) return;
    this.walking &&= isOpenAhead(game.record.setup.board, position);
    if (!this.walking && !isForced(position)) return;
    this.cancelMove = front.session.clock.after(game.delay * 1000 * (this.walking ? WALKING_PACE : 1), () => {
      // The player's own key may have made this move meanwhile.
      if (!ownSeat.match.storing)
        void context.send({
          type: 'choose',
          seat: ownSeat.index,
          choice: furtherDie(position),
          unprompted: !this.walking,
        });
    });
  }
}
