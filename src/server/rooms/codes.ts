import { randomHex } from '../../storage/random';

const LETTERS = 'BCDFGHJKLMNPQRSTVWXZ';
// A reader supplies the missing vowels, and reads V as U. These are the skeletons of obscenities, slurs and hate signs.
const RUDE = new RegExp(
  [
    'F[CGKQVX]|PH[CKQ]|MF|MLF|STF|GTF|WT[FH]|FFS',
    '[CKQ][CKQV]|[CKQ]NT|CLT|CM|[DW]N?[CKQ]|PNS|PR[CKN]|TW?T|VG|BJ|[GJ]Z|DLD|BLLS|BBS',
    'SH[GT]|S[CKQ]?X|S[CV]K|SLT|STD|CRP|DM[BN]|TRD|[BP]T?CH|BST[DR]|BDSM|WHR|RP[DS]|XX|[BS]V',
    'N[GQZ]|SS|HH|HTL|JW|CHNK|SP[CKZ]|RTD|KMS',
  ].join('|'),
);

export function isRude(code: string): boolean {
  return RUDE.test(code);
}

/** A room's code, or a guest's return code. */
export function newCode(): string {
  const letter = (): string => LETTERS.charAt(parseInt(randomHex(4), 16) % LETTERS.length);
  const code = Array.from({ length: 4 }, letter).join('');
  return isRude(code) ? newCode() : code;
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
