import anyAscii from 'any-ascii';
import { graphemes } from './width';

/** Where any-ascii's choice will not do: it draws all blocks alike, spells out `♥`, and writes "CÆSAR" as "CAeSAR". */
const STAND_INS: readonly (readonly [string, string])[] = [
  ['.', '╭╮░▁▂'],
  ["'", '╰╯▀'],
  ['-', '·▃▄'],
  ['=', '▅▆'],
  ['*', '♥'],
  ['o', '●'],
  ['x', '✓'],
  ['+/-', '±'],
  ['AE', 'ÆǢǼ'],
  ['OE', 'Œ'],
];

const ASCII_FOR: ReadonlyMap<string, string> = new Map(
  STAND_INS.flatMap(([ascii, originals]) => [...originals].map((original) => [original, ascii] as const)),
);
const ASCII = /^[\x00-\x7f]*$/;

function asciiGrapheme(grapheme: string): string {
  // An emoji comes back as its `:short_code:`, which would crowd out the rest of a name.
  return ASCII_FOR.get(grapheme.charAt(0)) ?? anyAscii(grapheme).replace(/^(:.+:)?$/, '_');
}

/** The program's glyphs get look-alikes, letters are transliterated, and the rest becomes `_`. */
export function toAscii(text: string): string {
  return ASCII.test(text) ? text : graphemes(text).map(asciiGrapheme).join('');
}
