import type { Recording } from '../../engine/history/definition';
import type { HistoryEntry } from '../../storage/history';
import { foesOf } from '../common/puzzle/rules/puzzle';
import { floorsCleared, isWon } from './rules';
import { FLOORS } from './rules/floors';
import { HEROES, type HeroName } from './rules/heroes';
import { LEVELS } from './rules/levels';
import { heldOn, puzzleOn } from './rules/terms';
import type { DescentTypes } from './schema';
import { meanScore, reportsOf } from './solver/review';

/** Between the names of a result's `beaten` and `charms`. No dealt name has it. */
export const NAME_SEPARATOR = ', ';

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
};

/** The most floors that a player has cleared in one descent. Automatic play does not count. */
export function deepestOf(entries: readonly HistoryEntry[]): number {
  const played = entries.filter(({ game, unranked }) => game === 'descent' && unranked !== 'auto');
  return played.reduce((deepest, { result }) => Math.max(deepest, Number(result.floors) || 0), 0);
}

export function isOpen(hero: HeroName, deepest: number): boolean {
  return HEROES[hero].opensAfter <= deepest;
}
