import type { RoundRules } from '../../../engine/round';
import { DIFFICULTIES } from '../rules/difficulty';
import { newCaucus } from './new-game';
import { isRunning, orderOf } from './rules';
import type { CaucusTypes } from './schema';

export const round: RoundRules<CaucusTypes> = {
  word: 'race',
  title: 'Caucus race',
  about:
    'Everyone throws a die at once, on one board. The first to rest on the exit wins; with no life left you drop out.',
  levels: DIFFICULTIES,
  minutes: 10,
  shared: true,
  newGame: (players, level) =>
    newCaucus(players, DIFFICULTIES.find((each) => each === level) ?? DIFFICULTIES[0], false),
  headings: () => ['Cell', 'Lives', 'Steps'],

  sitOut: ({ runners }, seats) =>
    runners.every(({ sitsOut = false }, seat) => sitsOut === seats.includes(seat))
      ? undefined
      : { sitOut: seats },

  result({ position, seat }) {
    const runner = position.runners[seat];
    if (!runner) throw new RangeError(`there is no runner at seat ${seat}`);
    const { cell, lives, steps } = runner;
    return {
      score: cell,
      order: orderOf(runner),
      cells: [cell, isRunning(runner) ? lives : 'out', steps].map(String),
    };
  },
};
