import { check, median } from './measure';

/** Deals once for each seed, checks the times in seconds, and returns what was dealt. */
export function checkTimes<T>(
  what: string,
  seeds: number,
  limits: { median: number; worst: number },
  deal: (seed: string) => T,
) {
  const seconds: number[] = [];
  const dealt = Array.from({ length: seeds }, (_, seed) => {
    const start = performance.now();
    const result = deal(`seed ${seed}`);
    seconds.push((performance.now() - start) / 1000);
    return result;
  });
  for (const [which, figure] of [
    ['median', median(seconds)],
    ['worst', Math.max(...seconds)],
  ] as const)
    check(
      `dealing ${what}, the ${which} of ${seeds} seeds`,
      `${figure.toFixed(3)} s`,
      `${limits[which]} s`,
      figure <= limits[which],
    );
  return dealt;
}
