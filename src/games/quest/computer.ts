import type { RoundRules } from '../../engine/round';
import { REWARDS } from '../common/fight/rules';
import type { QuestTypes } from './schema';

/** Takes the larger die and any reward. Its time for a reward covers watching the fight. */
export const computer: NonNullable<RoundRules<QuestTypes>['computer']> = ({ position }, dice) => {
  if (position.phase === 'reward')
    return { choice: dice.roll(REWARDS.length) - 1, seconds: 3 + dice.roll(4) };
  const [first, second] = position.dice;
  return { choice: second > first ? 1 : 0, seconds: 1 + dice.roll(4) / 2 };
};
