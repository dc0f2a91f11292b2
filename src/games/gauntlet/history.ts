import type { Recording } from '../../engine/history/definition';
import { TOP_SCORE } from '../common/puzzle/rules/puzzle';
import { bestTry } from './rules';
import { LEVELS } from './rules/levels';
import type { GauntletTypes } from './schema';

export const history: Recording<GauntletTypes> = {
  result({ level, campaign }, position) {
    const score = bestTry(position)?.score ?? 0;
    return {
      level: level ?? campaign?.title ?? null,
      won: score === TOP_SCORE,
      score,
      firstScore: position.tries[0]?.score ?? 0,
      tries: position.tries.length,
    };
  },
  levels: LEVELS,
  // Five tries mostly reach 100, so it is the first that shows a player getting better.
  measure: {
    field: 'score',
    better: 'more',
    most: TOP_SCORE,
    lower: { field: 'firstScore', name: 'the first try' },
  },
};
