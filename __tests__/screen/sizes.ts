import type { Operated } from '../support/emulator';
import { EXHAUSTIVE } from '../support/exhaustive';
import { expectBordersInLine, expectNothingCutOff } from './looks';
import type { Shape } from './tour';

const ROOMY = [
  [81, 25],
  [100, 30],
  [133, 43],
  [160, 50],
  [300, 24],
  [80, 80],
] as const;

const TOO_SMALL = [
  [1, 1],
  [2, 80],
  [300, 1],
  [5, 1],
  [12, 3],
  [79, 24],
  [80, 23],
] as const;

const LARGEST = [300, 80] as const;

let screensSeen = 0;

/** The screens take turns at the sizes in between, two each. In the exhaustive run every screen has them all. */
function roomySizes() {
  const turn = screensSeen++ % 3;
  return ROOMY.filter((_, index) => EXHAUSTIVE || index % 3 === turn);
}

function expectWindowUsed(seat: Operated) {
  // A picture's large pixels are coloured spaces.
  const used = seat.lines.slice(0, -1).filter((line, y) => line || seat.pixelsIn(y).includes(true));
  expect(used.length).toBeGreaterThan(24);
  expect(Math.max(...used.map((line) => line.trim().length))).toBeGreaterThan(100);
}

export async function expectWholeAtEverySize(seat: Operated, stop: Shape) {
  for (const [columns, rows] of [[80, 24] as const, ...roomySizes(), LARGEST]) {
    await seat.resize(columns, rows);
    expectBordersInLine(seat, stop);
    expectNothingCutOff(seat);
  }
  if (!stop.compact) expectWindowUsed(seat);
  await seat.resize(80, 24);
}

export async function expectOnlyTheSizeNeeded(seat: Operated) {
  for (const [columns, rows] of TOO_SMALL) {
    await seat.resize(columns, rows);
    const words = seat.text.replace(/\s/g, '');
    const full = `Thewindowistoosmall:itis${columns}x${rows}andneedstobe80x24.`;
    const plainMode = /Plainmodefitsanywindow:(startwith--plain|connectwithssh-T)\.$/;
    if (columns >= 79 && rows >= 23) expect(words).toMatch(plainMode);
    expect([full, '80x24'.slice(0, columns * rows)]).toContain(words.replace(plainMode, ''));
  }
  await seat.resize(80, 24);
}
