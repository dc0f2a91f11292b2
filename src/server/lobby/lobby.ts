import type { Arcade } from '../../engine/arcade';
import { Bus, cancelAll } from '../../engine/bus';
import type { Cancel } from '../../engine/clock';
import type { Front } from '../../engine/front';
import { Challenges } from './challenges';
import { WatchPermissions } from './watch-permissions';

/** One terminal in the arcade. */
export interface Attendee {
  readonly number: number;
  readonly front: Front;
  readonly stopListening: Cancel;
}

/** Who is here. */
export class Lobby {
  readonly bus = new Bus<{ change: void }>();
  readonly permissions: WatchPermissions;
  readonly challenges: Challenges;
  private readonly attendees = new Map<Front, Attendee>();
  private listed: Attendee[] | undefined;
  private entries = 0;

  constructor(readonly arcade: Arcade) {
    this.permissions = new WatchPermissions(arcade.live);
    this.challenges = new Challenges(arcade.clock);
  }

  /** In order of arrival, so that a list of them keeps still. */
  get everyone(): readonly Attendee[] {
    return (this.listed ??= [...this.attendees.values()]);
  }

  get headcount(): number {
    return this.attendees.size;
  }

  attendeeAt(front: Front): Attendee | undefined {
    return this.attendees.get(front);
  }

  enter(front: Front): void {
    const { session } = front;
    const changed = (): void => this.bus.emit('change');
    let stopFollowing: Cancel | undefined;
    let { watchable } = session.settings;
    const stopListening = cancelAll(
      session.bus.on('place', () => {
        const match = session.ownSeat?.match;
        stopFollowing?.();
        stopFollowing = match?.bus.on('end', changed);
        if (match) this.permissions.record(match, session);
        if (match) this.challenges.dropAllOf(front, `${session.name} has begun another game.`);
        changed();
      }),
      session.bus.on('settings', () => {
        if (session.settings.watchable === watchable) return;
        watchable = session.settings.watchable;
        this.tellOtherTerminals(front);
        this.permissions.revise(session);
        changed();
      }),
      () => stopFollowing?.(),
    );
    this.attendees.set(front, { number: ++this.entries, front, stopListening });
    this.listed = undefined;
    changed();
  }

  leave(front: Front): void {
    this.attendees.get(front)?.stopListening();
    this.attendees.delete(front);
    this.listed = undefined;
    this.challenges.dropAllOf(front, `${front.session.name} has left.`);
    this.bus.emit('change');
  }

  /** A wish not to be watched holds at once at all of a player's terminals. */
  private tellOtherTerminals({ session: { player, settings } }: Front): void {
    for (const { session } of this.attendees.keys()) {
      if (session.player.id === player.id && session.settings.watchable !== settings.watchable)
        session.change({ watchable: settings.watchable });
    }
  }
}
