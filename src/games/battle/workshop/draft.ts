import type { CastReading } from '../../../input/cast';
import { MAX_STARTING_STAT, type Cast, type Hero } from '../../../input/stats';
import { wholeNumber } from '../../../input/table/numbers';
import type { PrizedEnemy } from '../../../input/writing';
import { grouped } from '../../../text/format';
import { cleanName, isName, MAX_NAME_LENGTH } from '../../../text/name';
import { REWARDS } from '../../common/fight/rules';

/** Each change copies the list, and the last few hundred are kept for undoing. */
export const MOST_ENEMIES = 10_000;

/** A campaign's fighters as they are being edited. Row 0 is the hero, and the enemies follow as they are fought. */
export interface Draft {
  readonly hero: Hero;
  /** In fighting order, which is the reverse of the file's. */
  readonly enemies: readonly PrizedEnemy[];
}

export type Stat = 'hp' | 'atk' | 'def' | 'med';
export type Column = 'name' | Stat | 'prize';
export const PRIZES: readonly string[] = ['', ...REWARDS];

export const TEMPLATE: Draft = {
  hero: { name: 'Alice', hp: 22, atk: 6, def: 3, med: 1 },
  enemies: [
    { name: 'Dormouse', hp: 8, atk: 4, def: 1, prize: '' },
    { name: 'Card Soldier', hp: 14, atk: 6, def: 2, prize: '' },
    { name: 'Jabberwock', hp: 28, atk: 10, def: 4, prize: '' },
  ],
};

export function draftOf({ cast: { hero, enemies }, prizes }: CastReading): Draft {
  const prized = enemies.map((enemy, index) => ({ ...enemy, prize: prizes.columns[0]?.[index]?.text ?? '' }));
  return { hero, enemies: prized.reverse() };
}

export function castOf({ hero, enemies }: Draft): Cast {
  return { hero, enemies: enemies.map(({ name, hp, atk, def }) => ({ name, hp, atk, def })).reverse() };
}

/** The draft with the numbers of a cast that has the same enemies. */
export function withNumbersOf(draft: Draft, { enemies }: Cast): Draft {
  return {
    ...draft,
    enemies: draft.enemies.map((enemy, index) => ({ ...enemy, ...enemies.at(-1 - index) })),
  };
}

export function namesIn({ hero, enemies }: Draft): string[] {
  return [hero, ...enemies].map(({ name }) => name);
}

export function columnsOf(row: number): readonly Column[] {
  return ['name', 'hp', 'atk', 'def', row === 0 ? 'med' : 'prize'];
}

export function isStat(column: Column): column is Stat {
  return column !== 'name' && column !== 'prize';
}

export function labelOf(column: Column): string {
  return isStat(column) ? column.toUpperCase() : column === 'name' ? 'Name' : 'Prize';
}

export function fighterAt({ hero, enemies }: Draft, row: number): Hero & PrizedEnemy {
  return { med: 0, prize: '', ...(enemies[row - 1] ?? hero) };
}

export function withValue(draft: Draft, row: number, column: Column, value: string | number): Draft {
  const enemy = draft.enemies[row - 1];
  if (fighterAt(draft, row)[column] === value) return draft;
  if (!enemy) return { ...draft, hero: { ...draft.hero, [column]: value } };
  return { ...draft, enemies: draft.enemies.with(row - 1, { ...enemy, [column]: value }) };
}

export function leastOf(stat: Stat): number {
  return stat === 'hp' ? 1 : 0;
}

/** The value that was typed for a cell, as a file would give it, or what is wrong with it. */
export function typedValue(column: Column, text: string): { value: string | number } | { problem: string } {
  const typed = cleanName(text).replaceAll('\xa0', ' ').normalize();
  if (column === 'name')
    return isName(typed) ? { value: typed } : { problem: `A name has 1 to ${MAX_NAME_LENGTH} characters.` };
  if (column === 'prize') {
    const value =
      typed.toLowerCase() === 'none' ? '' : PRIZES.find((prize) => prize.startsWith(typed.toLowerCase()));
    return value === undefined ? { problem: `A prize is ${REWARDS.join(', ')} or none.` } : { value };
  }
  const value = wholeNumber(typed, true);
  if (typeof value === 'number' && value >= leastOf(column) && value <= MAX_STARTING_STAT) return { value };
  return {
    problem: `${labelOf(column)} must be a whole number from ${leastOf(column)} to ${grouped(MAX_STARTING_STAT)}.`,
  };
}

/** A new enemy after a row, as strong as its neighbour. */
export function withEnemyAfter(draft: Draft, row: number): Draft {
  const neighbour = draft.enemies[Math.max(0, row - 1)];
  if (!neighbour || draft.enemies.length >= MOST_ENEMIES) return draft;
  return { ...draft, enemies: draft.enemies.toSpliced(row, 0, { ...neighbour, name: 'New enemy' }) };
}

export function withoutEnemy(draft: Draft, row: number): Draft {
  return row === 0 || draft.enemies.length === 1
    ? draft
    : { ...draft, enemies: draft.enemies.toSpliced(row - 1, 1) };
}

export function withEnemyMoved(draft: Draft, row: number, to: number): Draft {
  const enemy = draft.enemies[row - 1];
  if (!enemy || to === row || !draft.enemies[to - 1]) return draft;
  return { ...draft, enemies: draft.enemies.toSpliced(row - 1, 1).toSpliced(to - 1, 0, enemy) };
}
