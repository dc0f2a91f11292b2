// The ways into a room.
import type { Front } from '../../engine/front';
import type { Menu } from '../../engine/menu';
import type { Player } from '../../storage/player';
import type { Member, RoomState } from '../../storage/rooms';
import { foldName, playerWithId } from '../../storage/visitors';
import { UserError } from '../../text/errors';
import type { Returning } from '../session/opening';
import { Attendance } from './attendance';
import { keptOutMenu, ReturnMenu, type Answer, type Door } from './door-menus';
import { NOT_SECRET, termsWith, type Choice } from './chosen-puzzle';
import type { RoundGame } from './games';
import { isForgotten } from './members';
import type { Rooms } from './rooms';

/** A kept room is unloaded if it stays empty while a visitor lingers at the welcome. */
async function reopened(door: Door): Promise<Door> {
  const { code } = door.room.state;
  const room = await door.rooms.load(code);
  if (!room) throw new UserError(`Room ${code} has closed.`);
  return { ...door, room };
}

/** Gives the visitor the name of the guest whose return code they have. */
async function takeUp(
  { session: { player } }: Front,
  { rooms, room }: Door,
  { ticket }: Answer,
): Promise<void> {
  const member = room.roster.find(player, ticket);
  if (!member?.player) return;
  room.roster.expectWelcome(member);
  await rooms.names.takeUp(player, member.player);
}

function isCalled(member: Member, name: string): boolean {
  return foldName(member.name) === foldName(name);
}

/** Those of `members` who logged in as this new guest has, or are guests called by that login name. */
function sameLogin(player: Player, { rooms, room }: Door, members: readonly Member[]): Member[] {
  const login = rooms.loginOf(player, room);
  if (!login || room.roster.find(player)) return [];
  const user = rooms.names.originOf(player.id)?.user ?? '';
  return members.filter(
    (member) => member.login === login || (playerWithId(member.player ?? '').guest && isCalled(member, user)),
  );
}

/** For the welcome of a new SSH key or browser that comes with a guest's return code, and may give that guest's name. */
export function upgrading(guest: Member, door: Door): Returning {
  return {
    isAway: (name) => isCalled(guest, name),
    mayBe: (name) => name !== undefined && isCalled(guest, name),
    refusal: () => undefined,
    async ask(front, _name, done) {
      await takeUp(front, await reopened(door), guest);
      await done();
    },
  };
}

/** For the welcome, where a newcomer may give the name of one of the room's guests. */
export function returningTo(player: Player, door: Door, answered: (answer: Answer) => void): Returning {
  const { room } = door;
  const { roster } = room;
  const seatsFor = (name: string | undefined): Member[] => {
    if (name === undefined) return sameLogin(player, door, roster.absentGuests);
    // A class may share a login, so a guest who looks connected must match by both login and name.
    const candidates = new Set([...roster.absentGuests, ...sameLogin(player, door, roster.guests)]);
    return [...candidates].filter((member) => isCalled(member, name));
  };
  return {
    isAway: (name) => roster.absentGuests.some((member) => isCalled(member, name)),
    mayBe: (name) => seatsFor(name).length > 0,
    refusal(name) {
      const { code, members } = room.state;
      const removed = members.find((each) => each.status === 'removed' && isCalled(each, name));
      if (!removed || isForgotten(removed)) return undefined;
      return `You were removed from room ${code}. If you are not that ${removed.name}, choose another name.`;
    },
    async ask(front, name, done) {
      const seats = new Set([...seatsFor(name), ...seatsFor(undefined)]);
      const open = await reopened(door);
      const menu: Menu = new ReturnMenu(front, open, [...seats], async (answer) => {
        await takeUp(front, open, answer);
        answered(answer);
        // The next screen opens first, because closing a terminal's last menu ends its session.
        await done();
        front.close(menu);
      });
      return front.open(menu);
    },
  };
}

/** Without an `answer`, someone who may have a seat is asked first. */
export async function enterRoom(front: Front, found: Door, answer?: Answer): Promise<void> {
  const door = await reopened(found);
  const { rooms, room } = door;
  const { player, name } = front.session;
  const { absentGuests } = room.roster;
  // A kept room's guest may come through the lobby, or with a key, under the name that was free meanwhile.
  const namesakes = room.roster.find(player) ? [] : absentGuests.filter((member) => isCalled(member, name));
  const seats = answer ? [] : [...new Set([...sameLogin(player, door, absentGuests), ...namesakes])];
  if (seats.length > 0)
    return front.open(new ReturnMenu(front, door, seats, (given) => enterRoom(front, door, given)));
  const ticket = answer?.ticket;
  const begin = (): Promise<void> => Attendance.begin(front, rooms, room, ticket);
  const removed = sameLogin(player, door, room.state.members).find(({ status }) => status === 'removed');
  if (removed && !ticket) return front.open(keptOutMenu(front, door, removed, begin));
  await takeUp(front, door, { ticket });
  await begin();
}

export interface NewRoom {
  readonly game: RoundGame;
  readonly admission: RoomState['admission'];
  readonly choice?: Choice;
  /** Without a title, a kept room is called by its code. */
  readonly keep?: { readonly title?: string };
}

export async function openRoom(
  front: Front,
  rooms: Rooms,
  { game, admission, choice, keep }: NewRoom,
): Promise<void> {
  if (keep) await rooms.kept.expectToOpen(front.session.player);
  const room = await rooms.create(game, admission, keep !== undefined);
  if (choice) room.setTerms(termsWith(front.session.arcade, room.state.terms, choice));
  const shown = Attendance.begin(front, rooms, room);
  // The owner has joined by now, and the room's first page is yet to be made.
  try {
    if (keep) rooms.keep(room, keep.title ?? `Room ${room.state.code}`);
  } finally {
    await shown;
  }
  if (choice) front.session.notify(NOT_SECRET);
}
