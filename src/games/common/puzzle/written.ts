// What a campaign's files mean to a puzzle, for the game that reads them and the workshop that edits them.
import leven from 'leven';
import type { WrittenCell } from '../../../input/fighters';
import { REWARDS, type Reward } from '../fight/rules';
import { TRAIT_NAMES, type TraitName } from './rules/traits';
import { MAX_LIMIT } from './typed-plan';

export const USUAL_LIMIT = 5;

/** What people and data tools write in a cell to leave it empty. */
const BLANK = /^(none|n\/?a|nan|null)?$/;
const MARKS_AROUND = /^[\s\p{Dash}*_`'".]+|[\s\p{Dash}*_`'".]+$/gu;
/** Far longer than any word that is looked for, and short enough to compare quickly. */
const LONGEST_WORD = 100;

/** A cell without its letter case, Markdown's emphasis or a full stop. */
export function wordIn(text: string): string {
  return text && text.slice(0, LONGEST_WORD).normalize('NFKC').toLowerCase().replace(MARKS_AROUND, '');
}

export function isBlank(text: string): boolean {
  return BLANK.test(wordIn(text));
}

export function prizeCalled(text: string): Reward | undefined {
  const word = wordIn(text).replace(/s$/, '');
  return word === 'med' || word === 'potion' ? 'medicine' : REWARDS.find((prize) => prize === word);
}

/** The prize of a guard, by its number, where no guard is given one. */
export function usualPrize(guard: number): Reward {
  return REWARDS[(guard - 1) % REWARDS.length]!;
}

export function traitCalled(text: string): TraitName | undefined {
  const word = wordIn(text);
  return TRAIT_NAMES.find((name) => name === word);
}

/** Other games' tables have traits too. A column is ours if any cell is within a letter of one of our names. */
export function holdsOurTraits(column: readonly WrittenCell[]): boolean {
  return column.some(({ text }) => {
    const word = wordIn(text);
    return word !== '' && TRAIT_NAMES.some((name) => leven(word, name) <= 1);
  });
}

/** The limit that `4` or `4 guards` gives, if it is in range. */
export function limitCalled(text: string): number | undefined {
  const limit = Number(/^[\s*_`'"]*(\d+)(\s*guards?)?[\s*_`'".]*$/i.exec(text.normalize('NFKC'))?.[1]);
  return limit >= 1 && limit <= MAX_LIMIT ? limit : undefined;
}
