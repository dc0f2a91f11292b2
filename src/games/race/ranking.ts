import type { Ranking } from '../../engine/definition';
import type { ListName } from '../../storage/formats/scores';
import { capitalised, grouped } from '../../text/format';
import { DIFFICULTIES, type Difficulty } from './rules/difficulty';
import type { RaceTypes } from './schema';

export function raceList(difficulty: Difficulty): ListName {
  return { game: 'race', category: difficulty, title: `Race · ${capitalised(difficulty)}` };
}

export const ranking: Ranking<RaceTypes> = {
  score(setup, { result, runners }) {
    if (result?.reason !== 'exit' || setup.players[result.winner].computer || !setup.difficulty) {
      return 'Only a person who reaches the exit can enter the top 5.';
    }
    const { steps, lives, turns } = runners[result.winner];
    return {
      list: raceList(setup.difficulty),
      seat: result.winner,
      entry: { name: setup.players[result.winner].name, score: steps, lives, turns },
    };
  },

  order: ({ score, lives = 0 }) => [score, -lives],
  explanation: 'Fewest steps first, then most lives.',
  headings: ['Steps', 'Lives'],
  cells: ({ score, lives = 0 }) => [grouped(score), grouped(lives)],
  lists: () => DIFFICULTIES.map(raceList),
  howToEnter: ({ category }) => `Reach the exit first in a race on ${capitalised(category)}`,
};
