import type { Ranking } from '../../engine/definition';
import type { ListName } from '../../storage/formats/scores';
import { capitalised } from '../../text/format';
import { floorsCleared } from './rules';
import { LEVELS } from './rules/levels';
import type { DescentTypes } from './schema';
import { meanScore, reportsOf } from './solver/review';
import { scoreText } from './words';

function levelList(level: string): ListName {
  return { game: 'descent', category: level, title: `Descent · ${capitalised(level)}` };
}

export const ranking: Ranking<DescentTypes> = {
  score(setup, position, solution) {
    const score = meanScore(reportsOf(setup, position, solution));
    if (score === null) return 'A descent with no plan has no result.';
    const entry = {
      name: setup.player,
      score,
      floors: floorsCleared(position),
      lives: position.lives,
      hero: setup.heroName,
    };
    return { list: levelList(setup.level), seat: 0, entry };
  },

  order: ({ floors = 0, score, lives = 0 }) => [-floors, -score, -lives],
  explanation: 'Most floors cleared first, then highest score, then most lives left.',
  headings: ['Floors', 'Score', 'Lives', 'Hero'],
  cells: ({ floors = 0, score, lives = 0, hero = '' }) => [
    String(floors),
    scoreText(score),
    String(lives),
    capitalised(hero),
  ],
  lists: () => LEVELS.map(levelList),
  howToEnter: ({ category }) => `Finish a descent on ${capitalised(category)}`,
};
