import type { Pen } from '../pen';
import type { Style } from '../theme';
import { Widget, type Size } from './widget';

const N = ['##  ##', '### ##', '######', '## ###', '##  ##'];
const D = ['##### ', '##  ##', '##  ##', '##  ##', '##### '];
const LETTERS: readonly (readonly string[])[] = [
  ['##   ##', '##   ##', '## # ##', '#######', ' ## ## '],
  [' #### ', '##  ##', '##  ##', '##  ##', ' #### '],
  N,
  D,
  ['#####', '##   ', '#### ', '##   ', '#####'],
  ['##### ', '##  ##', '##### ', '## ## ', '##  ##'],
  ['##   ', '##   ', '##   ', '##   ', '#####'],
  [' #### ', '##  ##', '######', '##  ##', '##  ##'],
  N,
  D,
];
// Each for two letters.
const INKS: readonly Style[] = ['title', 'poison', 'one', 'poison', 'title'];
const WIDTH = LETTERS.reduce((sum, [row = '']) => sum + row.length + 1, -1);
const ROWS = 5;

export function bannerScale({ width, height }: Size): number {
  return Math.max(1, Math.min(Math.floor((width - 4) / WIDTH), Math.floor((height - 24) / (ROWS + 2))));
}

export function bannerHeight(scale: number): number {
  return ROWS * scale + 2;
}

/** The arcade's name in big letters. The data is the letters' scale. */
export class Banner extends Widget<number> {
  protected override paint(pen: Pen, scale: number): void {
    let x = (pen.width - WIDTH * scale) >> 1;
    LETTERS.forEach((letter, index) => {
      for (let row = 0; row < ROWS * scale; row++) {
        [...(letter[Math.floor(row / scale)] ?? '')].forEach((dot, column) => {
          if (dot === '#') pen.run(x + column * scale, row, scale, '█', INKS[index >> 1] ?? 'title');
        });
      }
      x += ((letter[0]?.length ?? 0) + 1) * scale;
    });
    pen.centred(ROWS * scale + 1, '♥  Wonderland Arcade  ♥', 'strong');
  }
}

export const CHESHIRE_CAT: readonly string[] = [
  '  /\\___________/\\',
  ' /   ,-.   ,-.   \\',
  '|   ( | ) ( | )   |',
  "|=\\__`-' v `-'__/=|",
  ' \\ \\|_|_|_|_|_|/ /',
  "  `-._________.-'",
];
