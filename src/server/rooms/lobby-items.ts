import type { Front } from '../../engine/front';
import type { Item } from '../../engine/menu';
import { UserError } from '../../text/errors';
import { capitalised, count } from '../../text/format';
import { CODE_RULE, parseEntry } from './codes';
import type { Door } from './door-menus';
import { enterRoom, openRoom } from './entering';
import type { Rooms } from './rooms';
import { progressOf } from './table';
import { headingOf, titleField } from './title';

function roomItem(front: Front, door: Door): Item {
  const { room } = door;
  const standings = room.standings();
  const { owner, people } = room.roster;
  return {
    key: standings.code,
    label: headingOf(room.state),
    value: `${standings.shortTitle}, ${people.length} here`,
    about: [
      `${standings.title}, with ${count(standings.players.length, 'player')}${owner?.status === 'in' ? `, run by ${owner.name}` : ''}.`,
      `${capitalised(progressOf(standings))}. Choose to join.`,
    ],
    choose: () => enterRoom(front, door),
  };
}

/** The rooms that a visitor may see, and the ways into others. */
export function roomItems(rooms: Rooms, front: Front, address: string): { open: Item[]; ways: Item[] } {
  const { player } = front.session;
  const shown = rooms.all.filter(({ listed, roster }) => {
    const status = roster.find(player)?.status;
    return status === 'in' || (status !== 'removed' && listed);
  });
  const accept = async (text: string): Promise<string | undefined> => {
    const entry = parseEntry(text);
    if (!entry) return text.trim() === '' ? undefined : CODE_RULE;
    try {
      const { ticket } = entry;
      const room = await rooms.find(entry, player, address);
      await enterRoom(front, { rooms, room, address }, ticket ? { ticket } : undefined);
      return undefined;
    } catch (error) {
      if (error instanceof UserError) return error.message;
      throw error;
    }
  };
  const usual = { game: rooms.games[0]!, admission: 'listed' } as const;
  const kept: Item = {
    label: 'Open a kept room',
    about: [
      'For a class, a club or a league: it stays, with its members and their points, and can set homework. Type its title.',
    ],
    field: titleField('', (title) => openRoom(front, rooms, { ...usual, keep: { title } })),
  };
  const ways: Item[] = [
    { label: 'Join a room', about: ['Type the four letters of its code.'], field: { text: '', accept } },
    {
      label: 'Open a room',
      about: ['Up to 40 people play the same game at once, in rounds. Computer players can fill it.'],
      choose: () => openRoom(front, rooms, usual),
    },
    ...(player.guest ? [] : [kept]),
  ];
  return { open: shown.map((room) => roomItem(front, { rooms, room, address })), ways };
}
