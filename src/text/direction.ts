// The blocks that Unicode sets aside for scripts that run from right to left.
const RIGHT_TO_LEFT = /^[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const JOINS_WORDS = /^[ '’.-]$/;

/** Takes no room, and counts as a Latin letter to a terminal that reorders text. */
export const LEFT_TO_RIGHT_MARK = '\u200e';

/** Whether the character at `index` is the last of some right-to-left words, looking forward (1) or back (-1). */
export function endsRightToLeft(graphemes: readonly string[], index: number, direction: -1 | 1): boolean {
  const at = (steps: number): string => graphemes[index + steps * direction] ?? '';
  if (!RIGHT_TO_LEFT.test(at(0))) return false;
  let steps = 1;
  while (steps < 3 && JOINS_WORDS.test(at(steps))) steps++;
  // Two spaces part one column from the next.
  return !RIGHT_TO_LEFT.test(at(steps)) || at(1) + at(2) === '  ';
}
