import type { About } from '../../../input/about';
import type { Campaign } from '../../../input/campaigns';
import type { CastReading } from '../../../input/cast';
import type { WrittenCell } from '../../../input/fighters';
import { ABOUT_FILE, ENEMIES_FILE } from '../../../input/folder';
import { type Cast, type Hero } from '../../../input/stats';
import type { WrittenEnemy } from '../../../input/writing';
import { holdsOurTraits, isBlank, prizeCalled, traitCalled, usualPrize } from '../../common/puzzle/written';
import { capitalised } from '../../../text/format';

/** Each change copies the list, and the last few hundred are kept for undoing. */
export const MOST_ENEMIES = 10_000;

/** A campaign's fighters as they are being edited. Row 0 is the hero, and the enemies follow as they are fought. */
export interface Draft {
  readonly hero: Hero;
  /** In fighting order, which is the reverse of the file's. */
  readonly enemies: readonly WrittenEnemy[];
  /** The most guards in a Gauntlet's plan, as about.txt has it. Empty for the usual limit. */
  readonly limit: string;
}

export type Stat = 'hp' | 'atk' | 'def' | 'med';
export type Column = 'name' | Stat | 'prize' | 'trait' | 'limit';

const STATS: readonly Column[] = ['hp', 'atk', 'def', 'med'];
const BARE = { prize: '', trait: '', otherTraits: [] };

export const TEMPLATE: Draft = {
  hero: { name: 'Alice', hp: 22, atk: 6, def: 3, med: 1 },
  enemies: [
    { name: 'Dormouse', hp: 8, atk: 4, def: 1, ...BARE },
    { name: 'Card Soldier', hp: 14, atk: 6, def: 2, ...BARE },
    { name: 'Jabberwock', hp: 28, atk: 10, def: 4, ...BARE },
  ],
  limit: '',
};

/** A word that a Gauntlet knows gets its usual spelling. Any other is kept for its author to mend. */
function spelled(cell: WrittenCell | undefined, known: (text: string) => string | undefined): string {
  return !cell || isBlank(cell.text) ? '' : (known(cell.text) ?? cell.text);
}

export function draftOf({
  cast,
  prizes,
  traits,
  limits,
}: CastReading & Partial<Pick<About, 'limits'>>): Draft {
  const prized = prizes.columns.find((cells) => cells.some(({ text }) => !isBlank(text)));
  const ours = traits.columns.find(holdsOurTraits);
  const others = traits.columns.filter((cells) => cells !== ours);
  const enemies = cast.enemies.map((enemy, index) => ({
    ...enemy,
    prize: spelled(prized?.[index], prizeCalled),
    trait: spelled(ours?.[index], traitCalled),
    otherTraits: others.map((cells) => cells[index]?.text ?? ''),
  }));
  const limit = limits?.cells.map(({ text }) => text).join(', ') ?? '';
  return { hero: cast.hero, enemies: enemies.reverse(), limit };
}

/** What a game would read from the draft's files. Its cells are on no line yet. */
export function readingOf(draft: Draft): Pick<Campaign, 'cast' | 'prizes' | 'traits' | 'limits'> {
  const enemies = draft.enemies.toReversed();
  const column = (key: 'prize' | 'trait'): WrittenCell[] =>
    enemies.map((enemy) => ({ text: enemy[key], line: 0 }));
  return {
    cast: castOf(draft),
    prizes: { file: ENEMIES_FILE, columns: [column('prize')] },
    traits: { file: ENEMIES_FILE, columns: [column('trait')] },
    limits: { file: ABOUT_FILE, cells: draft.limit ? [{ text: draft.limit, line: 0 }] : [] },
  };
}

/** An enemy's number in a Gauntlet. The last row's is 0, the `BOSS`. */
export function guardAt({ enemies }: Draft, row: number): number {
  return enemies.length - row;
}

export function hasPrizes({ enemies }: Draft): boolean {
  return enemies.some(({ prize }, index) => prize !== '' && index < enemies.length - 1);
}

/** The draft with the prizes that its guards get anyway, so that changing one leaves the others theirs. */
function withUsualPrizes(draft: Draft): Draft {
  if (hasPrizes(draft)) return draft;
  const enemies = draft.enemies.map((enemy, index) => {
    const guard = guardAt(draft, index + 1);
    return guard > 0 ? { ...enemy, prize: usualPrize(guard) } : enemy;
  });
  return { ...draft, enemies };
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
  return row === 0 ? ['name', ...STATS, 'limit'] : ['name', 'hp', 'atk', 'def', 'prize', 'trait'];
}

export function isStat(column: Column): column is Stat {
  return STATS.includes(column);
}

export function labelOf(column: Column): string {
  return isStat(column) ? column.toUpperCase() : capitalised(column);
}

/** A row's cells. The limit stands in the hero's. */
export function fighterAt(
  { hero, enemies, limit }: Draft,
  row: number,
): Hero & WrittenEnemy & { limit: string } {
  return { med: 0, limit, ...BARE, ...(enemies[row - 1] ?? hero) };
}

export function withValue(draft: Draft, row: number, column: Column, value: string | number): Draft {
  const enemy = draft.enemies[row - 1];
  if (fighterAt(draft, row)[column] === value) return draft;
  if (column === 'limit') return { ...draft, limit: String(value) };
  if (!enemy) return { ...draft, hero: { ...draft.hero, [column]: value } };
  const { enemies } = column === 'prize' && value && guardAt(draft, row) > 0 ? withUsualPrizes(draft) : draft;
  return { ...draft, enemies: enemies.with(row - 1, { ...enemy, [column]: value }) };
}

export function leastOf(stat: Stat): number {
  return stat === 'hp' ? 1 : 0;
}

/** A new enemy after a row, as strong as its neighbour. */
export function withEnemyAfter(draft: Draft, row: number): Draft {
  const neighbour = draft.enemies[Math.max(0, row - 1)];
  if (!neighbour || draft.enemies.length >= MOST_ENEMIES) return draft;
  const enemy = { ...neighbour, name: 'New enemy', trait: '', otherTraits: [] };
  return { ...draft, enemies: draft.enemies.toSpliced(row, 0, enemy) };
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
