// What `ssh HOST room …` and `ssh HOST standings …` do.
import type { Front, Frontend } from '../../engine/front';
import type { ScreenFront } from '../../screen/screen-front';
import { StandingsScreen } from '../../screen/screens/standings';
import type { Player } from '../../storage/player';
import { InputError } from '../../text/errors';
import { listed } from '../../text/format';
import { tableLines } from '../host/reply';
import { expectOptions } from '../session/help';
import type { Opening } from '../session/opening';
import { CODE_RULE, parseEntry, type Entry } from './codes';
import type { Answer } from './door-menus';
import { enterRoom, openRoom, returningTo } from './entering';
import type { Room } from './room';
import type { Rooms } from './rooms';
import { progressOf, standingsJson, tableRows } from './table';

export interface Asker {
  readonly rooms: Rooms;
  readonly player: Player;
  readonly address: string;
}

const UNLISTED = '--unlisted';

function entryIn(words: readonly string[], usage: string): Entry {
  const entry = parseEntry(words.join(' '));
  if (!entry) throw new InputError(`${CODE_RULE} ${usage}`);
  return entry;
}

function joining({ rooms, player, address }: Asker, entry: Entry): Opening {
  const room = rooms.find(entry, player, address);
  const member = room.roster.find(player, entry.ticket);
  // The return code of a removed or banned guest must not give them their name back.
  if (member && entry.ticket) room.roster.expectWelcome(member);
  if (member?.player) rooms.names.expectNotBanned(member.player);
  const door = { rooms, room, address };
  let answer: Answer | undefined = entry.ticket ? { ticket: entry.ticket } : undefined;
  return {
    former: (player.guest && member?.player) || undefined,
    returning: player.guest ? returningTo(player, door, (given) => (answer = given)) : undefined,
    replacesHome: true,
    show: (front) => enterRoom(front, door, answer),
  };
}

/** Throws before any screen opens, if the words name no room or no game. */
export function roomOpening(asker: Asker, words: readonly string[]): Opening {
  const { rooms } = asker;
  expectOptions('room', words, [UNLISTED]);
  const games = rooms.games;
  const names = games.map(({ round }) => round.word);
  if (words[0] !== 'new')
    return joining(
      asker,
      entryIn(words, `Use "room CODE", or "room new [${names.join('|')}] [${UNLISTED}]".`),
    );
  const named = words
    .slice(1)
    .filter((word) => word !== UNLISTED)
    .join(' ');
  const game = named ? games[names.indexOf(named.toLowerCase())] : games[0];
  if (!game) throw new InputError(`A room plays ${listed(names, 'or')}, not "${named}".`);
  const admission = words.includes(UNLISTED) ? 'unlisted' : 'listed';
  return {
    replacesHome: true,
    show: (front) => openRoom(front, rooms, game, admission),
  };
}

async function showBigScreen(front: Front, room: Room): Promise<void> {
  const { session } = front;
  session.projecting = room;
  // The idle limit runs from the room's last change, which is its closing.
  const stop = room.watch(() => session.bus.emit('room'));
  void (front as Frontend).done.then(stop);
  const screenFront = front as ScreenFront;
  await screenFront.push(new StandingsScreen(screenFront, room));
}

/** The big screen where there is a screen, or else the text to print. */
export function standingsAnswer(
  { rooms, player, address }: Asker,
  words: readonly string[],
  hasScreen: boolean,
  transliterate: (text: string) => string,
): Opening | string {
  expectOptions('standings', words, ['--json']);
  const { code } = entryIn(
    words.filter((word) => word !== '--json'),
    'Use "standings CODE [--json]".',
  );
  const room = rooms.find({ code }, player, address);
  const standings = room.standings();
  if (words.includes('--json')) return JSON.stringify(standingsJson(standings));
  const wayBack = (): string | undefined =>
    room.closed ? undefined : `To show the room again: ${rooms.addresses.bigScreen(code).command}`;
  if (hasScreen) return { unseen: true, wayBack, show: (front) => showBigScreen(front, room) };
  const lines = [
    `Room ${code}: ${standings.title}, ${progressOf(standings)}.`,
    `To join: ${standings.join}`,
    '',
  ];
  return [
    ...lines.map(transliterate),
    ...tableLines(tableRows(standings).map((row) => row.map(transliterate))),
  ].join('\n');
}
