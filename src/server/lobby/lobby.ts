import type { Arcade } from '../../play/arcade';
import { Bus, cancelAll } from '../../play/bus';
import type { Cancel } from '../../play/clock';
import type { Front } from '../../play/front';
import { Challenges } from './challenges';
import { Consent } from './consent';

/** One terminal in the arcade. */
export interface Attendee {
  readonly number: number;
  readonly front: Front;
  readonly stopListening: Cancel;
}

/** Who is here. */
export class Lobby {
  readonly bus = new Bus<{ change: void }>();
  readonly consent: Consent;
  readonly challenges: Challenges;
  private readonly attendees = new Map<Front, Attendee>();
  private listed: Attendee[] | undefined;
  private entries = 0;

  constructor(readonly arcade: Arcade) {
    this.consent = new Consent(arcade.live);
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
    const { visit } = front;
    const changed = (): void => this.bus.emit('change');
    let stopFollowing: Cancel | undefined;
    let { watchable } = visit.settings;
    const stopListening = cancelAll(
      visit.bus.on('place', () => {
        const match = visit.place?.match;
        stopFollowing?.();
        stopFollowing = match?.bus.on('end', changed);
        if (match) this.consent.record(match, visit);
        if (match) this.challenges.dropAllOf(front, `${visit.name} has begun another game.`);
        changed();
      }),
      visit.bus.on('settings', () => {
        if (visit.settings.watchable === watchable) return;
        watchable = visit.settings.watchable;
        this.tellOtherTerminals(front);
        this.consent.revise(visit);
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
    this.challenges.dropAllOf(front, `${front.visit.name} has left.`);
    this.bus.emit('change');
  }

  /** A wish not to be watched holds at once at all of a player's terminals. */
  private tellOtherTerminals({ visit: { player, settings } }: Front): void {
    for (const { visit } of this.attendees.keys()) {
      if (visit.player.id === player.id && visit.settings.watchable !== settings.watchable)
        visit.change({ watchable: settings.watchable });
    }
  }
}
