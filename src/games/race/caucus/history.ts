import type { Recording, Result } from '../../../engine/history/definition';
import { history as race } from '../history';
import { placed } from './rules';
import type { CaucusTypes } from './schema';

export const history: Recording<CaucusTypes> = {
  result({ difficulty }, { runners }, _review, at): Result {
    const own = placed(runners).find(({ seat }) => seat === at);
    if (!own) return {};
    const { cell, steps, turns, lives } = own.runner;
    const level = difficulty ?? 'own board';
    return {
      level,
      won: own.place === 1,
      place: own.place,
      runners: runners.length,
      cell,
      steps,
      turns,
      lives,
    };
  },
  levels: race.levels,
};
