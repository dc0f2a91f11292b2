import type { ITheme } from '@xterm/xterm';

/** The sixteen colours that each terminal chooses for itself. Only the `terminal` theme uses them. */
const OWN = {
  black: '#000000',
  red: '#ff5f5f',
  green: '#87d787',
  yellow: '#ffd75f',
  blue: '#5f87ff',
  magenta: '#d787ff',
  cyan: '#5fd7ff',
  white: '#dadada',
  brightBlack: '#808080',
  brightRed: '#ff8787',
  brightGreen: '#afffaf',
  brightYellow: '#ffff87',
  brightBlue: '#87afff',
  brightMagenta: '#ffafff',
  brightCyan: '#87ffff',
  brightWhite: '#ffffff',
};

export const THEME = {
  foreground: '#dadada',
  background: '#1c1c1c',
  cursor: '#5fd7ff',
  ...OWN,
} satisfies ITheme;

const LEVELS = [0, 95, 135, 175, 215, 255];

/** xterm's 256 colours: the sixteen, a cube of six levels, and 24 greys. */
export const PALETTE: readonly string[] = [
  ...Object.values(OWN),
  ...LEVELS.flatMap((red) => LEVELS.flatMap((green) => LEVELS.map((blue) => `rgb(${red},${green},${blue})`))),
  ...Array.from(
    { length: 24 },
    (_, step) =>
      `rgb(${Array(3)
        .fill(8 + 10 * step)
        .join()})`,
  ),
];
