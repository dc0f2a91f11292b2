// The host's commands about rooms. Each works in a running server, and on the files when none runs.
import { moment } from '../../engine/menu-items';
import { NameLookup } from '../../engine/todays-names';
import { RoomFiles, type StoredRoom } from '../../storage/room-files';
import type { Member, RoomState } from '../../storage/rooms';
import { foldName, playerWithId } from '../../storage/visitors';
import { InputError, UserError } from '../../text/errors';
import { count } from '../../text/format';
import { connectionsOf, serialized, type Community } from '../community';
import { closeStoredRoom, everyRoom, expectStored, findRoom } from '../rooms/amend';
import { isOverdue } from '../rooms/homework';
import { isComputer, isForgotten, withDistinctNames, withOwner } from '../rooms/members';
import { pointsOf } from '../rooms/places';
import type { Room } from '../rooms/room';
import { findTarget, GUEST_MARK } from './find';
import { logAction } from './log';
import { tableLines, type HostRequest, type Reply } from './reply';
import { roomResults } from './room-results';

type Command = (community: Community, args: readonly string[]) => Promise<Reply>;

async function todaysName(
  { names }: Community,
  lookup: NameLookup,
  { player, name }: Member,
): Promise<string> {
  return names.current(player ?? '') ?? (await lookup.of(player)) ?? name;
}

/** A room with its members' names of today. */
export async function roomNamed(community: Community, code: string): Promise<StoredRoom> {
  const found = await findRoom(community, code);
  if (!found)
    throw new InputError(
      `No room ${code} is open, and none with that code has played a round. "host rooms" lists them.`,
    );
  const lookup = new NameLookup(community.store.access);
  const members = [];
  for (const member of found.state.members)
    members.push({ ...member, name: await todaysName(community, lookup, member) });
  return { state: withDistinctNames({ ...found.state, members }), closed: found.closed };
}

async function openRoomNamed(community: Community, code: string): Promise<{ state: RoomState; live?: Room }> {
  const live = await community.rooms?.load(code);
  const { state, closed } = await roomNamed(community, code);
  if (closed) throw new UserError(`Room ${code} has closed.`);
  return { state, live };
}

const list: Command = async (community) => {
  const lookup = new NameLookup(community.store.access);
  const rooms = [];
  for await (const { state, closed } of everyRoom(community)) {
    const { code, openedAt, members, results, kept, archived } = state;
    // A kept room counts the members that it has now, so that its results need not be read.
    const scored = pointsOf(kept ? { results: [] } : state);
    const owner = members.find(({ id, status }) => id === state.owner && status === 'in');
    const people = members.filter((member) => !isComputer(member) && member.status !== 'removed');
    rooms.push({
      code,
      title: kept?.title ?? null,
      owner: owner ? await todaysName(community, lookup, owner) : null,
      kept: kept !== undefined,
      closed,
      players: people.filter(({ id, status, plays }) => (status === 'in' && plays) || scored.has(id)).length,
      rounds: (archived ?? results.length) + Number(isOverdue(state, community.arcade.clock)),
      openedAt,
    });
  }
  rooms.sort((a, b) => Number(a.closed) - Number(b.closed) || b.openedAt.localeCompare(a.openedAt));
  const rows = rooms.map(({ code, title, owner, kept, closed, players, rounds, openedAt }) => [
    code,
    closed ? 'closed' : kept ? 'kept' : 'open',
    owner ?? '-',
    String(players),
    String(rounds),
    moment(openedAt),
    title ?? '',
  ]);
  const headings = ['Code', 'State', 'Owner', 'Players', 'Rounds', 'Opened (UTC)', 'Title'];
  return {
    lines: rooms.length > 0 ? tableLines([headings, ...rows]) : ['There are no rooms.'],
    json: { rooms },
  };
};

export const resultsOfRoom: Command = async (community, [code = '']) => {
  const reply = roomResults((await roomNamed(community, code)).state, community.arcade.games);
  const unsaved = community.rooms?.inMemory.find(({ state }) => state.code === code)?.unsaved;
  if (!unsaved) return reply;
  return { ...reply, warnings: [`This table is not saved yet: ${unsaved}. The server keeps trying.`] };
};

/** A member of the room by name, or else any player of the arcade. */
async function heirNamed(
  community: Community,
  state: RoomState,
  text: string,
): Promise<{ player: string; name: string }> {
  const wanted = foldName(text.replace(GUEST_MARK, ''));
  const member = state.members.find((each) => foldName(each.name) === wanted && !isForgotten(each));
  if (member?.player) return { player: member.player, name: member.name };
  const { player, name, keys } = await findTarget(community, text);
  if (!player || keys.includes(name) || (player.guest && !community.names.current(player.id)))
    throw new UserError(`${name} must connect first, and choose a name.`);
  return { player: player.id, name };
}

const giveTo: Command = async (community, [code = '', text = '']) => {
  const { player, name } = await heirNamed(community, (await openRoomNamed(community, code)).state, text);
  const { state: before, live } = await openRoomNamed(community, code);
  if (live) {
    live.seating.handOver(player, name);
    await expectStored(community, [live]);
  } else
    await new RoomFiles(community.store.access).write({
      state: withOwner(before, player, name),
      closed: false,
    });
  await logAction(community, `room ${code} --owner`, name);
  const owner = (live?.state ?? before).members.find((member) => member.player === player);
  // A guest who is not connected has no other way to prove who they are.
  const ticket = connectionsOf(community, playerWithId(player)).length > 0 ? undefined : owner?.ticket;
  const returnCode = ticket ? `${code}-${ticket}` : null;
  return {
    lines: [
      `Room ${code} belongs to ${name}.`,
      ...(returnCode
        ? [`${name} is a guest who is away, and comes back with the return code ${returnCode}.`]
        : []),
    ],
    json: { action: 'room', code, owner: name, returnCode },
  };
};

const close: Command = async (community, [code = '']) => {
  const { state, live } = await openRoomNamed(community, code);
  let rounds;
  if (live) {
    live.close();
    await expectStored(community, [live]);
    rounds = live.state.results.length;
  } else rounds = (await closeStoredRoom(community, state)).results.length;
  await logAction(community, `room ${code} --close`);
  return {
    lines: [
      `Room ${code} is closed${rounds > 0 ? `, and the results of its ${count(rounds, 'round')} are kept` : ''}.`,
    ],
    json: { action: 'room', code, closed: true },
  };
};

const VIEWS = new Map(Object.entries({ rooms: list, 'results --room': resultsOfRoom }));
const ACTIONS = new Map(Object.entries({ 'room --owner': giveTo, 'room --close': close }));

export function isRoomRequest({ verb }: HostRequest): boolean {
  return VIEWS.has(verb) || ACTIONS.has(verb);
}

export function performOnRooms(community: Community, { verb, args }: HostRequest): Promise<Reply> {
  return (
    VIEWS.get(verb)?.(community, args) ?? serialized(community, () => ACTIONS.get(verb)!(community, args))
  );
}
