import type { ThemeName } from '../storage/settings';
import type { Profile } from './terminal/profile';

export interface Look {
  /** Palette numbers; undefined is the terminal's own colour. */
  readonly fg: number | undefined;
  readonly bg: number | undefined;
  readonly bold: boolean;
  readonly inverse: boolean;
}

// Each hue's palette number in the dark, light and high-contrast themes: with 256 colours, and then with 8.
// These themes paint their own background, and so look the same on light and dark terminals. Of the 8 colours,
// green, yellow and cyan cannot be read on white, and red and magenta are dim on black.
const HUES = {
  paper: [234, 231, 16, 0, 7, 0],
  ink: [253, 234, 231, 7, 0, 7],
  grey: [247, 241, 231, 7, 0, 7],
  faint: [242, 245, 250, 7, 0, 7],
  frame: [97, 97, 231, 5, 4, 7],
  red: [203, 160, 210, 1, 1, 3],
  green: [114, 28, 46, 2, 4, 2],
  yellow: [221, 94, 226, 3, 0, 3],
  orange: [215, 130, 214, 3, 1, 3],
  purple: [177, 91, 213, 5, 5, 6],
  cyan: [81, 25, 51, 6, 4, 6],
  pink: [218, 125, 225, 5, 5, 7],
} as const;
const THEME_COLUMNS = { dark: 0, light: 1, 'high contrast': 2 } as const;

// The terminal theme has the six hues that a window's own scheme defines. Paper and ink are left to the window.
const WINDOW_HUES: Partial<Record<Hue, number>> = {
  frame: 5,
  red: 1,
  green: 2,
  yellow: 3,
  orange: 3,
  purple: 5,
  cyan: 6,
  pink: 5,
};
// Readable on black and on white. A scheme's own grey will not do: some schemes use it as the background.
const MIDDLE_GREY = 244;

type Hue = keyof typeof HUES;
type Weight = 'bold' | 'inverse';

const STYLES = {
  plain: ['ink'],
  strong: ['ink', 'bold'],
  quiet: ['grey'],
  faint: ['faint'],
  frame: ['frame'],
  title: ['pink', 'bold'],
  key: ['cyan', 'bold'],
  selected: ['cyan', 'inverse'],
  good: ['green', 'bold'],
  warning: ['yellow', 'bold'],
  bad: ['red', 'bold'],
  critical: ['orange', 'bold'],
  poison: ['purple', 'bold'],
  trap: ['orange', 'bold'],
  ladder: ['green', 'bold'],
  one: ['cyan', 'bold'],
  two: ['yellow', 'bold'],
  tokenOne: ['cyan', 'inverse'],
  tokenTwo: ['yellow', 'inverse'],
  goodFlash: ['green', 'inverse'],
  badFlash: ['red', 'inverse'],
  trapFlash: ['orange', 'inverse'],
  poisonFlash: ['purple', 'inverse'],
  mark: ['pink', 'inverse'],
} as const satisfies Record<string, readonly [Hue, Weight?]>;

export type Style = keyof typeof STYLES;

/** How each style looks, in the form of a blessed style. Without colours, bold and inverse remain. */
export function looksOf(theme: ThemeName, colors: Profile['colors']): Record<Style, Look> {
  const color = (hue: Hue): number | undefined => {
    if (colors === 0) return undefined;
    if (theme !== 'terminal') return HUES[hue][THEME_COLUMNS[theme] + (colors === 8 ? 3 : 0)];
    return hue === 'faint' && colors === 256 ? MIDDLE_GREY : WINDOW_HUES[hue];
  };
  // On a basic palette bold means bright, which is washed out on white.
  const mayEmbolden = (hue: Hue): boolean =>
    theme === 'terminal' ? color(hue) === undefined : !(colors === 8 && theme === 'light');
  const looks = Object.entries<readonly [Hue, Weight?]>(STYLES).map(([name, [hue, weight]]) => {
    const bold = weight === 'bold' && mayEmbolden(hue);
    return [name, { fg: color(hue), bg: color('paper'), bold, inverse: weight === 'inverse' }];
  });
  return Object.fromEntries(looks) as Record<Style, Look>;
}
