// What a cell of the table shows, and the values that typing or stepping gives it.
import { cycle } from '../../../engine/menu-items';
import { MAX_STARTING_STAT } from '../../../input/stats';
import { wholeNumber } from '../../../input/table/numbers';
import { grouped, listed } from '../../../text/format';
import { cleanName, isName, MAX_NAME_LENGTH } from '../../../text/name';
import { nearestName } from '../../../text/nearest';
import { REWARDS } from '../../common/fight/rules';
import { TRAIT_NAMES } from '../../common/puzzle/rules/traits';
import { MAX_LIMIT } from '../../common/puzzle/typed-plan';
import { isBlank, limitCalled, USUAL_LIMIT, usualPrize, wordIn } from '../../common/puzzle/written';
import {
  fighterAt,
  guardAt,
  hasPrizes,
  isStat,
  labelOf,
  leastOf,
  withValue,
  type Column,
  type Draft,
} from './draft';

const WORDS: Readonly<Record<'prize' | 'trait', readonly string[]>> = { prize: REWARDS, trait: TRAIT_NAMES };

export type Typed = { value: string | number } | { problem: string };

/** What a Gauntlet makes of a cell that is left empty. */
export function usualValue(draft: Draft, row: number, column: Column): string {
  if (column === 'limit') return String(Math.min(USUAL_LIMIT, draft.enemies.length - 1));
  const guard = guardAt(draft, row);
  return column === 'prize' && guard > 0 && !hasPrizes(draft) ? usualPrize(guard) : '';
}

/** Whether a file has put something in a cell that could not be typed there. */
export function isUnknown(column: Column, text: string): boolean {
  if (text === '' || column === 'name' || isStat(column)) return false;
  return column === 'limit' ? !limitCalled(text) : !WORDS[column].includes(text);
}

/** The first letters of a word are enough. */
function typedWord(column: 'prize' | 'trait', typed: string): Typed {
  if (isBlank(typed)) return { value: '' };
  const fitting = WORDS[column].filter((word) => word.startsWith(wordIn(typed)));
  if (fitting.length === 1) return { value: fitting[0]! };
  if (fitting.length > 1) return { problem: `That could be ${listed(fitting, 'or')}.` };
  const nearest = nearestName(typed, WORDS[column]).name;
  return { problem: `A ${column} is ${WORDS[column].join(', ')} or none. The nearest is ${nearest}.` };
}

/** The value that was typed for a cell, as a file would give it, or what is wrong with it. */
export function typedValue(column: Column, text: string): Typed {
  const typed = cleanName(text).replaceAll('\xa0', ' ').normalize();
  if (column === 'name')
    return isName(typed) ? { value: typed } : { problem: `A name has 1 to ${MAX_NAME_LENGTH} characters.` };
  if (column === 'prize' || column === 'trait') return typedWord(column, typed);
  if (column === 'limit') {
    const limit = isBlank(typed) || wordIn(typed) === 'usual' ? '' : limitCalled(typed);
    return limit === undefined
      ? {
          problem: `The limit is a whole number from 1 to ${grouped(MAX_LIMIT)}, or "usual" for ${USUAL_LIMIT}.`,
        }
      : { value: String(limit) };
  }
  const value = wholeNumber(typed, true);
  if (typeof value === 'number' && value >= leastOf(column) && value <= MAX_STARTING_STAT) return { value };
  return {
    problem: `${labelOf(column)} must be a whole number from ${leastOf(column)} to ${grouped(MAX_STARTING_STAT)}.`,
  };
}

/** The draft with one more or less in a cell, or the next word. */
export function withStep(draft: Draft, row: number, column: Column, direction: -1 | 1): Draft {
  if (column === 'name') return draft;
  const within = (least: number, value: number, most: number): number =>
    Math.max(least, Math.min(most, value + direction));
  const fighter = fighterAt(draft, row);
  if (isStat(column))
    return withValue(draft, row, column, within(leastOf(column), fighter[column], MAX_STARTING_STAT));
  const usual = usualValue(draft, row, column);
  if (column === 'limit') {
    const most = Math.min(MAX_LIMIT, draft.enemies.length - 1);
    return withValue(draft, row, column, String(within(1, limitCalled(draft.limit) ?? Number(usual), most)));
  }
  // A guard without a prize makes no puzzle, so stepping passes over that.
  const words = column === 'prize' && guardAt(draft, row) > 0 ? WORDS.prize : ['', ...WORDS[column]];
  return withValue(draft, row, column, cycle(words, fighter[column] || usual, direction));
}
