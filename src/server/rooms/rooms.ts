import { Addresses } from '../../engine/addresses';
import type { Arcade } from '../../engine/arcade';
import { Bus } from '../../engine/bus';
import type { Cancel } from '../../engine/clock';
import type { Player } from '../../storage/player';
import { RoomFiles } from '../../storage/room-files';
import type { RoomState, RoundState } from '../../storage/rooms';
import type { Store } from '../../storage/store';
import { causeOf, InputError, UserError } from '../../text/errors';
import { count } from '../../text/format';
import type { Limits } from '../limits';
import type { Names, Seated } from '../names';
import { newCode, type Entry } from './codes';
import { roundGames, termsFor, type RoundGame } from './games';
import { RoomKeeper } from './keeper';
import { withMembers } from './members';
import { Room } from './room';
import { WrongCodes } from './wrong-codes';

// Once nearly every code has been used, a closed room's code is used again.
const TRIES_FOR_A_NEW_CODE = 50;

interface RoomsOptions {
  readonly arcade: Arcade;
  /** The store for shared files. */
  readonly store: Store;
  readonly names: Names;
  readonly limits: Pick<Limits, 'maxRooms' | 'roomTimeout'>;
  /** A keyed hash that outlasts a restart. */
  digest(text: string): string;
  log(line: string): void;
  fault(error: unknown): void;
}

interface Loaded {
  readonly room: Room;
  readonly keeper: RoomKeeper;
  cancelClosing?: Cancel;
}

function peopleOf({ members }: RoomState): Seated[] {
  return members.flatMap(({ player, name }) => (player ? { player, name } : []));
}

/** A server's rooms: opens, restores, finds and times them out. */
export class Rooms {
  readonly bus = new Bus<{ change: [] }>();
  readonly addresses = new Addresses();
  readonly names: Names;
  /** By code. A room that has closed stays here until that is stored. */
  private readonly loaded = new Map<string, Loaded>();
  /** Why each stored room that could not be restored is left as it is. */
  private readonly untouched = new Map<string, string>();
  private readonly wrongCodes: WrongCodes;
  private readonly files: RoomFiles;
  private stopped = false;

  constructor(private readonly options: RoomsOptions) {
    this.names = options.names;
    this.files = new RoomFiles(options.store.access);
    this.wrongCodes = new WrongCodes(options.arcade.clock);
    this.names.bus.listen('renamed', (player, name) => {
      for (const room of this.inMemory)
        room.amend((state) =>
          withMembers(state, (each) => each.player === player && each.name !== name, { name }),
        );
    });
  }

  /** How long a room may be empty before it closes. */
  get timeoutSeconds(): number {
    return this.options.limits.roomTimeout;
  }

  get games(): RoundGame[] {
    return roundGames(this.options.arcade.games);
  }

  /** The open rooms. */
  get all(): Room[] {
    return this.inMemory.filter(({ closed }) => !closed);
  }

  /** The rooms whose files may be behind their state. */
  get inMemory(): Room[] {
    return [...this.loaded.values()].map(({ room }) => room);
  }

  async restore(): Promise<void> {
    await Promise.all((await this.files.open()).others.map((state) => this.restoreRoom(state)));
  }

  /** The first person to join the room is its owner. */
  async create(game: RoundGame, admission: RoomState['admission']): Promise<Room> {
    const { arcade, limits, log } = this.options;
    let code = newCode();
    const isLive = (): boolean => this.loaded.has(code) || this.untouched.has(code);
    for (let tries = 1; (tries < TRIES_FOR_A_NEW_CODE && (await this.files.has(code))) || isLive(); tries++)
      code = newCode();
    if (this.all.length >= limits.maxRooms) {
      const unused = this.all.find(({ roster, phase }) => phase === 'waiting' && roster.people.length === 0);
      if (!unused)
        throw new UserError(`The arcade takes ${count(limits.maxRooms, 'room')}, and has no more just now.`);
      unused.close();
    }
    log(`room ${code} opened`);
    const openedAt = new Date(arcade.clock.now()).toISOString();
    const state = { code, openedAt, admission, owner: 0, terms: termsFor(game), members: [], results: [] };
    return this.add(this.roomWith(state)).room;
  }

  /** The room that a visitor names. After too many wrong codes a right code is refused too, or guessing would still work. */
  find({ code, ticket }: Entry, player: Player, address: string): Room {
    const room = this.all.find(({ state }) => state.code === code);
    if (room && (room.roster.find(player) || (room.state.admission === 'listed' && !ticket))) return room;
    this.wrongCodes.expectFew(address);
    if (room && (!ticket || room.roster.find(player, ticket))) return room;
    this.wrongCodes.add(address);
    const problem = this.untouched.get(code);
    if (problem) throw new UserError(`Room ${code} cannot be opened. ${problem}`);
    throw new InputError(
      room ? `Room ${code} has no return code ${ticket}.` : `No room with the code ${code} is open.`,
    );
  }

  /**
   * What a room stores of a connected guest's login name. The address is no part of that: a class shares its address,
   * and a guest whose link has died often comes back from another.
   */
  loginOf({ id, guest }: Player, { state }: Room): string | undefined {
    const origin = guest ? this.names.originOf(id) : undefined;
    return origin && this.options.digest(`login ${state.code} ${state.openedAt} ${origin.user}`);
  }

  /** The games of a round that is over, whether or not the disk has them yet. */
  async storedRound(code: string, id: string): Promise<RoundState | undefined> {
    return this.loaded.get(code)?.keeper.unwritten(id) ?? this.files.round(code, id).read();
  }

  /** Stores every room as it is now, after the games that are on their way to players' replays. Never rejects. */
  async flush(): Promise<void> {
    const keepers = [...this.loaded.values()].map(({ keeper }) => keeper);
    await Promise.all(keepers.map((keeper) => keeper.flush()));
    await Promise.all(keepers.map(({ copying }) => copying));
  }

  /** Stops every clock and stores every room. Those who are disconnected afterwards keep their seats. */
  async stop(): Promise<void> {
    this.stopped = true;
    for (const { room, cancelClosing } of this.loaded.values()) {
      cancelClosing?.();
      room.halt();
    }
    await this.flush();
  }

  private async restoreRoom(stored: RoomState): Promise<void> {
    const { names, log } = this.options;
    const { code } = stored;
    await names.restore(code, peopleOf(stored));
    const members = stored.members.map((each) => ({
      ...each,
      name: names.current(each.player ?? '') ?? each.name,
    }));
    const room = this.roomWith({ ...stored, members });
    try {
      await room.restore();
    } catch (error) {
      this.untouched.set(code, causeOf(error));
      return log(`room ${code} cannot be opened, and its file is left untouched: ${causeOf(error)}`);
    }
    const { keeper } = this.add(room);
    // A crash may have come between the round's end and the storing of its games.
    if (stored.round?.endedAt) void keeper.flush();
  }

  private roomWith(state: RoomState): Room {
    const { arcade, fault, log } = this.options;
    return new Room(state, {
      arcade,
      fault,
      log,
      join: () => this.addresses.room(state.code).command,
    });
  }

  private add(room: Room): Loaded {
    const { arcade, store, limits, names } = this.options;
    const { code } = room.state;
    const keeper = new RoomKeeper(room, arcade, this.files, store, () => this.loaded.delete(code));
    const loaded: Loaded = { room, keeper };
    const follow = (): void => {
      if (room.closed) names.release(code);
      if (room.roster.people.length > 0 || room.closed || this.stopped) {
        loaded.cancelClosing?.();
        loaded.cancelClosing = undefined;
      } else loaded.cancelClosing ??= arcade.clock.after(limits.roomTimeout * 1000, () => room.close());
      this.bus.emit('change');
    };
    room.bus.listen('members', () => room.closed || names.hold(code, peopleOf(room.state)));
    room.bus.listen('news', follow);
    room.bus.listen('state', (routine) => routine || follow());
    this.loaded.set(code, loaded);
    follow();
    return loaded;
  }
}
