import type { ThemeName } from '../storage/settings';
import type { Profile } from './terminal/profile';

export interface Look {
  /** Palette numbers; undefined is the terminal's own colour. */
  readonly fg: number | undefined;
  readonly bg: number | undefined;
  readonly bold: boolean;
  readonly inverse: boolean;
}

type Hue =
  | 'paper'
  | 'ink'
  | 'grey'
  | 'faint'
  | 'frame'
  | 'red'
  | 'green'
  | 'yellow'
  | 'orange'
  | 'purple'
  | 'cyan'
  | 'pink';

// Every theme paints its own paper, so it reads the same on a light terminal as on a dark one.
const RICH: Record<ThemeName, Record<Hue, number>> = {
  dark: {
    paper: 234,
    ink: 253,
    grey: 247,
    faint: 242,
    frame: 97,
    red: 203,
    green: 114,
    yellow: 221,
    orange: 215,
    purple: 177,
    cyan: 81,
    pink: 218,
  },
  light: {
    paper: 231,
    ink: 234,
    grey: 241,
    faint: 245,
    frame: 97,
    red: 160,
    green: 28,
    yellow: 94,
    orange: 130,
    purple: 91,
    cyan: 25,
    pink: 125,
  },
  'high contrast': {
    paper: 16,
    ink: 231,
    grey: 231,
    faint: 250,
    frame: 231,
    red: 210,
    green: 46,
    yellow: 226,
    orange: 214,
    purple: 213,
    cyan: 51,
    pink: 225,
  },
};

const BASIC_ON_BLACK = {
  paper: 0,
  ink: 7,
  grey: 7,
  faint: 7,
  frame: 5,
  red: 1,
  green: 2,
  yellow: 3,
  orange: 3,
  purple: 5,
  cyan: 6,
  pink: 5,
};
const BASIC: Record<ThemeName, Record<Hue, number>> = {
  dark: BASIC_ON_BLACK,
  // Green, yellow and cyan cannot be read on the basic palette's white.
  light: {
    paper: 7,
    ink: 0,
    grey: 0,
    faint: 0,
    frame: 4,
    red: 1,
    green: 4,
    yellow: 0,
    orange: 1,
    purple: 5,
    cyan: 4,
    pink: 5,
  },
  // Red and magenta are dim on black.
  'high contrast': { ...BASIC_ON_BLACK, frame: 7, red: 3, purple: 6, pink: 7 },
};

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
export const STYLE_NAMES = Object.keys(STYLES) as Style[];

/** How each style looks, in the order of `STYLE_NAMES`. Without colours, bold and inverse remain. */
export function looksOf(theme: ThemeName, colors: Profile['colors']): Look[] {
  const hues = { 0: undefined, 8: BASIC[theme], 256: RICH[theme] }[colors];
  // On a basic palette bold means bright, which is washed out on white.
  const mayEmbolden = !(colors === 8 && theme === 'light');
  return STYLE_NAMES.map((name) => {
    const [hue, weight]: readonly [Hue, Weight?] = STYLES[name];
    return {
      fg: hues?.[hue],
      bg: hues?.paper,
      bold: weight === 'bold' && mayEmbolden,
      inverse: weight === 'inverse',
    };
  });
}
