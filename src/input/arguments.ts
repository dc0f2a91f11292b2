import { DELAY_RULE, parseDelay } from '../text/delay';
import { InputError } from '../text/errors';
import { grouped, listed } from '../text/format';
import { cleanName, isName, MAX_NAME_LENGTH } from '../text/name';
import { nearestName } from '../text/nearest';
import { printable } from '../text/printable';
import { shorten } from '../text/width';

export function refuse(argument: string, rule: string, found: string, advice = ''): never {
  throw new InputError(
    `${argument} must be ${rule}, not "${shorten(printable(found.slice(0, 200)), 40)}"${advice}`,
  );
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
  const found = allowed.find((value) => value === text.toLowerCase());
  if (found !== undefined) return found;
  const { name, edits } = nearestName(text.slice(0, 200), allowed);
  // A word that shares less than half of itself with any name is no slip of the finger.
  return refuse(
    argument,
    listed(allowed, 'or'),
    text,
    2 * edits <= Math.max(text.length, name.length) ? `; the nearest is ${name}` : '',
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

export function nameArgument(flag: string, text: string): string {
  const name = cleanName(text);
  return isName(name) ? name : refuse(flag, `1 to ${MAX_NAME_LENGTH} characters long`, text);
}

export function nonEmpty(flag: string, text: string): string {
  return text === '' ? refuse(flag, 'a path', text) : text;
}

export interface OptionSpec {
  /** As the help shows it: `--board <FILE>`. */
  readonly flags: string;
  readonly about: string;
  /** Checks the option's value, and throws an InputError if it is wrong. */
  parse?(flag: string, text: string): unknown;
  readonly default?: unknown;
}
