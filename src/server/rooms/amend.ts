// What a host's command reads and changes in rooms, open or closed, whether or not a server runs.
import type { Player } from '../../storage/player';
import { RoomFiles, type StoredRoom } from '../../storage/room-files';
import type { Member, RoomState } from '../../storage/rooms';
import { UserError } from '../../text/errors';
import type { Community } from '../community';
import { isOverdue } from './homework';
import { isForgotten, withHeir, withoutPerson, withoutSeat, type MemberTest } from './members';
import { RoomKeeper } from './keeper';
import { Room } from './room';

function storedForm({ state, closed }: Room): StoredRoom {
  return { state, closed };
}

/** Every room, though a kept room may lack its results. A running server's own state outranks its files, which a failing disk leaves behind. */
export async function* everyRoom({ store, rooms }: Community): AsyncGenerator<StoredRoom> {
  const live = rooms?.inMemory.map(storedForm) ?? [];
  yield* live;
  yield* new RoomFiles(store.access).all(live.map(({ state }) => state.code));
}

/** A room for one command's use, which no server knows of. */
async function restored({ arcade }: Community, state: RoomState): Promise<Room> {
  const fault = (error: unknown): never => {
    throw error;
  };
  const room = new Room(state, { arcade, fault, log: () => undefined, join: () => '' });
  await room.restore();
  return room;
}

/** A room as it stands now: homework whose deadline has passed since the room was stored has its result. */
export async function findRoom(community: Community, code: string): Promise<StoredRoom | undefined> {
  const { arcade, store, rooms } = community;
  const live = rooms?.inMemory.find(({ state }) => state.code === code);
  const found = live ? storedForm(live) : await new RoomFiles(store.access).find(code);
  if (!found || !isOverdue(found.state, arcade.clock)) return found;
  const room = live ?? (await restored(community, found.state));
  room.homework.end();
  const ended = storedForm(room);
  if (!live) room.halt();
  return ended;
}

/** The people of every room, each with the name that the room last knew. */
export async function membersOfRooms(
  community: Community,
): Promise<{ code: string; open: boolean; kept: boolean; player: string; name: string }[]> {
  const found = [];
  for await (const { state, closed } of everyRoom(community))
    for (const member of state.members)
      if (member.player && !isForgotten(member))
        found.push({
          code: state.code,
          open: !closed,
          kept: state.kept !== undefined,
          player: member.player,
          name: member.name,
        });
  return found;
}

/** Throws while a running round would store the person's name again when it ends. */
export function expectInNoRound({ rooms }: Community, isMeant: MemberTest, name: string): void {
  for (const room of rooms?.all ?? []) {
    const plays = ({ id, status }: Member): boolean =>
      status === 'in' || (status === 'left' && room.partOf(id) !== undefined);
    if (room.running && room.state.members.filter(isMeant).some(plays))
      throw new UserError(`${name} is in room ${room.state.code}, in a round. Try again when it is over.`);
  }
}

/** Throws if the player's leaving for good would cost a kept room its owner. */
export async function expectToOwnNoKeptRoom({ rooms }: Community, player: Player): Promise<void> {
  const [code] = (await rooms?.kept.ownedBy(player)) ?? [];
  if (code)
    throw new UserError(
      `That would leave your room ${code} without an owner. Get a code here instead, and type it on the other side.`,
    );
}

/** Resolves once these rooms are on the disk, and throws if one is not. */
export async function expectStored({ rooms }: Community, changed: readonly Room[]): Promise<void> {
  await rooms?.flush();
  const behind = changed.find(({ unsaved }) => unsaved);
  if (behind)
    throw new UserError(
      `Room ${behind.state.code} cannot be saved: ${behind.unsaved}. The change holds while the server runs, which keeps trying.`,
    );
}

/** Takes a person out of the tables and games of the rooms that the server has open. Throws if that cannot be stored. */
export async function forgetInLiveRooms(community: Community, isMeant: MemberTest): Promise<void> {
  const live = community.rooms?.inMemory ?? [];
  for (const room of live) room.amend((state) => withoutPerson(state, isMeant));
  // This also waits for the replays that are on their way to the disk, so that the caller finds them there.
  await expectStored(community, live);
}

/** The same for every other room, closed rooms included. */
export function forgetInStoredRooms(community: Community, isMeant: MemberTest): Promise<void> {
  return amendFiles(community, (state) => withoutPerson(state, isMeant), true);
}

/** Frees the player's seats, so that no round waits for them and no room stays theirs. */
export async function unseat(community: Community, player: Player): Promise<void> {
  const ids = community.names.idsOf(player.id);
  const change = (state: RoomState): RoomState =>
    withoutSeat(state, (member) => ids.includes(member.player ?? ''));
  for (const room of community.rooms?.all ?? []) room.amend(change);
  await amendFiles(community, change, false);
}

/** Closes a room that no server has open, as a server would: a running round is placed as it stands. */
export async function closeStoredRoom(community: Community, state: RoomState): Promise<RoomState> {
  const { arcade, store } = community;
  const room = await restored(community, state);
  const keeper = new RoomKeeper(room, arcade, new RoomFiles(store.access), store);
  room.close();
  await Promise.all([keeper.flush(), keeper.copying]);
  if (room.unsaved) throw new UserError(`Room ${state.code} cannot be saved: ${room.unsaved}.`);
  return room.state;
}

/** A server changes an open room by loading it, since a member could load the room at any moment. */
async function amendFiles(
  community: Community,
  change: (state: RoomState) => RoomState,
  closedToo: boolean,
): Promise<void> {
  const { store, rooms } = community;
  const loaded: Room[] = [];
  for await (const { state, closed } of everyRoom(community)) {
    const next = closed && !closedToo ? state : change(state);
    if (next === state) continue;
    const room =
      (await rooms?.load(state.code)) ?? rooms?.inMemory.find((each) => each.state.code === state.code);
    room?.amend(change);
    if (room) loaded.push(room);
    else await new RoomFiles(store.access).write({ state: withHeir(next), closed });
  }
  if (loaded.length > 0) await expectStored(community, loaded);
}
