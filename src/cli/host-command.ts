import { dayArgument } from '../engine/daily/days';
import type { CommandSpec } from '../games/entry';
import { expectArguments, nameArgument, nonEmpty, oneOf, refuse } from '../input/arguments';
import { InputError } from '../text/errors';
import { cleanName } from '../text/name';
import type { Context, Options } from './context';

const MAX_ANNOUNCEMENT = 300;

interface Verb {
  /** As the help shows them. One in brackets may be left out. */
  readonly args?: string;
  readonly about: string;
  /** Its own options, which no other verb takes. */
  readonly options?: readonly (keyof Options)[];
}

const VERBS: Readonly<Record<string, Verb>> = {
  status: { about: 'whether a server runs, and how busy it is' },
  who: { about: 'who is connected, and what they do' },
  players: { about: 'everyone who has a key, and the bans' },
  results: { about: "the whole table of a day's daily games, or of a room", options: ['day', 'room', 'csv'] },
  rooms: { about: 'the open, kept and closed rooms, with their codes' },
  room: {
    args: 'CODE',
    about: 'give a room to someone, close it, or get its games',
    options: ['owner', 'close', 'replays'],
  },
  kick: { args: 'PLAYER', about: 'disconnect a player' },
  ban: { args: 'PLAYER', about: "keep out a player's keys, or a guest's address for a day" },
  unban: { args: 'PLAYER', about: 'lift a ban' },
  rename: { args: 'PLAYER NAME', about: "change a player's name" },
  unscore: { args: 'PLAYER', about: "remove a player's scores; it asks first" },
  forget: { args: 'PLAYER', about: 'remove everything about a player; it asks first' },
  announce: { args: 'TEXT', about: 'show a note on every screen' },
  'time-zone': { args: '[ZONE]', about: 'show or set where midnight brings the next daily games' },
  backup: { args: 'FILE', about: 'write the save directory as a .tar.gz' },
};

function announcement(name: string, text: string): string {
  const line = cleanName(text.replace(/\s+/g, ' '));
  const fits = line !== '' && [...line].length <= MAX_ANNOUNCEMENT;
  return fits ? line : refuse(name, `1 to ${MAX_ANNOUNCEMENT} characters long`, text);
}

function backupFile(name: string, text: string): string {
  // A redirection would leave the host key in a file that others can read.
  if (text === '-')
    throw new InputError(`a backup is not written to standard output; give a ${name} in place of -`);
  return nonEmpty(name, text);
}

function roomCode(name: string, text: string): string {
  return /^[a-z]{4}$/i.test(text) ? text.toUpperCase() : refuse(name, 'four letters', text);
}

const CHECKS: Readonly<Record<string, (name: string, text: string) => string>> = {
  CODE: roomCode,
  NAME: nameArgument,
  TEXT: announcement,
  FILE: backupFile,
};

export const HOST_COMMAND: CommandSpec<Context> & { name: string } = {
  name: 'host',
  usage: 'COMMAND',
  about: "see and moderate a server's players, and get results and backups",
  details: [
    'Commands:',
    ...Object.entries(VERBS).map(
      ([verb, { args = '', about }]) => `  ${`${verb} ${args}`.padEnd(20)}${about}`,
    ),
    '',
    "PLAYER is a name or a key's fingerprint. Give the --saves that the server has.",
  ],
  examples: [
    'host who',
    'host results --day yesterday --csv',
    'host room BCDF --owner Alice',
    'host time-zone Europe/Berlin',
    'host rename Rude "Player 7"',
    'host backup arcade.tar.gz',
  ],
  options: [
    { flags: '--day <DATE>', about: 'with results: a date, or yesterday', parse: dayArgument },
    { flags: '--room <CODE>', about: "with results: a room's code", parse: roomCode },
    { flags: '--owner <PLAYER>', about: 'with room: its new owner', parse: nonEmpty },
    { flags: '--close', about: 'with room: close it, and keep its results' },
    { flags: '--replays <DIR>', about: 'with room: write its games there', parse: nonEmpty },
    { flags: '--csv', about: 'with results: for a spreadsheet' },
    { flags: '--yes', about: 'do not ask' },
  ],
  async run([typed, ...given], context) {
    const verbs = Object.keys(VERBS);
    expectArguments(typed === undefined ? [] : [typed], ['COMMAND'], 1, `host ${verbs.join('|')}`);
    const verb = oneOf('COMMAND', typed ?? '', verbs);
    const { args: usage = '', options = [] } = VERBS[verb]!;
    const names = usage.match(/\w+/g) ?? [];
    expectArguments(given, names, usage.includes('[') ? 0 : names.length, `host ${verb} ${usage}`.trim());
    for (const [owner, { options: own = [] }] of Object.entries(VERBS)) {
      const stray = own.find((option) => context.options[option] !== undefined && !options.includes(option));
      if (stray) throw new InputError(`--${stray} goes with host ${owner}`);
    }
    if (context.options.json && context.options.csv) throw new InputError('--csv cannot be used with --json');
    if (context.options.room && context.options.day) throw new InputError('--room cannot be used with --day');
    if (verb === 'room' && options.filter((option) => context.options[option]).length !== 1)
      throw new InputError('host room takes one of --owner PLAYER, --close and --replays DIR');
    const args = given.map((text, index) => CHECKS[names[index]!]?.(names[index]!, text) ?? text);
    return (await import('./commands/host')).host(verb, args, context);
  },
};
