import { THEMES } from '../../src/storage/settings';
import { looksOf } from '../../src/screen/theme';
import { inkedCells } from './looks';
import { tour } from './tour';

const PAINTED = THEMES.filter((theme) => theme !== 'terminal');

// xterm's own first sixteen colours.
const BASIC = (
  '000000 cd0000 00cd00 cdcd00 0000ee cd00cd 00cdcd e5e5e5 ' +
  '7f7f7f ff0000 00ff00 ffff00 5c5cff ff00ff 00ffff ffffff'
).split(' ');

function channelsOf(color: number) {
  if (color < 16) return [...Buffer.from(BASIC[color]!, 'hex')];
  if (color >= 232) return Array<number>(3).fill(8 + 10 * (color - 232));
  return [36, 6, 1].map((unit) => Math.floor((color - 16) / unit) % 6).map((step) => step && 55 + 40 * step);
}

function luminanceOf(color: number) {
  const [red, green, blue] = channelsOf(color)
    .map((channel) => channel / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red! + 0.7152 * green! + 0.0722 * blue!;
}

/** As WCAG defines it. It rests on lightness alone, not on hue. */
function contrast(one: number, other: number) {
  const both = [one, other].map((color) => luminanceOf(color) + 0.05);
  return Math.max(...both) / Math.min(...both);
}

test('black on white has the greatest contrast there is', () => {
  expect(contrast(16, 231)).toBeCloseTo(21);
});

test.each([
  ['dark', 256, 4.5, 3],
  ['light', 256, 4.5, 3],
  ['high contrast', 256, 7, 7],
  ['dark', 8, 3, 3],
  ['light', 8, 3, 3],
  ['high contrast', 8, 7, 7],
] as const)(
  '%s with %i colours has a contrast of %d in text and %d in lines',
  (theme, colors, text, lines) => {
    const weak = Object.entries(looksOf(theme, colors)).flatMap(([style, { fg, bg }]) => {
      return contrast(fg!, bg!) < (style === 'faint' || style === 'frame' ? lines : text) ? [style] : [];
    });
    expect(weak).toEqual([]);
  },
);

test("in every painted theme the words of every screen are readable, whatever the terminal's own background", async () => {
  await tour({}, async (seat) => {
    const papers = new Set<number>();
    for (const theme of PAINTED) {
      seat.session.change({ theme });
      await seat.settle();
      papers.add(seat.cell(0, 23).getBgColor());
      const weak = inkedCells(seat).filter(
        (cell) =>
          !cell.isFgPalette() ||
          !cell.isBgPalette() ||
          contrast(cell.getFgColor(), cell.getBgColor()) < (/[a-z\d]/i.test(cell.getChars()) ? 4.5 : 3),
      );
      expect([theme, weak.map((cell) => cell.getChars()).join('')]).toEqual([theme, '']);
    }
    expect(papers.size).toBe(PAINTED.length);
  });
});
