import type { Canvas, Rect } from '../canvas';
import type { Style } from '../theme';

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
const INKS: readonly Style[] = [
  'title',
  'title',
  'poison',
  'poison',
  'one',
  'one',
  'poison',
  'poison',
  'title',
  'title',
];
const WIDTH = LETTERS.reduce((sum, [row = '']) => sum + row.length + 1, -1);
const ROWS = 5;

export function bannerScale({ width, height }: Rect): number {
  return Math.max(1, Math.min(Math.floor((width - 4) / WIDTH), Math.floor((height - 24) / (ROWS + 2))));
}

export function bannerHeight(scale: number): number {
  return ROWS * scale + 2;
}

export function drawBanner(canvas: Canvas, area: Rect, y: number, scale: number): void {
  let x = area.x + ((area.width - WIDTH * scale) >> 1);
  LETTERS.forEach((letter, index) => {
    for (let row = 0; row < ROWS * scale; row++) {
      [...(letter[Math.floor(row / scale)] ?? '')].forEach((dot, column) => {
        if (dot === '#') canvas.run(x + column * scale, y + row, scale, '█', INKS[index] ?? 'title');
      });
    }
    x += ((letter[0]?.length ?? 0) + 1) * scale;
  });
  canvas.centred(area, y + ROWS * scale + 1, '♥  Wonderland Arcade  ♥', 'strong');
}

export const CHESHIRE_CAT: readonly string[] = [
  '  /\\___________/\\',
  ' /   ,-.   ,-.   \\',
  '|   ( | ) ( | )   |',
  "|=\\__`-' v `-'__/=|",
  ' \\ \\|_|_|_|_|_|/ /',
  "  `-._________.-'",
];
