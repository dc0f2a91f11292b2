import type { Arcade } from '../../engine/arcade';
import { Bus } from '../../engine/bus';
import { cancelAll, type Cancel } from '../../engine/clock';
import type { Challengeable } from '../../engine/definition';
import type { Front } from '../../engine/front';
import type { GameTypes } from '../../storage/formats/games';
import { Challenges } from './challenges';
import { WatchPermissions } from './watch-permissions';

/** The terminals that are connected, and the challenges between them. */
export class Lobby {
  readonly bus = new Bus<{ change: [] }>();
  readonly permissions: WatchPermissions;
  readonly challenges: Challenges;
  /** The game to which visitors challenge each other: the first game that takes challenges. */
  readonly game: { readonly name: string } & Challengeable<GameTypes>;
  /** Each connected terminal, with its number in the order of arrival. */
  private readonly terminals = new Map<Front, { number: number; stopListening: Cancel }>();
  private arrivals = 0;

  constructor(readonly arcade: Arcade) {
    const { name = '', challenge } = arcade.games.all.find((game) => game.challenge) ?? {};
    if (!challenge) throw new RangeError('the lobby needs a game that takes challenges');
    this.game = { name, ...challenge };
    this.permissions = new WatchPermissions(arcade.live);
    this.challenges = new Challenges(arcade.clock);
  }

  /** In order of arrival, so that the lines of a list do not jump about. */
  get everyone(): Front[] {
    return [...this.terminals.keys()];
  }

  get headcount(): number {
    return this.terminals.size;
  }

  /** Undefined for a terminal that has left. */
  numberOf(front: Front): number | undefined {
    return this.terminals.get(front)?.number;
  }

  enter(front: Front): void {
    const { session } = front;
    const changed = (): void => void this.bus.emit('change');
    let stopFollowing: Cancel | undefined;
    let { watchable } = session.settings;
    let { room } = session;
    const stopListening = cancelAll(
      session.bus.listen('seat', () => {
        const match = session.ownSeat?.match;
        stopFollowing?.();
        stopFollowing = match?.bus.listen('end', changed);
        if (match) this.permissions.record(match, session);
        if (match) this.challenges.dropAllOf(front, `${session.name} has begun another game.`);
        changed();
      }),
      session.bus.listen('watch', changed),
      session.bus.listen('room', () => {
        if (session.room === room) return;
        room = session.room;
        if (room) this.challenges.dropAllOf(front, `${session.name} has gone into a room.`);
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
    this.terminals.set(front, { number: ++this.arrivals, stopListening });
    changed();
  }

  /** Shows a player's new name in the lists, and in their games in play. */
  renamed(player: string, name: string): void {
    for (const match of this.arcade.live.values()) {
      const seat = match.record.owners.indexOf(player);
      if (seat >= 0) match.rename(seat, name);
    }
    this.bus.emit('change');
  }

  leave(front: Front): void {
    this.terminals.get(front)?.stopListening();
    this.terminals.delete(front);
    this.challenges.dropAllOf(front, `${front.session.name} has left.`);
    this.bus.emit('change');
  }

  /** Whether a player may be watched changes at all of their terminals at once. */
  private tellOtherTerminals({ session: { player, settings } }: Front): void {
    for (const { session } of this.terminals.keys()) {
      if (session.player.id === player.id && session.settings.watchable !== settings.watchable)
        session.change({ watchable: settings.watchable });
    }
  }
}
