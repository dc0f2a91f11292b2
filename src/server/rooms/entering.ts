// The ways into a room.
import type { Front } from '../../engine/front';
import type { Menu } from '../../engine/menu';
import type { Member, RoomState } from '../../storage/rooms';
import type { Returning } from '../session/opening';
import { Attendance } from './attendance';
import { keptOutMenu, ReturnMenu, type Answer, type Door } from './door-menus';
import type { RoundGame } from './games';
import type { Rooms } from './rooms';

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

/** For the welcome, where a newcomer may give the name of an absent guest. */
export function returningTo(door: Door, answered: (answer: Answer) => void): Returning {
  const seatsOf = (guest: string): Member[] =>
    door.room.roster.absentGuests.filter(({ player }) => player === guest);
  return {
    mayBe: (guest) => seatsOf(guest).length > 0,
    ask(front, guest, done) {
      const seats = new Set([...seatsOf(guest), ...sameLogin(front, door, door.room.roster.absentGuests)]);
      const menu: Menu = new ReturnMenu(front, door, [...seats], async (answer) => {
        await takeUp(front, door, answer);
        answered(answer);
        // The next screen opens first, because closing a terminal's last menu ends its session.
        await done();
        front.close(menu);
      });
      return front.open(menu);
    },
  };
}

/** Those of `members` who logged in as this new guest has. */
function sameLogin(
  { session: { player } }: Front,
  { rooms, room }: Door,
  members: readonly Member[],
): Member[] {
  if (!player.guest || room.roster.find(player)) return [];
  const selves = rooms.names.formerSelves(player);
  return members.filter((member) => selves.includes(member.player ?? ''));
}

/** Without an `answer`, a guest who may have a seat is asked first. */
export async function enterRoom(front: Front, door: Door, answer?: Answer): Promise<void> {
  const { rooms, room } = door;
  const seats = answer ? [] : sameLogin(front, door, room.roster.absentGuests);
  if (seats.length > 0)
    return front.open(new ReturnMenu(front, door, seats, (given) => enterRoom(front, door, given)));
  const ticket = answer?.ticket;
  const begin = (): Promise<void> => Attendance.begin(front, rooms, room, ticket);
  const removed = sameLogin(front, door, room.state.members).find(({ status }) => status === 'removed');
  if (removed && !ticket) return front.open(keptOutMenu(front, door, removed, begin));
  await takeUp(front, door, { ticket });
  await begin();
}

export async function openRoom(
  front: Front,
  rooms: Rooms,
  game: RoundGame,
  admission: RoomState['admission'],
): Promise<void> {
  return Attendance.begin(front, rooms, await rooms.create(game, admission));
}
