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
// any-ascii would write words for these, where scripts that read `--ascii` output expect one `_`.
const SPELLED_OUT = /^(?!\p{Script=Latin})\p{Letter}/u;

function asciiGrapheme(grapheme: string): string {
  if (SPELLED_OUT.test(grapheme)) return '_';
  return ASCII_FOR.get(grapheme.charAt(0)) ?? (anyAscii(grapheme).replace(/^:.+:$/, '') || '_');
}

/** The program's glyphs get look-alikes, Latin letters lose their accents, and other letters and emoji become `_`. */
export function toAscii(text: string): string {
  return ASCII.test(text) ? text : graphemes(text).map(asciiGrapheme).join('');
}
