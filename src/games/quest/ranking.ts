import type { Ranking } from '../../engine/definition';
import type { ListName } from '../../storage/formats/scores';
import { grouped } from '../../text/format';
import type { QuestTypes } from './schema';

export function questList(day: string | null): ListName {
  if (day === null) return { game: 'quest', category: 'free', title: 'Quest · Free play' };
  return { game: 'quest', category: 'daily', title: `Quest · Daily ${day}`, day };
}

export const ranking: Ranking<QuestTypes> = {
  score({ name, day }, { turns }, review) {
    return {
      list: questList(day),
      seat: 0,
      // Rounded, so that noise in the last digits never decides a tie.
      entry: { name, score: Number(review.cost.toFixed(6)), turns },
    };
  },

  order: ({ score, turns = 0 }) => [score, turns],
  explanation: 'Least cost first, then fewest turns.',
  headings: ['Cost', 'Turns'],
  cells: ({ score, turns = 0 }) => [score.toFixed(2), grouped(turns)],
  lists: ({ today }) => [questList(null), questList(today)],
  tabName: ({ day }) => (day ? `Daily ${day.slice(5)}` : 'Quest'),
  howToEnter: ({ day }) => `Finish ${day ? "today's daily quest" : 'a quest'} without a hint`,
};
