import type { Recording } from '../../engine/history/definition';
import { foesOf } from '../common/puzzle/rules/puzzle';
import { floorsCleared, isWon } from './rules';
import { FLOORS } from './rules/floors';
import { LEVELS } from './rules/levels';
import { heldOn, puzzleOn } from './rules/terms';
import type { DescentTypes } from './schema';
import { meanScore, reportsOf } from './solver/review';
import { NAME_SEPARATOR, trophyLines } from './trophies';

export const history: Recording<DescentTypes> = {
  result(setup, position, solution) {
    const { tries, taken, floor, lives } = position;
    const beaten = tries.flatMap((each) =>
      foesOf(puzzleOn(setup, each.floor, taken), each.plan).slice(0, each.beaten),
    );
    return {
      level: setup.level,
      hero: setup.heroName,
      won: isWon(setup, position),
      floors: floorsCleared(position),
      lives,
      score: meanScore(reportsOf(setup, position, solution)),
      charms: heldOn(setup, floor, taken).join(NAME_SEPARATOR),
      beaten: [...new Set(beaten.map(({ name }) => name))].join(NAME_SEPARATOR),
    };
  },
  levels: LEVELS,
  measure: { field: 'floors', better: 'more', most: FLOORS },
  lines: trophyLines,
};
