export const MAX_DELAY = 3600;
export const DELAY_RULE = `a number of seconds from 0 to ${MAX_DELAY}`;

export function parseDelay(text: string): number | undefined {
  const seconds = /^\s*\+?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?\s*$/i.test(text) ? Number(text) : NaN;
  return seconds <= MAX_DELAY ? seconds : undefined;
}

export function describeDelay(seconds: number): string {
  return `${Number.isInteger(seconds) ? seconds.toFixed(1) : seconds} s`;
}
