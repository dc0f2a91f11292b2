import { cancelAll } from '../../play/bus';
import type { Cancel } from '../../play/clock';
import type { Show } from '../../play/match/show';
import type { Visit } from '../../play/visit';

/** Notices a visitor who has gone. Watching a game move, their own or another's, is not being idle. */
export class IdleWatch {
  private activeAt: number;
  private cancelTimer: Cancel | undefined;
  private stopFollowing: Cancel | undefined;
  private readonly stopListening: Cancel;

  constructor(
    private readonly visit: Visit,
    private readonly limitMs: number,
    private readonly idle: () => void,
  ) {
    this.activeAt = visit.clock.now();
    this.stopListening = cancelAll(
      visit.bus.on('place', () => this.follow(visit.place?.match)),
      visit.bus.on('watch', (show) => this.follow(show ?? visit.place?.match)),
    );
    this.check();
  }

  touch(): void {
    this.activeAt = this.visit.clock.now();
  }

  stop(): void {
    cancelAll(this.cancelTimer, this.stopFollowing, this.stopListening)();
  }

  private follow(show: Show | undefined): void {
    this.stopFollowing?.();
    const moved = (): void => this.touch();
    this.stopFollowing = show && cancelAll(show.bus.on('step', moved), show.bus.on('beat', moved));
  }

  private check(): void {
    const leftMs = this.activeAt + this.limitMs - this.visit.clock.now();
    if (leftMs > 0) this.cancelTimer = this.visit.clock.after(leftMs, () => this.check());
    else this.idle();
  }
}
