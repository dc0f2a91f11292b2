export const MAX_DELAY = 3600;
export const DELAY_RULE = `a number of seconds from 0 to ${MAX_DELAY}`;

export function parseDelay(text: string): number | undefined {
  const seconds = /^\s*\+?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?\s*$/i.test(text) ? Number(text) : NaN;
  return seconds <= MAX_DELAY ? seconds : undefined;
}

export function describeDelay(seconds: number): string {
  return `${Number.isInteger(seconds) ? seconds.toFixed(1) : seconds} s`;
}

const ROUND_DELAYS = [0, 0.02, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.75, 1, 1.5, 2, 3, 5, 10];

/** The next round delay below or above. */
export function stepDelay(seconds: number, direction: -1 | 1): number {
  const next =
    direction > 0
      ? ROUND_DELAYS.find((each) => each > seconds)
      : ROUND_DELAYS.findLast((each) => each < seconds);
  return next ?? seconds;
}
