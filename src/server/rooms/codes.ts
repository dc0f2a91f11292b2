import { randomHex } from '../../storage/random';

// With no vowels a code spells no word.
const LETTERS = 'BCDFGHJKLMNPQRSTVWXZ';

/** A room's code, or a guest's return code. */
export function newCode(): string {
  return Array.from({ length: 4 }, () => LETTERS.charAt(parseInt(randomHex(4), 16) % LETTERS.length)).join(
    '',
  );
}

export const CODE_RULE = "A room's code has four letters, such as BCDF.";

export interface Entry {
  readonly code: string;
  readonly ticket?: string;
}

/** Reads `BCDF`, or `BCDF-GHJK` with a return code, in any case. */
export function parseEntry(text: string): Entry | undefined {
  const [, code, ticket] =
    /^([A-Z]{4})(?:[ -]*([A-Z]{4}))?$/.exec(text.normalize('NFKC').trim().toUpperCase()) ?? [];
  return code ? { code, ticket } : undefined;
}
