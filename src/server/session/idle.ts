import { cancelAll } from '../../engine/bus';
import type { Cancel } from '../../engine/clock';
import type { PacedGame } from '../../engine/match/paced-game';
import type { Session } from '../../engine/session';

/** Notices a visitor who has gone. Watching a game move, their own or another's, is not being idle. */
export class IdleWatch {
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
      session.bus.on('place', () => this.follow(session.ownSeat?.match)),
      session.bus.on('watch', (game) => this.follow(game ?? session.ownSeat?.match)),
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
    this.stopFollowing = game && cancelAll(game.bus.on('step', moved), game.bus.on('beat', moved));
  }

  private check(): void {
    const leftMs = this.activeAt + this.limitMs - this.session.clock.now();
    if (leftMs > 0) this.cancelTimer = this.session.clock.after(leftMs, () => this.check());
    else this.idle();
  }
}
