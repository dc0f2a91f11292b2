import type { Recording } from '../../engine/history/definition';
import type { QuestTypes } from './schema';

// As in the top 5, and so that noise never makes a perfect quest cost 1e-15.
const rounded = (value: number): number => Number(value.toFixed(6));

export const history: Recording<QuestTypes> = {
  result: (_setup, { turns }, { par, luck, cost }) => ({
    turns,
    par: rounded(par),
    luck: rounded(luck),
    cost: rounded(cost),
  }),
  measure: { field: 'cost', better: 'less', decimals: 2 },
};
