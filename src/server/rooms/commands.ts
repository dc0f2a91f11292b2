// What `ssh HOST room …` and `ssh HOST standings …` do.
import type { Front, Frontend } from '../../engine/front';
import type { ScreenHost } from '../../screen/screen-host';
import { StandingsScreen } from '../../screen/screens/standings';
import type { Player } from '../../storage/player';
import { InputError } from '../../text/errors';
import { listed } from '../../text/format';
import { tableLines } from '../host/reply';
import { expectOptions } from '../session/help';
import type { Opening } from '../session/opening';
import { Attendance } from './attendance';
import { CODE_RULE, parseEntry, type Entry } from './codes';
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

/** Throws before any screen opens, if the words name no room or no game. */
export function roomOpening({ rooms, player, address }: Asker, words: readonly string[]): Opening {
  expectOptions('room', words, [UNLISTED]);
  const games = rooms.games;
  const names = games.map(({ round }) => round.word);
  if (words[0] !== 'new') {
    const entry = entryIn(words, `Use "room CODE", or "room new [${names.join('|')}] [${UNLISTED}]".`);
    const room = rooms.find(entry, player, address);
    const former = room.roster.find(player, entry.ticket)?.player ?? undefined;
    return { former, replacesHome: true, show: (front) => Attendance.begin(front, room, entry.ticket) };
  }
  const named = words
    .slice(1)
    .filter((word) => word !== UNLISTED)
    .join(' ');
  const game = named ? games[names.indexOf(named.toLowerCase())] : games[0];
  if (!game) throw new InputError(`A room plays ${listed(names, 'or')}, not "${named}".`);
  const admission = words.includes(UNLISTED) ? 'unlisted' : 'listed';
  return {
    replacesHome: true,
    show: async (front) => Attendance.begin(front, await rooms.create(game, admission)),
  };
}

async function showBigScreen(rooms: Rooms, front: Front, room: Room): Promise<void> {
  const { session } = front;
  rooms.bigScreens.add(front);
  // While the room lives, the screen is not idle.
  const stop = room.watch(() => session.bus.emit('room'));
  void (front as Frontend).done.then(stop);
  const host = front as ScreenHost;
  await host.push(new StandingsScreen(host, room));
}

/** The big screen where there is a screen, or else the text to print. */
export function standingsAnswer(
  { rooms, player, address }: Asker,
  words: readonly string[],
  hasScreen: boolean,
  spell: (text: string) => string,
): Opening | string {
  expectOptions('standings', words, ['--json']);
  const { code } = entryIn(
    words.filter((word) => word !== '--json'),
    'Use "standings CODE [--json]".',
  );
  const room = rooms.find({ code }, player, address);
  const standings = room.standings();
  if (words.includes('--json')) return JSON.stringify(standingsJson(standings));
  if (hasScreen) return { unseen: true, show: (front) => showBigScreen(rooms, front, room) };
  const lines = [
    `Room ${code}: ${standings.title}, ${progressOf(standings)}.`,
    `To join: ${standings.join}`,
    '',
  ];
  return [...lines.map(spell), ...tableLines(tableRows(standings).map((row) => row.map(spell)))].join('\n');
}
