import { looksOf } from '../../src/screen/theme';
import { contrast } from '../support/contrast';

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
