// A player's kept rooms and their homework, in the main menu.
import type { Clock } from '../../engine/clock';
import type { Front } from '../../engine/front';
import type { Item, Page } from '../../engine/menu';
import { membershipsOf } from '../../storage/memberships';
import type { Member, RoomFile } from '../../storage/rooms';
import { count } from '../../text/format';
import { Attendance } from './attendance';
import { dayText, timeLeft, type Deadline } from './deadline';
import { enterRoom } from './entering';
import { isOverdue, openHomework } from './homework';
import { barTo, progressIn, tallyOf } from './homework-progress';
import { memberOf, seated } from './members';
import type { Rooms } from './rooms';

/** The main menu has this many lines to spare. If more are needed, the last leads to them all. */
const MOST_LINES = 3;

interface Listing {
  readonly room: Item;
  /** Homework that waits for this player. */
  readonly homework?: { readonly item: Item; readonly deadline: Deadline };
}

/** What a room's line says of its homework. */
function newsOf(
  state: RoomFile,
  member: Member,
  clock: Clock,
): { value?: string; text?: string; due?: Deadline } {
  const homework = openHomework(state);
  const deadline = homework?.round.deadline;
  if (!homework || !deadline) return {};
  if (isOverdue(state, clock)) return { value: 'results in', text: 'Its homework has ended.' };
  const text = `Homework is due at the end of ${dayText(deadline.day)}.`;
  if (member.id === state.owner) return { value: tallyOf(state, homework), text };
  const progress = progressIn(homework, member.id);
  if (barTo(homework, member) === 'sits out') return {};
  if (progress !== 'done') return { text, due: deadline };
  return { text: `Your homework is done. The answers come at the end of ${dayText(deadline.day)}.` };
}

async function listingOf(rooms: Rooms, front: Front, address: string, code: string): Promise<Listing[]> {
  const { session } = front;
  // One room that cannot be read must not cost a player the main menu.
  const state = await rooms.peek(code).catch((error: unknown) => session.report(error));
  const member = state && memberOf(state, session.player);
  if (!state?.kept || member?.status !== 'in') return [];
  const { title } = state.kept;
  const { value, text, due } = newsOf(state, member, session.clock);
  const whose = member.id === state.owner ? 'Your room' : 'Room';
  const about = [`${whose} ${code}, with ${count(seated(state).length, 'member')}.`, text ?? []].flat();
  const enter = async (): Promise<void> =>
    enterRoom(front, { rooms, room: await rooms.find({ code }, session.player, address), address });
  const play = async (): Promise<void> => {
    await enter();
    const { room: visit, ownSeat } = session;
    // A lesson that is going on comes first.
    if (visit instanceof Attendance && !ownSeat && !visit.room.running && !visit.room.stage.debrief)
      visit.playHomework();
  };
  const homework = due && {
    item: {
      key: `homework ${code}`,
      label: 'Homework',
      value: timeLeft(due, session.clock),
      about: [`For ${title}. It is due at the end of ${dayText(due.day)}.`],
      choose: play,
    },
    deadline: due,
  };
  return [{ room: { key: `room ${code}`, label: title, value, about, choose: enter }, homework }];
}

/** Homework comes first, the most urgent at the top. */
async function everyItem(rooms: Rooms, front: Front, address: string): Promise<Item[]> {
  const { player, store } = front.session;
  if (player.guest || rooms.kept.count === 0) return [];
  const { codes = [] } = (await membershipsOf(store.access, player).readOrReport()) ?? {};
  const listings = (await Promise.all(codes.map((code) => listingOf(rooms, front, address, code)))).flat();
  const due = listings
    .flatMap(({ homework }) => homework ?? [])
    .sort((a, b) => a.deadline.at.localeCompare(b.deadline.at));
  return [...due.map(({ item }) => item), ...listings.map(({ room }) => room)];
}

export async function ownRoomItems(rooms: Rooms, front: Front, address: string): Promise<Item[]> {
  const items = await everyItem(rooms, front, address);
  if (items.length <= MOST_LINES) return items;
  const page = async (): Promise<Page> => ({
    title: 'Your rooms',
    items: await everyItem(rooms, front, address),
  });
  const all: Item = {
    label: 'All your rooms',
    about: ['Every kept room of which you are a member, and its homework.'],
    choose: () => front.open({ page }),
  };
  return [...items.slice(0, MOST_LINES - 1), all];
}
