import { dealPuzzle } from '../src/games/gauntlet/deal';
import { checkTimes } from './support/deal-times';

const SEEDS = 200;

for (const [level, limits] of [
  ['advanced', { median: 0.3, worst: 1 }],
  ['expert', { median: 0.4, worst: 3 }],
] as const)
  checkTimes(`an ${level} gauntlet`, SEEDS, limits, (seed) => dealPuzzle(level, seed));
