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

/** Accepts any letter case, spaces and dashes, and the letters that look like 0 and 1. */
export function parseCode(typed: string): { code: string; prefix: string; seed: string } {
  const bare = typed.normalize('NFKC').replace(/[\s\p{Dash}\p{Cf}]/gu, '');
  const code = bare.toUpperCase().replaceAll('O', '0').replace(/[IL]/g, '1');
  const stray = [...code].find((digit) => !DIGITS.includes(digit));
  if (stray) throw new InputError(`That is not a code: no code has "${printable(stray)}" in it.`);
  if (code.length !== CODE_LENGTH)
    throw new InputError(`That is not a code: a code has ${CODE_LENGTH} characters, not ${code.length}.`);
  const prefix = code.slice(0, PREFIX_LENGTH);
  const seed = fromBase32(code.slice(PREFIX_LENGTH, -CHECK_LENGTH))
    .toString(16)
    .padStart(2 * CODE_SEED_BYTES, '0');
  if (makeCode(prefix, seed) !== code)
    throw new InputError(`The code ${code} has a typo. Check it letter by letter.`);
  return { code, prefix, seed };
}
