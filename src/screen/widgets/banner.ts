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

/** The scales at which the letters can be drawn, largest first. At 1/2 a cell holds two dots. */
export function bannerScales({ width, height }: Size, ascii: boolean): number[] {
  const largest = Math.min(Math.floor((width - 4) / WIDTH), Math.floor((height - 24) / (ROWS + 2)));
  return [Math.max(1, largest), ...(ascii ? [] : [1 / 2])];
}

export function bannerHeight(scale: number): number {
  return Math.ceil(ROWS * scale) + (scale < 1 ? 1 : 2);
}

/** The arcade's name in big letters. The data is the letters' scale; at 0 only the small name is left. */
export class Banner extends Widget<number> {
  protected override paint(pen: Pen, scale: number): void {
    const across = Math.ceil(scale);
    const margin = scale % 1;
    let x = (pen.width - WIDTH * across) >> 1;
    LETTERS.forEach((letter, index) => {
      const dots = letter[0]?.length ?? 0;
      for (let row = 0; row < ROWS * scale; row++) {
        const [upper, lower] = [row, row + 1 / 2].map((y) => letter[Math.floor((y - margin) / scale)]);
        for (let dot = 0; dot < dots; dot++) {
          const glyph = ' ▀▄█'.charAt(Number(upper?.[dot] === '#') + 2 * Number(lower?.[dot] === '#'));
          if (glyph !== ' ') pen.run(x + dot * across, row, across, glyph, INKS[index >> 1] ?? 'title');
        }
      }
      x += (dots + 1) * across;
    });
    pen.centred(bannerHeight(scale) - 1, '♥  Wonderland Arcade  ♥', 'strong');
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
