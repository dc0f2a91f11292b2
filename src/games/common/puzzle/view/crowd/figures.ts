// How one of the hundred heroes is drawn, at each size.

export type Posture = 'stands' | 'strides' | 'falls' | 'lies' | 'cheers';

/** Measures are in columns across, and in pixels or rows of letters down. */
export interface Figure extends Record<Posture, readonly string[]> {
  /** From one hero to the next in a file, and from one file to the file in front. */
  readonly across: number;
  readonly down: number;
  /** Every other file is set forward by this much, so that heads do not touch the feet behind them. */
  readonly stagger?: number;
}

// In pixels the letters are hair, face, dress, apron and boots.
const SMALL = {
  stands: [' f', 'ddd', ' d', ' d'],
  strides: [' f', 'ddd', ' d', 'd d'],
  falls: ['', 'f d', ' d', ' dd'],
  lies: ['', '', '  d', 'fdd'],
  cheers: [' f', 'ddd', ' d', 'd d'],
};

const MIDDLING = {
  stands: [' hh', ' hf', 'fddf', ' dd', ' b'],
  strides: [' hh', ' hf', 'fddf', ' dd', 'b  b'],
  falls: ['', 'hh', 'hf f', ' dd', '  db'],
  lies: ['', '', '', 'f  b', 'hddd'],
  cheers: ['fhhf', 'dhfd', ' dd', ' dd', ' bb'],
};

const LARGE = {
  stands: [' hhh', ' hff', ' hff', ' dad', 'fdadf', 'ddadd', ' b b'],
  strides: [' hhh', ' hff', ' hff', ' dadf', 'fdad', 'ddadd', 'b   b'],
  falls: ['', 'hh', 'hff f', 'hfdd', ' ddad', '  dddb', '   b'],
  lies: ['', '', '', '', '    d', 'ffdadb', 'hhdddb'],
  cheers: ['fhhhf', 'dfffd', 'dfffd', ' dad', ' dad', 'ddadd', ' b b'],
};

const SHORT = {
  stands: [' o', ' A'],
  strides: [' o', ' |\\'],
  falls: ['o', ' \\_'],
  lies: ['', 'o-<'],
  cheers: ['\\o/', ' A'],
};

/** The best first. */
export const IN_PIXELS: readonly Figure[] = [
  { ...LARGE, across: 7, down: 8 },
  { ...MIDDLING, across: 5, down: 6 },
  { ...SMALL, across: 4, down: 5 },
  { ...SMALL, across: 4, down: 4, stagger: 2 },
  { ...SMALL, across: 4, down: 4 },
];

export const IN_LETTERS: readonly Figure[] = [
  {
    ...{ across: 4, down: 3 },
    stands: [' o', '/|\\', ' |'],
    strides: [' o', '/|\\', '/ \\'],
    falls: ['', 'o_/', ' /\\'],
    lies: ['', '', 'o-<'],
    cheers: ['\\o/', ' |', '/ \\'],
  },
  { ...SHORT, across: 4, down: 2, stagger: 2 },
  { ...SHORT, across: 4, down: 2 },
];
