import { graphemes } from './width';

/** Each entry: an ASCII stand-in, and the characters it stands in for. */
const STAND_INS: readonly (readonly [string, string])[] = [
  ['+', '┌┐└┘├┤┬┴┼'],
  ['.', '╭╮░▁▂'],
  ["'", '╰╯’‘▀'],
  ['-', '─–—−·▃▄'],
  ['|', '│'],
  ['#', '█▇'],
  ['=', '▅▆'],
  ['*', '♥•×'],
  ['o', '●ø'],
  ['x', '✓'],
  ['>', '→›'],
  ['<', '←‹'],
  ['^', '↑▲'],
  ['v', '↓▼'],
  ['"', '“”'],
  ['~', '≈'],
  [' ', '\xa0'],
  ['+/-', '±'],
  ['...', '…'],
  ['ss', 'ß'],
  ['ae', 'æ'],
  ['AE', 'Æ'],
  ['oe', 'œ'],
  ['OE', 'Œ'],
  ['O', 'Ø'],
  ['l', 'ł'],
  ['L', 'Ł'],
  ['d', 'đð'],
  ['D', 'ĐÐ'],
  ['h', 'ħ'],
  ['H', 'Ħ'],
  ['i', 'ı'],
];

const ASCII_FOR: ReadonlyMap<string, string> = new Map(
  STAND_INS.flatMap(([ascii, originals]) => [...originals].map((original) => [original, ascii] as const)),
);
const ASCII = /^[\x00-\x7f]*$/;

function asciiGrapheme(grapheme: string): string {
  const standIn = ASCII_FOR.get(grapheme);
  if (standIn !== undefined) return standIn;
  const bare = grapheme.normalize('NFD').replace(/\p{Mark}/gu, '');
  return ASCII_FOR.get(bare) ?? (bare !== '' && ASCII.test(bare) ? bare : '_');
}

/** The program's glyphs get look-alikes, letters lose their accents, and the rest becomes `_`. */
export function toAscii(text: string): string {
  return ASCII.test(text) ? text : graphemes(text).map(asciiGrapheme).join('');
}
