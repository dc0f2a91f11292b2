import { Option } from 'commander';
import { DIFFICULTIES } from '../games/race/boards';
import { DELAY_RULE, parseDelay } from '../text/delay';
import { InputError } from '../text/errors';
import { grouped, listed } from '../text/format';
import { cleanName, isName, MAX_NAME_LENGTH } from '../text/name';
import { printable } from '../text/printable';
import { shorten } from '../text/width';

export function refuse(argument: string, rule: string, found: string): never {
  throw new InputError(`${argument} must be ${rule}, not "${shorten(printable(found.slice(0, 200)), 40)}"`);
}

export function delayArgument(argument: string, text: string): number {
  return parseDelay(text) ?? refuse(argument, DELAY_RULE, text);
}

export function wholeArgument(argument: string, text: string, least: number, most: number): number {
  const value = /^(\d+|\d{1,3}([,_]\d{3})+|\d+e\d+)$/.test(text) ? Number(text.replace(/[,_]/g, '')) : NaN;
  return value >= least && value <= most
    ? value
    : refuse(argument, `a whole number from ${grouped(least)} to ${grouped(most)}`, text);
}

export function oneOf<T extends string>(argument: string, text: string, allowed: readonly T[]): T {
  return (
    allowed.find((value) => value === text.toLowerCase()) ?? refuse(argument, listed(allowed, 'or'), text)
  );
}

/** Checks that the positional arguments are `names`, of which the first `required` must be there. */
export function expectArguments(
  given: readonly string[],
  names: readonly string[],
  required: number,
  usage: string,
): void {
  const missing = names.slice(given.length, required);
  const extra = given[names.length];
  if (missing.length > 0)
    throw new InputError(
      `missing argument${missing.length > 1 ? 's' : ''} ${listed(missing)}\nUsage: wonderland ${usage}`,
    );
  if (extra !== undefined)
    throw new InputError(`unexpected argument "${printable(extra)}"\nUsage: wonderland ${usage}`);
}

function valued<T>(flags: string, description: string, parse: (flag: string, text: string) => T): Option {
  return new Option(flags, description).argParser((text) => parse(flags.split(' ')[0] ?? flags, text));
}

function nameArgument(flag: string, text: string): string {
  const name = cleanName(text);
  return isName(name) ? name : refuse(flag, `1 to ${MAX_NAME_LENGTH} characters long`, text);
}

export function nonEmpty(flag: string, text: string): string {
  return text === '' ? refuse(flag, 'a path', text) : text;
}

/** The options that every command takes. */
export function sharedOptions(): Option[] {
  return [
    new Option('--seed <TEXT>', 'the same text gives the same game (unranked)'),
    valued('--delay <SECONDS>', 'pause between screens or steps, from 0 to 3600', delayArgument),
    new Option('--auto', 'throw the die, or make the best choice, without a key'),
    valued('--name <NAME>', "player 1's name", nameArgument),
    valued('--saves <DIR>', 'the save directory (also WONDERLAND_SAVES)', nonEmpty),
    new Option('--plain', 'one sentence a line, with no cursor movement'),
    new Option('--json', 'machine-readable output; a game plays itself and stores nothing'),
    new Option('--ascii', 'ASCII only'),
    new Option('--no-color', 'no colour (also NO_COLOR)'),
  ];
}

export const OPTIONS = {
  difficulty: (): Option =>
    valued('--difficulty <LEVEL>', listed(DIFFICULTIES, 'or'), (flag, text) =>
      oneOf(flag, text, DIFFICULTIES),
    ),
  players: (): Option =>
    valued('--players <N>', '1 against the computer, or 2 on one keyboard', (flag, text) =>
      Number(oneOf(flag, text, ['1', '2'])),
    ),
  board: (): Option => valued('--board <FILE>', 'play on this board (unranked)', nonEmpty),
  games: (): Option =>
    valued('--games <N>', 'how many games to play', (flag, text) =>
      wholeArgument(flag, text, 1, 1_000_000_000),
    ),
};
