// How a tab comes back to its game or seat, and takes them over from another tab.
import { LRUCache } from 'lru-cache';
import * as v from 'valibot';
import { Batch } from '../../engine/batch';
import { cancelAll, type Cancel } from '../../engine/clock';
import type { Front } from '../../engine/front';
import { joinMatch, matchFor, type Start } from '../../engine/launch';
import type { Match } from '../../engine/match/match';
import { isDuel } from '../../engine/match/policy';
import { resumeGame } from '../../engine/resume';
import type { Session } from '../../engine/session';
import type { Player } from '../../storage/player';
import { randomHex } from '../../storage/random';
import { THEMES } from '../../storage/settings';
import { cleanName, isName } from '../../text/name';
import type { Connection } from '../connection';
import type { Identity } from '../login';
import { Attendance } from '../rooms/attendance';
import type { ServerServices } from '../services';
import type { Opening } from '../session/opening';
import type { ServerMessage } from './protocol';
import type { Route } from './routes';

const GUESTS_REMEMBERED = 1000;
const TAKEN_OVER = { why: 'another tab took over', text: 'You went on in another tab.', status: 1 };

/** What a tab keeps for the server. It needs no signature: only `id` and `ticket` give anything, and both are secrets. */
const MEMO = v.object({
  id: v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/)),
  /** A guest's name, which is empty until they have one. */
  guest: v.optional(v.string()),
  /** A guest's return code for the room in the address. It stays out of the address bar, from where links are shared. */
  ticket: v.optional(v.pipe(v.string(), v.regex(/^[A-Z]{4}-[A-Z]{4}$/))),
  /** The id of the game being played outside a room. */
  game: v.optional(v.string()),
  /** The theme of a guest or a big screen, which is stored nowhere else. */
  theme: v.optional(v.picklist(THEMES)),
});
type Memo = v.InferOutput<typeof MEMO>;

/** The tabs of one server. */
export class Tabs {
  readonly open = new Set<Tab>();
  /** The guests whose tabs are away, by tab. A guest's game is stored nowhere else, so a restart loses it. */
  readonly guests = new LRUCache<string, { player: Player; game?: Start }>({ max: GUESTS_REMEMBERED });
}

export class Tab {
  private memo: Memo;
  private path: string;
  /** The room or the game that the page was last told of. A player has each in one tab at a time. */
  private held: string | undefined = undefined;
  private match: Match | undefined = undefined;
  private guestsGame: Start | undefined = undefined;
  private over: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly services: ServerServices,
    private readonly tabs: Tabs,
    private readonly connection: Connection,
    { address, resume }: { address: string; resume: string | undefined },
    private readonly tell: (place: ServerMessage) => void,
  ) {
    const { success, output } = v.safeParse(v.pipe(v.string(), v.parseJson(), MEMO), resume);
    this.memo = success ? output : { id: randomHex(16) };
    this.path = address.replace(/\?.*/s, '');
  }

  get isGuest(): boolean {
    return this.memo.guest !== undefined;
  }

  /** Ends this tab's earlier session, whose link may have died unnoticed. Resolves to who goes on. */
  async takeOver(identity: Identity): Promise<Identity> {
    const { open, guests } = this.tabs;
    const { id } = this.memo;
    const earlier = [...open].filter(({ memo }) => memo.id === id);
    for (const tab of earlier) tab.connection.close(TAKEN_OVER);
    await Promise.all(earlier.map(({ over }) => over));
    const away = identity.player.guest ? guests.get(id) : undefined;
    this.guestsGame = away?.game;
    return away ? { ...identity, player: away.player } : identity;
  }

  stayUntil(over: Promise<unknown>): void {
    this.tabs.open.add(this);
    this.over = over.then(() => this.tabs.open.delete(this));
  }

  commandFor({ command }: Route): string | undefined {
    const { ticket = '' } = this.memo;
    const isGuest = this.connection.identity?.player.guest;
    return isGuest && command === `room ${ticket.slice(0, 4)}` ? `room ${ticket}` : command;
  }

  opening(): Opening {
    const { game, guest = '' } = this.memo;
    const name = cleanName(guest);
    return {
      guestName: isName(name) ? name : undefined,
      show: async (front) => (game === undefined ? undefined : this.continueGame(front, game)),
    };
  }

  /** Keeps the page told of the way back, until the returned function is called. */
  follow(session: Session): Cancel {
    const { names, arcade } = this.services;
    const { player, bus } = session;
    // A tab that loses its place to another is closed before this runs, and so keeps its way back to that place.
    const updates = new Batch(arcade.clock, () => this.connection.closing || this.update(session));
    const moved = (): void => {
      const held = heldBy(session);
      if (held === this.held) return;
      for (const other of held ? this.tabs.open : [])
        if (other.held === held && other.connection.identity?.player.id === player.id)
          other.connection.close(TAKEN_OVER);
      updates.request();
    };
    const named = (): void => {
      if (this.connection.closing) return;
      this.memo = { ...this.memo, guest: player.guest ? session.name : undefined };
      this.publish();
    };
    const themed = (): void => {
      const theme = player.guest || session.projecting ? session.settings.theme : undefined;
      if (theme === this.memo.theme || this.connection.closing) return;
      this.memo = { ...this.memo, theme };
      this.publish();
    };
    if (this.memo.theme) session.settings = { ...session.settings, theme: this.memo.theme };
    named();
    return cancelAll(
      bus.listen('settings', themed),
      bus.listen('seat', moved),
      bus.listen('room', moved),
      player.guest ? names.bus.listen('named', (id) => id === player.id && named()) : undefined,
      () => updates.cancel(),
      () => player.guest && this.rememberGuest(player),
    );
  }

  /** For a visitor who must not come back as who they were. A room's address stays, for whoever comes next. */
  forget(asGuest: boolean): void {
    this.tabs.guests.delete(this.memo.id);
    this.memo = { id: randomHex(16), guest: asGuest ? '' : undefined };
    this.publish();
  }

  private update(session: Session): void {
    const { room, ownSeat, player } = session;
    const attendance = room instanceof Attendance ? room : undefined;
    const code = attendance?.room.state.code;
    this.held = heldBy(session);
    this.match = room ? undefined : ownSeat?.match;
    this.guestsGame = undefined;
    this.path = `/${code ?? ''}`;
    const ticket = attendance && player.guest ? `${code}-${attendance.member.ticket}` : undefined;
    this.memo = { ...this.memo, ticket, game: this.match?.record.id };
    this.publish();
  }

  private publish(): void {
    this.tell({ type: 'place', path: this.path, resume: JSON.stringify(this.memo) });
  }

  private rememberGuest(player: Player): void {
    const { match } = this;
    const isUnfinished = match && !match.over && !isDuel(match.record);
    const game = isUnfinished
      ? { record: match.record, unranked: match.unranked, from: match.checkpoint() }
      : this.guestsGame;
    this.tabs.guests.set(this.memo.id, { player, game });
  }

  /** The page may name any game, so only the player's own are looked for. */
  private async continueGame(front: Front, id: string): Promise<void> {
    const { session } = front;
    const { player, store, arcade } = session;
    const live = arcade.live.get(id);
    if (live?.record.owners.includes(player.id)) return joinMatch(front, live);
    if (this.guestsGame) return joinMatch(front, await matchFor(front, this.guestsGame, false));
    if (!player.guest && (await store.saves.ids()).includes(id)) return resumeGame(front, id);
    if (player.guest)
      session.notify("That game is over, or was lost in a restart: a guest's games are not stored.");
    this.update(session);
  }
}

function heldBy({ room, ownSeat }: Session): string | undefined {
  return room instanceof Attendance ? room.room.state.code : ownSeat?.match.record.id;
}
