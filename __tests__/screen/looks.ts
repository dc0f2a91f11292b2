import type { Emulator, Operated } from '../support/emulator';
import type { Shape } from './tour';

const CTRL_L = '\x0c';

/** The screen cell by cell, so that a wide character does not shift what follows it. */
function gridOf({ terminal }: Emulator) {
  const { active } = terminal.buffer;
  const { rows, cols } = terminal;
  const cell = active.getNullCell();
  return Array.from({ length: rows }, (_, y) => {
    const line = active.getLine(active.viewportY + y)!;
    const row: string[] = [];
    for (let x = 0; x < cols; x++) row.push(line.getCell(x, cell)!.getChars() || ' ');
    return row;
  });
}

/** Where frames begin whose sides do not run straight down to their bottom corners. */
function brokenFrames(screen: Emulator, title = '') {
  const grid = gridOf(screen);
  const is = (glyphs: string, x: number, y: number) => glyphs.includes(grid[y]?.[x] ?? 'nothing');
  const isWhole = (left: number, top: number) => {
    const right = grid[top]!.findIndex((_, x) => x > left && is('┐+', x, top) && is('│|', x, top + 1));
    let y = top + 1;
    while (is('│|', left, y) && is('│|', right, y)) y++;
    return is('└+', left, y) && is('┘+', right, y);
  };
  const broken: string[] = [];
  grid.forEach((row, y) =>
    row.forEach((glyph, x) => {
      if (glyph !== '┌' && !(glyph === '+' && is('-', x + 1, y) && is('|', x, y + 1))) return;
      const heading = row.slice(x + 3).join('');
      if (heading.startsWith(title) && !isWhole(x, y)) broken.push(`column ${x}, row ${y}`);
    }),
  );
  return broken;
}

export function expectBordersInLine(screen: Emulator, { overlay, frameless }: Shape) {
  if (!frameless) expect(screen.text).toMatch(/┌─|\+-/);
  expect(brokenFrames(screen, overlay)).toEqual([]);
}

/** With short names, nothing but a key's fingerprint has a reason to be shortened. */
export function expectNothingCutOff(seat: Emulator) {
  expect(seat.text.replace(/SHA256:\S+/g, '')).not.toMatch(/[a-z,:](…|\.\.\.)/i);
  expect(seat.lines.at(-1)).toMatch(/(Esc (back|menu|cancel|leave)|q exit)$/);
  expect(seat.terminal.buffer.active.baseY).toBe(0);
}

/** What all the small updates have added up to is what a drawing from scratch shows. */
export async function expectNoLeftovers(seat: Operated) {
  const rows = () => gridOf(seat).map((row) => row.join(''));
  const before = rows();
  await seat.press(CTRL_L);
  expect(before).toEqual(rows());
}

/** The cells that show something other than a picture. */
export function inkedCells(screen: Emulator) {
  return screen.lines.flatMap((_, y) => {
    const pixels = screen.pixelsIn(y);
    return screen.cellsIn(y).filter((cell, x) => (cell.getChars() || ' ') !== ' ' && !pixels[x]);
  });
}
