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
  kick: { args: 'PLAYER', about: 'disconnect a player' },
  ban: { args: 'PLAYER', about: "keep out a player's keys, or a guest's address for a day" },
  unban: { args: 'PLAYER', about: 'lift a ban' },
  rename: { args: 'PLAYER NAME', about: "change a player's name" },
  unscore: { args: 'PLAYER', about: "remove a player's scores; it asks first" },
  announce: { args: 'TEXT', about: 'show a note on every screen' },
  backup: { args: 'FILE', about: 'write the save directory as a .tar.gz' },
};

function announcement(name: string, text: string): string {
  const line = cleanName(text.replace(/\s+/g, ' '));
  const fits = line !== '' && [...line].length <= MAX_ANNOUNCEMENT;
  return fits ? line : refuse(name, `1 to ${MAX_ANNOUNCEMENT} characters long`, text);
}

const CHECKS: Readonly<Record<string, (name: string, text: string) => string>> = {
  NAME: nameArgument,
  TEXT: announcement,
  FILE: nonEmpty,
};

export const HOST_COMMAND: CommandSpec<Context> & { name: string } = {
  name: 'host',
  usage: 'COMMAND',
  about: "see and moderate a server's players, and take backups",
  details: [
    'Commands:',
    ...Object.entries(VERBS).map(
      ([verb, { args = '', about }]) => `  ${`${verb} ${args}`.padEnd(20)}${about}`,
    ),
    '',
    "PLAYER is a name or a key's fingerprint. Give the --saves that the server has.",
  ],
  examples: ['host who', 'host rename Rude "Player 7"', 'host backup arcade.tar.gz'],
  options: [{ flags: '--yes', about: 'do not ask' }],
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
    const args = given.map((text, index) => CHECKS[names[index]!]?.(names[index]!, text) ?? text);
    return (await import('./commands/host')).host(verb, args, context);
  },
};
