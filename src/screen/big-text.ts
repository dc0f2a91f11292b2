// Letters five dots high, and a sixth for those that hang below the line. At scale 1 a dot is one column wide and half a row high, which is about square.
import { toAscii } from '../text/ascii';
import type { Pen } from './pen';
import type { Style } from './theme';

const DOTS_HIGH = 5;

/** Each sheet is a line of characters, and then their dots with a space between two characters. */
const SHEETS = [
  [
    'ABCDEFGHIJKLM',
    '.#. ##. .## ##. ### ### .### #.# ### ..# #..# #.. #...#',
    '#.# #.# #.. #.# #.. #.. #... #.# .#. ..# #.#. #.. ##.##',
    '### ##. #.. #.# ##. ##. #.## ### .#. ..# ##.. #.. #.#.#',
    '#.# #.# #.. #.# #.. #.. #..# #.# .#. #.# #.#. #.. #...#',
    '#.# ##. .## ##. ### #.. .### #.# ### .#. #..# ### #...#',
  ],
  [
    'NOPQRSTUVWXYZ',
    '#..# .##. ##. .##. ##. .## ### #.# #...# #...# #.# #.# #####',
    '##.# #..# #.# #..# #.# #.. .#. #.# #...# #...# #.# #.# ...#.',
    '#.## #..# ##. #..# ##. .#. .#. #.# .#.#. #.#.# .#. .#. ..#..',
    '#..# #..# #.. #.#. #.# ..# .#. #.# .#.#. ##.## #.# .#. .#...',
    '#..# .##. #.. .#.# #.# ##. .#. ### ..#.. #...# #.# .#. #####',
  ],
  [
    'abcdefghijklm',
    '.... #.. ... ..# .... .## ... #.. # .# #.. #. .....',
    '.### ##. .## .## .##. .#. .## ##. . .. #.# #. ####.',
    '#..# #.# #.. #.# #### ### #.# #.# # .# ##. #. #.#.#',
    '#..# #.# #.. #.# #... .#. .## #.# # .# #.# #. #.#.#',
    '.### ##. .## .## .### .#. ..# #.# # .# #.# .# #.#.#',
    '.... ... ... ... .... ... ##. ... . #. ... .. .....',
  ],
  [
    'nopqrstuvwxyz',
    '... .... ... ... ... ... .#. ... ... ..... ... ... ....',
    '##. .##. ##. .## #.# .## ### #.# #.# #...# #.# #.# ####',
    '#.# #..# #.# #.# ##. ##. .#. #.# #.# #.#.# .#. #.# ..#.',
    '#.# #..# #.# #.# #.. ..# .#. #.# #.# #.#.# .#. .## .#..',
    '#.# .##. ##. .## #.. ##. .## .## .#. .#.#. #.# ..# ####',
    '... .... #.. ..# ... ... ... ... ... ..... ... ##. ....',
  ],
  [
    "/0123456789:.-+'_ ",
    '..# ### .#. ### ### #.# ### ### ### ### ### . . .. ... # ... ..',
    '..# #.# ##. ..# ..# #.# #.. #.. ..# #.# #.# # . .. .#. # ... ..',
    '.#. #.# .#. ### .## ### ### ### .#. ### ### . . ## ### . ... ..',
    '#.. #.# .#. #.. ..# ..# ..# #.# .#. #.# ..# # . .. .#. . ... ..',
    '#.. ### ### ### ### ..# ### ### .#. ### ### . # .. ... . ### ..',
  ],
  // prettier-ignore
  [
    '%<>,?',
    '##..# ..# #.. .. ##.',
    '##.#. .#. .#. .. ..#',
    '..#.. #.. ..# .. .#.',
    '.#.## .#. .#. .. ...',
    '#..## ..# #.. .# .#.',
    '..... ... ... #. ...',
  ],
];

const GLYPHS: ReadonlyMap<string, readonly string[]> = new Map(
  SHEETS.flatMap(([characters = '', ...rows]) =>
    [...characters].map((character, index) => [character, rows.map((row) => row.split(' ')[index] ?? '')]),
  ),
);

function dotsOf(text: string): string[] {
  let rows = new Array<string>(DOTS_HIGH + 1).fill('');
  for (const character of toAscii(text)) {
    const glyph = GLYPHS.get(character) ?? ['.'];
    rows = rows.map((row, y) => `${row}${row && '.'}${glyph[y] ?? glyph[0]?.replaceAll('#', '.')}`);
  }
  return rows;
}

/** Whether the text can be written in big letters, which cover only the Latin alphabet. */
export function hasBigForm(text: string): boolean {
  const ascii = toAscii(text);
  return /[a-z\d]/i.test(ascii) && (text.includes('_') || !ascii.includes('_'));
}

export function bigWidth(text: string, scale: number): number {
  return (dotsOf(text)[0]?.length ?? 0) * scale;
}

export function bigHeight(scale: number): number {
  return Math.ceil((DOTS_HIGH * scale) / 2);
}

/** The largest scale that `fits`, or 0. ASCII has no half blocks, and so only even scales. */
export function largestScale(ascii: boolean, fits: (scale: number) => boolean): number {
  const step = ascii ? 2 : 1;
  let scale = 0;
  while (fits(scale + step)) scale += step;
  return scale;
}

interface BigText {
  readonly text: string;
  readonly scale: number;
  readonly style: Style;
}

export function writeBig(pen: Pen, left: number, top: number, { text, scale, style }: BigText): void {
  const rows = dotsOf(text);
  const isSet = (x: number, half: number): boolean => rows[Math.floor(half / scale)]?.[x] === '#';
  for (let y = 0; y < (rows.length * scale) / 2; y++) {
    for (let x = 0; x < (rows[0]?.length ?? 0); x++) {
      const glyph = ' ▀▄█'.charAt(Number(isSet(x, 2 * y)) + 2 * Number(isSet(x, 2 * y + 1)));
      if (glyph !== ' ') pen.run(left + x * scale, top + y, scale, glyph, style);
    }
  }
}
