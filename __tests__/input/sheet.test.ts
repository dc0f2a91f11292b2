import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLEAR, pictureOf, pixelAt, resized, trimmed, type Picture } from '../../src/input/picture';
import { decodePng } from '../../src/input/png';
import { firstFrame } from '../../src/input/sheet';
import { ROOT } from '../support/scratch';

const ASSETS = join(ROOT, 'assets');
const SPRITES = readdirSync(ASSETS, { recursive: true, encoding: 'utf8' })
  .filter((file) => /^(campaigns|sprites).*\.png$/.test(file) && !file.includes('backdrop'))
  .map((file) => ({ file, picture: decodePng(readFileSync(join(ASSETS, file))) as Picture }));
const sprite = (name: string) => SPRITES.find(({ file }) => file.endsWith(`${name}.png`))!.picture;
const [ALICE, HATTER, CAT] = ['alice', 'mad-hatter', 'cheshire-cat'].map(sprite);

type Cell = Picture | undefined;

function sheetOf(rows: Cell[][], { gap = 0, padding = 0 } = {}): Picture {
  const [across, down] = [rows[0][0]!.width + gap, rows[0][0]!.height + gap];
  return pictureOf(rows[0].length * across - gap + padding, rows.length * down - gap + padding, (x, y) => {
    const frame = rows[Math.floor(y / down)]?.[Math.floor(x / across)];
    return frame ? pixelAt(frame, x % across, y % down) : CLEAR;
  });
}

const times = <T>(count: number, value: T): T[] => Array<T>(count).fill(value);
const flipped = (frame: Picture) =>
  pictureOf(frame.width, frame.height, (x, y) => pixelAt(frame, frame.width - 1 - x, y));

test.each([
  [2, 1],
  [8, 1],
  [1, 3],
  [3, 4],
])('every bundled sprite is found in a sheet of %i by %i', (columns, rows) => {
  const missed = SPRITES.filter(({ picture }) => {
    const frame = firstFrame(sheetOf(times(rows, times(columns, picture))));
    return !frame || Buffer.compare(frame.pixels, picture.pixels) !== 0;
  });
  expect(missed.map(({ file }) => file)).toEqual([]);
});

test.each([
  ['other poses', sheetOf([[ALICE, flipped(ALICE), ALICE]])],
  ['rows of different lengths', sheetOf([times(5, ALICE), times(2, ALICE), [ALICE]])],
  ['gaps between frames', sheetOf(times(2, times(3, ALICE)), { gap: 2 })],
  ['a canvas that is too large', sheetOf(times(2, times(5, ALICE)), { padding: 8 })],
  ['a row for each figure', sheetOf([ALICE, HATTER, CAT].map((figure) => times(4, figure)))],
  ['a column for each figure', sheetOf(times(4, [ALICE, HATTER, CAT]))],
])('a sheet with %s gives its first figure', (_, sheet) => {
  expect(trimmed(firstFrame(sheet)!)).toEqual(trimmed(ALICE));
});

test('no bundled sprite is a sheet, however it is stretched', () => {
  const cut = SPRITES.filter(({ picture }) =>
    [
      resized(picture, 2),
      pictureOf(96, 24, (x, y) => pixelAt(picture, x >> 2, y)),
      pictureOf(24, 72, (x, y) => pixelAt(picture, x, Math.floor(y / 3))),
    ].some(firstFrame),
  );
  expect(cut.map(({ file }) => file)).toEqual([]);
});

const drawn = (isInked: (x: number, y: number) => boolean) =>
  pictureOf(96, 24, (x, y) => (isInked(x, y) ? 46 : CLEAR));

test.each([
  ['a wall', drawn(() => true)],
  ['a snake', drawn((x, y) => Math.abs(y - 12 - 8 * Math.sin((x * Math.PI) / 12)) < 3)],
  ['a bat', drawn((x, y) => Math.abs(y - 12) < 2 + Math.abs(x - 47.5) / 5)],
  ['a caterpillar', drawn((x, y) => Math.hypot((x % 16) - 7.5, y - 12) < 10)],
  ['a dragon and its spark', drawn((x, y) => x < 70 || Math.hypot(x - 88, y - 9) < 4)],
  ['two different figures', sheetOf([[ALICE, CAT]])],
  ['one figure on a wide canvas', sheetOf([[ALICE, undefined, undefined, undefined]])],
])('a wide picture of %s stays whole', (_, picture) => expect(firstFrame(picture)).toBeUndefined());
