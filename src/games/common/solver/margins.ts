/** An observed share or mean, and how far from it the truth may be, with 95% confidence. */
export interface Observed {
  readonly value: number;
  readonly margin: number;
}

const Z = 1.959964;

/**
 * The margin is the longer side of Wilson's interval, so it is not zero even when `times` is. Unfinished
 * games (`cutShort`) widen it, as they could have gone either way. With no games the result is 0.5 ± 1.
 */
export function observedShare(times: number, games: number, cutShort = 0): Observed {
  if (games === 0) return { value: 0.5, margin: 1 };
  const value = times / games;
  const correction = (Z * Z) / games;
  const centre = (value + correction / 2) / (1 + correction);
  const half = Math.sqrt(correction * value * (1 - value) + (correction * correction) / 4) / (1 + correction);
  return { value, margin: Math.min(1, half + Math.abs(centre - value) + cutShort / (games + cutShort)) };
}

/** Student's t for 95%, by degrees of freedom. The series is poor below 5, so those come from a table. */
function studentT(degrees: number): number {
  return [12.706, 4.303, 3.182, 2.776][degrees - 1] ?? Z + 2.372 / degrees + 3.3 / degrees ** 2;
}

/** `counts` maps each value to how often it was seen. With fewer than two samples the margin is infinite. */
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
