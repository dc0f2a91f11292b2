/** An observed share or mean, and how far from it the truth may be, with 95% confidence. */
export interface Observed {
  readonly value: number;
  readonly margin: number;
}

const Z = 1.959964;

/**
 * The margin is the longer side of Wilson's interval, which is not zero for a thing never seen. Games that
 * were cut short widen it, as they might have gone either way. No games at all give an even chance, ± 1.
 */
export function observedShare(times: number, games: number, cutShort = 0): Observed {
  if (games === 0) return { value: 0.5, margin: 1 };
  const value = times / games;
  const pull = (Z * Z) / games;
  const centre = (value + pull / 2) / (1 + pull);
  const half = Math.sqrt(pull * value * (1 - value) + (pull * pull) / 4) / (1 + pull);
  return { value, margin: Math.min(1, half + Math.abs(centre - value) + cutShort / (games + cutShort)) };
}

/** Student's t for 95%: tabled where the series in 1 / freedom is poor. */
function studentT(freedom: number): number {
  return [12.706, 4.303, 3.182, 2.776][freedom - 1] ?? Z + 2.372 / freedom + 3.3 / freedom ** 2;
}

/** The mean of values, given with how often each was seen. Fewer than two leave the margin infinite. */
export function observedMean(counts: ReadonlyMap<number, number>): Observed {
  let games = 0;
  let total = 0;
  for (const [value, times] of counts) {
    games += times;
    total += value * times;
  }
  const mean = total / games;
  if (games < 2) return { value: mean, margin: Infinity };
  let squares = 0;
  for (const [value, times] of counts) squares += times * (value - mean) ** 2;
  return { value: mean, margin: studentT(games - 1) * Math.sqrt(squares / (games - 1) / games) };
}
