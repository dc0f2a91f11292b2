import type { Recording } from '../../engine/history/definition';
import type { BattleTypes } from './schema';

export const history: Recording<BattleTypes> = {
  result: ({ title, cast }, { result, defeated, heroAttacks, damageDealt }) => ({
    level: title,
    won: result === 'win',
    result,
    defeated,
    enemies: cast.enemies.length,
    attacks: heroAttacks,
    damage: damageDealt,
  }),
  measure: { field: 'defeated', better: 'more' },
};
