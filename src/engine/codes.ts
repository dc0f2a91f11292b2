// A challenge code is 12 digits of Crockford's base 32: two name the kind of game, eight hold the seed, and two
// are a checksum. Codes never expire, so no change to this file may change what a code means.
import { InputError } from '../text/errors';
import { printable } from '../text/printable';

const DIGITS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const [PREFIX_LENGTH, SEED_LENGTH, CHECK_LENGTH] = [2, 8, 2];
export const CODE_LENGTH = PREFIX_LENGTH + SEED_LENGTH + CHECK_LENGTH;
export const CODE_SEED_BYTES = 5;
/** The largest prime that fits two digits. A checksum modulo this prime detects any wrong digit, and any swap of two. */
const CHECK_PRIME = 1021;
/** Words as long as a code, other than ordinary ones such as "Intermediate". */
const CODE_WORDS = new RegExp(`\\b(?![A-Z]?[a-z]+\\b)[A-Za-z0-9]{${CODE_LENGTH}}\\b`, 'g');

function toBase32(value: number, length: number): string {
  const digits = [...value.toString(32).padStart(length, '0')];
  return digits.map((digit) => DIGITS.charAt(parseInt(digit, 32))).join('');
}

function fromBase32(digits: string): number {
  return [...digits].reduce((value, digit) => value * 32 + DIGITS.indexOf(digit), 0);
}

/** `seed` is five bytes in hexadecimal. */
export function makeCode(prefix: string, seed: string): string {
  const body = prefix + toBase32(parseInt(seed, 16), SEED_LENGTH);
  // The checksum makes the whole code, read as one number, a multiple of the prime.
  const remainder = ((fromBase32(body) % CHECK_PRIME) * 32 ** CHECK_LENGTH) % CHECK_PRIME;
  return body + toBase32((CHECK_PRIME - remainder) % CHECK_PRIME, CHECK_LENGTH);
}

/** A daily game's code holds its date in place of a seed. */
export function makeDailyCode(prefix: string, day: string): string {
  return makeCode(prefix, day.replaceAll('-', ''));
}

export function dayOfSeed(seed: string): string | undefined {
  const day = /^00(\d{4})(\d\d)(\d\d)$/.exec(seed)?.slice(1).join('-');
  return day && new Date(day).toJSON()?.startsWith(day) ? day : undefined;
}

interface Code {
  readonly code: string;
  readonly prefix: string;
  readonly seed: string;
}

/** Takes any letter case, spaces and dashes, and the letters that look like 0 and 1. */
function digitsOf(typed: string): string {
  const bare = typed.replace(/[\s\p{Dash}\p{Cf}]/gu, '');
  return bare.toUpperCase().replaceAll('O', '0').replace(/[IL]/g, '1');
}

/** Reads a code, which may stand in a longer text, such as a line to share or a link. */
export function parseCode(typed: string): Code {
  const text = typed.normalize('NFKC');
  const words = text.match(CODE_WORDS)?.map(digitsOf) ?? [];
  const word =
    words.findLast((each) => makeCode(each.slice(0, PREFIX_LENGTH), seedOf(each)) === each) ?? words.at(-1);
  if (word) return checked(word);
  const code = digitsOf(text);
  if (code.length > 2 * CODE_LENGTH)
    throw new InputError(
      `That text has no code in it: a code is a word of ${CODE_LENGTH} letters and digits.`,
    );
  return checked(code);
}

function seedOf(code: string): string {
  return fromBase32(code.slice(PREFIX_LENGTH, -CHECK_LENGTH))
    .toString(16)
    .padStart(2 * CODE_SEED_BYTES, '0');
}

function checked(code: string): Code {
  const stray = [...code].find((digit) => !DIGITS.includes(digit));
  if (stray) throw new InputError(`That is not a code: no code has "${printable(stray)}" in it.`);
  if (code.length !== CODE_LENGTH)
    throw new InputError(`That is not a code: a code has ${CODE_LENGTH} characters, not ${code.length}.`);
  const prefix = code.slice(0, PREFIX_LENGTH);
  const seed = seedOf(code);
  if (makeCode(prefix, seed) !== code)
    throw new InputError(`The code ${code} has a typo. Check it letter by letter.`);
  return { code, prefix, seed };
}
