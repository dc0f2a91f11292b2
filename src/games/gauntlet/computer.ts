import type { RoundRules } from '../../engine/round';
import { simplePlans } from '../common/puzzle/solver/simple-rules';
import { tryWith } from './rules';
import type { GauntletTypes } from './schema';

/** Tries the simple rules in a random order. Its time covers watching the last try and planning the next. */
export const computer: NonNullable<RoundRules<GauntletTypes>['computer']> = ({ setup, position }, dice) => {
  const untried = simplePlans(setup.puzzle).filter((plan) => tryWith(position, plan) < 0);
  const plan = untried[dice.roll(untried.length) - 1];
  return plan ? { choice: plan, seconds: 15 + dice.roll(20) } : { choice: 'stop', seconds: 2 };
};
