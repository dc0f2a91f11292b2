import type { Arcade } from '../../engine/arcade';
import { Bus } from '../../engine/bus';
import { cancelAll, type Cancel } from '../../engine/clock';
import type { Challengeable } from '../../engine/definition';
import type { Front } from '../../engine/front';
import type { GameTypes } from '../../storage/formats/games';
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
  readonly bus = new Bus<{ change: [] }>();
  readonly permissions: WatchPermissions;
  readonly challenges: Challenges;
  /** The game to which visitors challenge each other: the first that allows it. */
  readonly game: { readonly name: string } & Challengeable<GameTypes>;
  private readonly attendees = new Map<Front, Attendee>();
  private listed: Attendee[] | undefined;
  private entries = 0;

  constructor(readonly arcade: Arcade) {
    const { name = '', challenge } = arcade.games.all.find((game) => game.challenge) ?? {};
    if (!challenge) throw new RangeError('the lobby needs a game that takes challenges');
    this.game = { name, ...challenge };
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
    const changed = (): void => void this.bus.emit('change');
    let stopFollowing: Cancel | undefined;
    let { watchable } = session.settings;
    const stopListening = cancelAll(
      session.bus.listen('seat', () => {
        const match = session.ownSeat?.match;
        stopFollowing?.();
        stopFollowing = match?.bus.listen('end', changed);
        if (match) this.permissions.record(match, session);
        if (match) this.challenges.dropAllOf(front, `${session.name} has begun another game.`);
        changed();
      }),
      session.bus.listen('settings', () => {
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

  /** A player's refusal to be watched holds at once at all of a player's terminals. */
  private tellOtherTerminals({ session: { player, settings } }: Front): void {
    for (const { session } of this.attendees.keys()) {
      if (session.player.id === player.id && session.settings.watchable !== settings.watchable)
        session.change({ watchable: settings.watchable });
    }
  }
}
