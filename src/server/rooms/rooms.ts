import { Addresses } from '../../engine/addresses';
import type { Arcade } from '../../engine/arcade';
import { Bus } from '../../engine/bus';
import type { Player } from '../../storage/player';
import { RoomFiles } from '../../storage/room-files';
import type { RoomFile, RoomState, RoundState } from '../../storage/rooms';
import type { Store } from '../../storage/store';
import { playerWithId } from '../../storage/visitors';
import { causeOf, InputError, UserError } from '../../text/errors';
import { count } from '../../text/format';
import type { Limits } from '../limits';
import type { Names, Seated } from '../names';
import { newCode, type Entry } from './codes';
import { roundGames, termsFor, type RoundGame } from './games';
import { RoomKeeper } from './keeper';
import { KeptRooms } from './kept-rooms';
import { Lease } from './lease';
import { memberOf, withDistinctNames, withMembers } from './members';
import { Room } from './room';
import { WrongCodes } from './wrong-codes';

// Once nearly every code has been used, a closed room's code is used again.
const TRIES_FOR_A_NEW_CODE = 50;

interface RoomsOptions {
  readonly arcade: Arcade;
  /** The store for shared files. */
  readonly store: Store;
  readonly names: Names;
  readonly limits: Pick<Limits, 'maxRooms' | 'maxKeptRooms' | 'maxKeptPerOwner' | 'roomTimeout'>;
  /** A keyed hash that outlasts a restart. */
  digest(text: string): string;
  log(line: string): void;
  fault(error: unknown): void;
}

function peopleOf({ members }: RoomState): Seated[] {
  return members.flatMap(({ player, name }) => (player ? { player, name } : []));
}

/** A server's rooms: opens, keeps, loads and finds them. */
export class Rooms {
  readonly bus = new Bus<{ change: [] }>();
  readonly addresses = new Addresses();
  readonly names: Names;
  readonly kept: KeptRooms;
  readonly wrongCodes: WrongCodes;
  /** By code. A room that has closed stays here until that is stored. */
  private readonly loaded = new Map<string, Lease>();
  /** Why each stored room that could not be restored is left as it is. */
  private readonly untouched = new Map<string, string>();
  private readonly files: RoomFiles;
  private stopped = false;

  constructor(private readonly options: RoomsOptions) {
    this.names = options.names;
    this.kept = new KeptRooms(options.store.access, options.limits, (code) => this.peek(code));
    this.names.keptRooms = this.kept;
    this.files = this.newFiles();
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

  /** The open rooms, but for the kept rooms that are not loaded. */
  get all(): Room[] {
    return this.inMemory.filter(({ closed }) => !closed);
  }

  /** The rooms whose files may be behind their state. */
  get inMemory(): Room[] {
    return [...this.loaded.values()].map(({ room }) => room);
  }

  /** Kept rooms stay on the disk until someone asks for them. */
  async restore(): Promise<void> {
    const { others, kept } = await this.files.open();
    for (const code of kept) this.kept.add(code);
    await Promise.all(others.map((state) => this.restoreRoom(state, this.newFiles())));
  }

  /** The first person to join the room is its owner. `toKeep` is for a room that they will `keep` at once. */
  async create(game: RoundGame, admission: RoomState['admission'], toKeep = false): Promise<Room> {
    const { arcade, limits, log } = this.options;
    let code = newCode();
    const isLive = (): boolean => this.loaded.has(code) || this.kept.has(code) || this.untouched.has(code);
    for (let tries = 1; (tries < TRIES_FOR_A_NEW_CODE && (await this.files.has(code))) || isLive(); tries++)
      code = newCode();
    const others = this.all.filter(({ state }) => !state.kept);
    if (!toKeep && others.length >= limits.maxRooms) {
      const unused = others.find(({ roster, phase }) => phase === 'waiting' && roster.people.length === 0);
      if (!unused)
        throw new UserError(`The arcade takes ${count(limits.maxRooms, 'room')}, and has no more just now.`);
      unused.close();
    }
    log(`room ${code} opened`);
    const openedAt = new Date(arcade.clock.now()).toISOString();
    const state = { code, openedAt, admission, owner: 0, terms: termsFor(game), members: [], results: [] };
    return this.add(this.roomWith(state), this.newFiles()).room;
  }

  /** Makes a room a kept room, after `kept.expectToOpen`, or gives a kept room another title. */
  keep(room: Room, title: string): void {
    if (!room.state.kept) {
      this.kept.expectSpace(playerWithId(room.roster.owner?.player ?? ''));
      this.options.log(`room ${room.state.code} is kept`);
    }
    room.amend((state) => ({ ...state, kept: { title } }));
  }

  /** The open room with this code, which is read from the disk if it is kept and was empty. */
  async load(code: string): Promise<Room | undefined> {
    const isOnDisk = (): boolean => this.kept.has(code) && !this.loaded.has(code) && !this.stopped;
    if (isOnDisk())
      await this.options.arcade.disk.queued(`loading room ${code}`, async () => {
        const files = this.newFiles();
        const found = isOnDisk() ? await files.find(code) : undefined;
        if (found && !found.closed) await this.restoreRoom(found.state, files);
      });
    const lease = this.loaded.get(code);
    lease?.renew();
    return lease?.room.closed ? undefined : lease?.room;
  }

  /** An open room's state, without loading the room. A kept room's may lack its results. */
  async peek(code: string): Promise<RoomFile | undefined> {
    const room = this.loaded.get(code)?.room;
    if (room) return room.closed ? undefined : room.state;
    return this.kept.has(code) ? (await this.files.peek(code))?.state : undefined;
  }

  /** The room that a visitor names. After too many wrong codes a right code is refused too, or guessing would still work. */
  async find({ code, ticket }: Entry, player: Player, address: string): Promise<Room> {
    const state = await this.peek(code);
    const needsNoGuess = !ticket && this.loaded.get(code)?.room.listed;
    if (!state || !(memberOf(state, player) || needsNoGuess)) this.wrongCodes.expectFew(address);
    const room = state && (!ticket || memberOf(state, player, ticket)) ? await this.load(code) : undefined;
    if (room) return room;
    this.wrongCodes.add(address);
    const problem = this.untouched.get(code);
    if (problem) throw new UserError(`Room ${code} cannot be opened. ${problem}`);
    throw new InputError(
      state && ticket
        ? `Room ${code} has no return code ${ticket}.`
        : `No room with the code ${code} is open.`,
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
    for (const lease of this.loaded.values()) lease.end();
    await this.flush();
  }

  private async restoreRoom(stored: RoomState, files: RoomFiles): Promise<void> {
    const { names, log } = this.options;
    const { code } = stored;
    await names.restore(code, peopleOf(stored));
    const members = stored.members.map((each) => ({
      ...each,
      name: names.current(each.player ?? '') ?? each.name,
    }));
    const room = this.roomWith(withDistinctNames({ ...stored, members }));
    try {
      await room.restore();
    } catch (error) {
      this.untouched.set(code, causeOf(error));
      return log(`room ${code} cannot be opened, and its file is left untouched: ${causeOf(error)}`);
    }
    this.untouched.delete(code);
    // A server that began to stop meanwhile has stored its rooms already.
    if (this.stopped) return room.halt();
    const { keeper } = this.add(room, files);
    // A crash may have come between a round's end and the storing of its games.
    if ([stored.round, stored.homework?.round].some((round) => round?.endedAt)) void keeper.flush();
    room.homework.resume();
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

  /** Each room has files of its own, which remember what they last wrote. */
  private newFiles(): RoomFiles {
    return new RoomFiles(this.options.store.access);
  }

  private add(room: Room, files: RoomFiles): Lease {
    const { arcade, store, limits, names } = this.options;
    const { code } = room.state;
    const unload = (): void => {
      this.loaded.delete(code);
      names.release(code);
    };
    const keeper = new RoomKeeper(room, arcade, files, store, unload);
    const lease = new Lease(room, keeper, arcade.clock, limits.roomTimeout * 1000, unload);
    const follow = (): void => {
      if (room.closed) names.release(code);
      this.kept.follow(room);
      lease.follow();
      this.bus.emit('change');
    };
    room.bus.listen('members', () => room.closed || names.hold(code, peopleOf(room.state)));
    room.bus.listen('news', follow);
    room.bus.listen('state', (routine) => routine || follow());
    this.loaded.set(code, lease);
    if (this.stopped) lease.end();
    follow();
    return lease;
  }
}
