import anyAscii from 'any-ascii';
import { graphemes } from './width';

/** Where any-ascii's choice will not do: it draws all blocks alike, spells out `♥`, and writes "CÆSAR" as "CAeSAR". */
const STAND_INS: readonly (readonly [string, string])[] = [
  ['.', '╭╮░▁▂♡'],
  ["'", '╰╯▀'],
  ['-', '·▃▄'],
  ['=', '▅▆'],
  ['*', '♥'],
  ['#', '■▇'],
  ['o', '●'],
  ['x', '✓'],
  ['+/-', '±'],
  ['...', '…'],
  ['AE', 'ÆǢǼ'],
  ['OE', 'Œ'],
];

const ASCII_FOR: ReadonlyMap<string, string> = new Map(
  STAND_INS.flatMap(([ascii, originals]) => [...originals].map((original) => [original, ascii] as const)),
);
const ASCII = /^[\x00-\x7f]*$/;

function asciiGrapheme(grapheme: string): string {
  const own = ASCII.test(grapheme) ? grapheme : ASCII_FOR.get(grapheme.charAt(0));
  if (own) return own;
  const spelled = anyAscii(grapheme);
  // any-ascii spells other letters and many symbols out as words, which would push the rest of a name out of view.
  const fits = /^\p{Script=Latin}/u.test(grapheme) || (spelled.length === 1 && /^\P{Letter}/u.test(grapheme));
  return (fits && spelled) || '_';
}

/** Symbols get look-alikes, Latin letters lose their accents, and the rest becomes `_`. */
export function toAscii(text: string): string {
  return ASCII.test(text) ? text : graphemes(text).map(asciiGrapheme).join('');
}
