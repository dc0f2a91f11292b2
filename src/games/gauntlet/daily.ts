import type { Daily } from '../../engine/definition';
import type { Replay } from '../../storage/formats/games';
import { planProblem, TOP_SCORE, type Puzzle } from '../common/puzzle/rules/puzzle';
import {
  bandLines,
  commonPlanLines,
  describeScores,
  tally,
  type Entry,
  type Tally,
} from '../common/puzzle/tally';
import { dailyGauntlet, newGauntlet } from './new-game';
import { bestTry } from './rules';
import { FIRST_WEEKLY_DAY } from './week';
import type { GauntletTypes } from './schema';

/** Only the top score is the full block. */
const BARS = '▁▂▃▄▅▆▇█';
const PLANS_TOLD = 3;

/** Stored plans that do not fit the puzzle are left out. */
export function tallyOf({ guards, limit }: Puzzle, plans: readonly Entry[]): Tally {
  return tally(plans.filter(({ plan }) => !planProblem(plan, guards.length, limit)));
}

export const daily: Daily<GauntletTypes> = {
  file: 'daily-gauntlet',
  since: FIRST_WEEKLY_DAY,
  dayOf: ({ day }) => day,
  publicSeed: (day) => day,
  codePrefix: 'GW',
  newGame: dailyGauntlet,
  tally: {
    entry: bestTry,
    lines({ puzzle }, plans) {
      const tallied = tallyOf(puzzle, plans);
      return [
        `Everyone here: ${describeScores(tallied)}`,
        ...bandLines(tallied),
        ...commonPlanLines(puzzle, tallied, PLANS_TOLD),
      ];
    },
  },
};

/** The daily of the first rules, which was Intermediate on every day. */
export const intermediateDaily: Daily<GauntletTypes> = {
  ...daily,
  since: undefined,
  codePrefix: 'GD',
  // The code of a later day still gives that puzzle, though no longer as the day's.
  newGame: (name, day) =>
    day < FIRST_WEEKLY_DAY ? dailyGauntlet(name, day) : newGauntlet(name, 'intermediate'),
};

/** A bar for each try, as high as its score, and a dot for each try left. */
export function shareLine(
  { setup, result, unranked }: Replay<GauntletTypes>,
  _review: unknown,
  streak?: number,
): string | undefined {
  if (streak === undefined) return undefined;
  const bars = result.tries.map(({ score }) => BARS[Math.floor(((BARS.length - 1) * score) / TOP_SCORE)]);
  const hint = unranked === 'hint' ? ', hint' : '';
  return `Wonderland Gauntlet ${setup.day} ${bars.join('').padEnd(setup.mostTries, '·')} ${bestTry(result)?.score}, streak ${streak}${hint}`;
}
