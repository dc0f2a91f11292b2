import type { Arcade } from '../../engine/arcade';
import { Bus } from '../../engine/bus';
import type { Cancel } from '../../engine/clock';
import type { Front } from '../../engine/front';
import type { Player } from '../../storage/player';
import { RoomFiles, type RoomState } from '../../storage/rooms';
import type { Store } from '../../storage/store';
import { InputError, UserError } from '../../text/errors';
import { count } from '../../text/format';
import type { Limits } from '../limits';
import { newCode, type Entry } from './codes';
import { RoomKeeper } from './keeper';
import { Room, termsFor } from './room';
import { roundGames, type RoundGame } from './round';
import { WrongCodes } from './wrong-codes';

// Once nearly every code has been used, that of a closed room is used again.
const TRIES_FOR_A_NEW_CODE = 50;

interface RoomsOptions {
  readonly arcade: Arcade;
  /** Anyone's, in the server's save directory. */
  readonly store: Store;
  readonly limits: Pick<Limits, 'maxRooms' | 'roomTimeout'>;
  log(line: string): void;
  fault(error: unknown): void;
}

/** A server's open rooms. */
export class Rooms {
  readonly bus = new Bus<{ change: [] }>();
  /** What follows `ssh -t` to reach this server. */
  destination = '';
  /** The terminals that show a room and are nobody's seat. */
  readonly bigScreens = new WeakSet<Front>();
  private readonly open = new Map<string, { room: Room; keeper: RoomKeeper; cancelClosing?: Cancel }>();
  private readonly wrongCodes: WrongCodes;
  private readonly files: RoomFiles;
  private stopped = false;

  constructor(private readonly options: RoomsOptions) {
    this.files = new RoomFiles(options.store.access);
    this.wrongCodes = new WrongCodes(options.arcade.clock);
  }

  get games(): RoundGame[] {
    return roundGames(this.options.arcade.games);
  }

  get all(): Room[] {
    return [...this.open.values()].map(({ room }) => room);
  }

  async restore(): Promise<void> {
    const restored = (await this.files.open()).map(async (state) => {
      const { room, keeper } = this.add(state);
      await room.restore();
      keeper.fileGames();
    });
    await Promise.all(restored);
  }

  /** The first to join it is its owner. */
  async create(game: RoundGame, admission: RoomState['admission']): Promise<Room> {
    const { arcade, limits, log } = this.options;
    let code = newCode();
    for (
      let tries = 1;
      (tries < TRIES_FOR_A_NEW_CODE && (await this.files.has(code))) || this.open.has(code);
      tries++
    )
      code = newCode();
    if (this.open.size >= limits.maxRooms) {
      const unused = this.all.find(({ roster, phase }) => phase === 'waiting' && roster.people.length === 0);
      if (!unused)
        throw new UserError(`The arcade takes ${count(limits.maxRooms, 'room')}, and has no more just now.`);
      this.close(unused);
    }
    log(`room ${code} opened`);
    const openedAt = new Date(arcade.clock.now()).toISOString();
    return this.add({ code, openedAt, admission, owner: 0, terms: termsFor(game), members: [], results: [] })
      .room;
  }

  /** The room that a visitor names. Too many wrong codes stop the right ones too, or they could still be told apart. */
  find({ code, ticket }: Entry, player: Player, address: string): Room {
    const room = this.open.get(code)?.room;
    if (room && (room.roster.find(player) || (room.state.admission === 'listed' && !ticket))) return room;
    this.wrongCodes.expectFew(address);
    if (room && (!ticket || room.roster.find(player, ticket))) return room;
    this.wrongCodes.add(address);
    throw new InputError(
      room ? `Room ${code} has no return code ${ticket}.` : `No room with the code ${code} is open.`,
    );
  }

  /** Stores every room as it is now. */
  async flush(): Promise<void> {
    await Promise.all([...this.open.values()].map(({ keeper }) => keeper.flush()));
  }

  /** Resolves when the games of the rounds that are over have gone to their players. */
  async filed(): Promise<void> {
    await Promise.all([...this.open.values()].map(({ keeper }) => keeper.filing));
  }

  /** Stops every clock and stores every room. Those who are disconnected afterwards keep their places. */
  async stop(): Promise<void> {
    this.stopped = true;
    for (const { room, cancelClosing } of this.open.values()) {
      cancelClosing?.();
      room.halt();
    }
    await this.flush();
  }

  private add(state: RoomState): { room: Room; keeper: RoomKeeper } {
    const { arcade, store, limits, fault } = this.options;
    const room = new Room(state, {
      arcade,
      fault,
      join: () => `ssh -t ${this.destination} room ${state.code}`,
    });
    const entry = {
      room,
      keeper: new RoomKeeper(room, arcade, this.files, store),
      cancelClosing: undefined as Cancel | undefined,
    };
    const closeIfEmpty = (): void => {
      if (room.roster.people.length > 0 || room.closed || this.stopped) {
        entry.cancelClosing?.();
        entry.cancelClosing = undefined;
      } else entry.cancelClosing ??= arcade.clock.after(limits.roomTimeout * 1000, () => this.close(room));
      this.bus.emit('change');
    };
    room.bus.listen('news', closeIfEmpty);
    room.bus.listen('unsaved', (lasting) => lasting && this.bus.emit('change'));
    this.open.set(state.code, entry);
    closeIfEmpty();
    return entry;
  }

  private close(room: Room): void {
    const { code } = room.state;
    this.open.get(code)?.cancelClosing?.();
    this.open.delete(code);
    room.close();
    this.options.log(`room ${code} closed`);
  }
}
