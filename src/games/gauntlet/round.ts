import type { RoundRules } from '../../engine/round';
import { TOP_SCORE, TRIES } from '../common/puzzle/rules/puzzle';
import { computer } from './computer';
import { newGauntlet } from './new-game';
import { bestTry } from './rules';
import { LEVELS } from './rules/levels';
import type { GauntletTypes } from './schema';

export const round: RoundRules<GauntletTypes> = {
  word: 'gauntlet',
  title: 'Gauntlet',
  about: `Plan which guards to fight for their prizes before the boss. You have ${TRIES} tries, and a best plan scores ${TOP_SCORE}. Fewer tries break a tie; time does not count.`,
  usual: true,
  levels: LEVELS,
  minutes: 5,
  shared: false,
  computer,
  debrief: async () => (await import('./debrief')).debrief,
  lastChoice: 'stop',
  newGame: ([player], level) =>
    newGauntlet(player?.name ?? '', LEVELS.find((each) => each === level) ?? LEVELS[0]),
  undated: (setup) => ({ ...setup, day: null }),
  campaigns: () => import('./hosted'),
  topFigure: TOP_SCORE,
  headings: () => ['Score', 'Tries'],

  result({ position }) {
    const best = bestTry(position);
    if (!best) return undefined;
    const tries = position.tries.indexOf(best) + 1;
    const { score, plan } = best;
    return { score, order: [-score, tries], cells: [String(score), String(tries)], best: { tries, plan } };
  },
};
