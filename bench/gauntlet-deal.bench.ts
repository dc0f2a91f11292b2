import { dealPuzzle } from '../src/games/gauntlet/deal';
import { check, median } from './support/measure';

const SEEDS = 200;

const seconds = Array.from({ length: SEEDS }, (_, seed) => {
  const start = performance.now();
  dealPuzzle('advanced', `seed ${seed}`);
  return (performance.now() - start) / 1000;
});

for (const [what, figure, most] of [
  ['the median', median(seconds), 0.3],
  ['the worst', Math.max(...seconds), 1],
] as const)
  check(
    `dealing an Advanced gauntlet, ${what} of ${SEEDS} seeds`,
    `${figure.toFixed(3)} s`,
    `${most} s`,
    figure <= most,
  );
