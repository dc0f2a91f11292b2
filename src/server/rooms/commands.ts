// What `ssh HOST room …` and `ssh HOST standings …` do.
import { addressFor } from '../../engine/addresses';
import type { Arcade } from '../../engine/arcade';
import type { Front, Frontend } from '../../engine/front';
import { joinLabel } from '../../engine/standings';
import type { ScreenFront } from '../../screen/screen-front';
import { StandingsScreen } from '../../screen/screens/standings';
import type { Player } from '../../storage/player';
import { InputError } from '../../text/errors';
import { listed } from '../../text/format';
import { tableLines } from '../host/reply';
import { expectOptions } from '../session/help';
import type { Opening } from '../session/opening';
import { choiceNamed } from './chosen-puzzle';
import { CODE_RULE, parseEntry, type Entry } from './codes';
import type { Answer } from './door-menus';
import { enterRoom, openRoom, returningTo, upgrading } from './entering';
import type { Room } from './room';
import type { Rooms } from './rooms';
import { progressOf, standingsJson, tableRows } from './table';
import { headingOf, TITLE_RULE, titleIn } from './title';

export interface Asker {
  readonly rooms: Rooms;
  readonly player: Player;
  readonly address: string;
  readonly inBrowser?: boolean;
}

const UNLISTED = '--unlisted';
const KEEP = '--keep';
const PUZZLE = '--puzzle';
const TITLE = '--title';

export function entryIn(words: readonly string[], usage: string): Entry {
  const entry = parseEntry(words.join(' '));
  if (!entry) throw new InputError(`${CODE_RULE} ${usage}`);
  return entry;
}

async function joining({ rooms, player, address, inBrowser }: Asker, entry: Entry): Promise<Opening> {
  const room = await rooms.find(entry, player, address);
  const member = room.roster.find(player, entry.ticket);
  // The return code of a removed or banned guest must not give them their name back.
  if (member && entry.ticket) room.roster.expectWelcome(member);
  if (member?.player) rooms.names.expectNotBanned(member.player);
  const door = { rooms, room, address };
  let answer: Answer | undefined = entry.ticket ? { ticket: entry.ticket } : undefined;
  const asksWho = player.guest || inBrowser === true || room.state.kept;
  const upgrade = !player.guest && member && entry.ticket ? upgrading(member, door) : undefined;
  const returning = upgrade ?? (asksWho ? returningTo(player, door, (given) => (answer = given)) : undefined);
  const guest = entry.ticket ? room.state.members.find(({ ticket }) => ticket === entry.ticket) : undefined;
  return {
    former: (player.guest && member?.player) || undefined,
    guestsSeat:
      guest && !player.guest && guest.player !== player.id
        ? { guest: guest.name, takesOver: member === guest }
        : undefined,
    returning,
    replacesHome: true,
    show: (front) => enterRoom(front, door, answer),
  };
}

/** Takes out an option with its value, which runs up to the next option: `ssh` joins its arguments, and drops their quotes. */
function withoutOption(words: readonly string[], option: string): { value?: string; rest: string[] } {
  const start = words.indexOf(option);
  if (start < 0) return { rest: [...words] };
  const next = words.findIndex((word, index) => index > start && word.startsWith('--'));
  const end = next < 0 ? words.length : next;
  const value = words.slice(start + 1, end).join(' ');
  return { value: value.replace(/^(["'])(.*)\1$/, '$2'), rest: words.toSpliced(start, end - start) };
}

/** Rejects before any screen opens, if the words name no room or no game. */
export async function roomOpening(arcade: Arcade, asker: Asker, words: readonly string[]): Promise<Opening> {
  const { rooms, player } = asker;
  expectOptions('room', words, [UNLISTED, KEEP, TITLE, PUZZLE]);
  const games = rooms.games;
  const names = games.map(({ round }) => round.word);
  if (words[0] !== 'new')
    return joining(
      asker,
      entryIn(words, `Use "room CODE", or "room new [${names.join('|')}] [${UNLISTED}]".`),
    );
  const { value: given, rest: untitled } = withoutOption(words.slice(1), TITLE);
  const { value: puzzle, rest } = withoutOption(untitled, PUZZLE);
  const named = rest.filter((word) => word !== UNLISTED && word !== KEEP).join(' ');
  const game = named ? games[names.indexOf(named.toLowerCase())] : games[0];
  if (!game) throw new InputError(`A room plays ${listed(names, 'or')}, not "${named}".`);
  const title = given && titleIn(given);
  if (given !== undefined && !title) throw new InputError(TITLE_RULE);
  if (title && !words.includes(KEEP)) throw new InputError(`Only a kept room has a title. Add ${KEEP}.`);
  const keep = words.includes(KEEP) ? { title } : undefined;
  if (keep) await rooms.kept.expectToOpen(player);
  if (puzzle === '')
    throw new InputError(`${PUZZLE} needs a challenge code, or the title of a study or a campaign.`);
  const choice = puzzle ? await choiceNamed(arcade, puzzle) : undefined;
  if (named && choice && choice.game.name !== game.name)
    throw new InputError(`That puzzle is a ${choice.game.round.word}, not a ${game.round.word}.`);
  const admission = words.includes(UNLISTED) ? 'unlisted' : 'listed';
  return { replacesHome: true, show: (front) => openRoom(front, rooms, { game, admission, choice, keep }) };
}

async function showBigScreen(front: Front, room: Room): Promise<void> {
  const { session } = front;
  session.projecting = room;
  // The idle limit runs from the room's last change, which is its closing.
  const stop = room.watch(() => session.bus.emit('room'));
  void (front as Frontend).done.then(stop);
  const screenFront = front as ScreenFront;
  const isOwners = (): boolean => room.roster.owner?.player === session.player.id;
  await screenFront.push(new StandingsScreen(screenFront, room, isOwners));
}

/** The big screen where there is a screen, or else the text to print. */
export async function standingsAnswer(
  { rooms, player, address, inBrowser }: Asker,
  words: readonly string[],
  hasScreen: boolean,
  transliterate: (text: string) => string,
): Promise<Opening | string> {
  expectOptions('standings', words, ['--json']);
  const { code } = entryIn(
    words.filter((word) => word !== '--json'),
    'Use "standings CODE [--json]".',
  );
  const room = await rooms.find({ code }, player, address);
  const standings = room.standings();
  if (words.includes('--json')) return JSON.stringify(standingsJson(standings));
  const wayBack = (): string | undefined =>
    room.closed
      ? undefined
      : `To show the room again: ${addressFor(rooms.addresses.bigScreen(code), inBrowser)}`;
  if (hasScreen) return { unseen: true, wayBack, show: (front) => showBigScreen(front, room) };
  const lines = [
    `${headingOf(room.state)}: ${standings.title}, ${progressOf(standings)}.`,
    `${joinLabel(standings)} ${addressFor(rooms.addresses.room(code), inBrowser)}`,
    '',
  ];
  return [
    ...lines.map(transliterate),
    ...tableLines(tableRows(standings).map((row) => row.map(transliterate))),
  ].join('\n');
}
