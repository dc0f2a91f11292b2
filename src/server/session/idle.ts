import { cancelAll, type Cancel } from '../../engine/clock';
import type { PacedGame } from '../../engine/match/paced-game';
import type { Session } from '../../engine/session';

/** Calls back after `limitMs` with no activity. A move in a game, played or watched, counts as activity. */
export class IdleTimer {
  private activeAt: number;
  private cancelTimer: Cancel | undefined;
  private stopFollowing: Cancel | undefined;
  private readonly stopListening: Cancel;

  constructor(
    private readonly session: Session,
    private readonly limitMs: number,
    private readonly idle: () => void,
  ) {
    this.activeAt = session.clock.now();
    this.stopListening = cancelAll(
      session.bus.listen('seat', () => this.follow(session.ownSeat?.match)),
      session.bus.listen('watch', (game) => this.follow(game ?? session.ownSeat?.match)),
    );
    this.check();
  }

  touch(): void {
    this.activeAt = this.session.clock.now();
  }

  stop(): void {
    cancelAll(this.cancelTimer, this.stopFollowing, this.stopListening)();
  }

  private follow(game: PacedGame | undefined): void {
    this.stopFollowing?.();
    const moved = (): void => this.touch();
    this.stopFollowing = game && cancelAll(game.bus.listen('step', moved), game.bus.listen('frame', moved));
  }

  private check(): void {
    const leftMs = this.activeAt + this.limitMs - this.session.clock.now();
    if (leftMs > 0) this.cancelTimer = this.session.clock.after(leftMs, () => this.check());
    else this.idle();
  }
}
