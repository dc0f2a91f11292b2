import { listed } from '../../text/format';
import type { ChosenColumns, ColumnKey } from '../options';
import { quoted } from '../problems';
import { columnsCalled, headingOf, type Field, type Stat } from './columns';
import { likelyNameColumn } from './name-column';
import { filledWidth, type Row } from './rows';

/** The stats that a file gives. Without a header they come in this order, and the name follows them. */
export const HERO_STATS: readonly Stat[] = ['HP', 'ATK', 'DEF', 'MED'];
export const ENEMY_STATS: readonly Stat[] = ['HP', 'ATK', 'DEF'];

/** What a reader looks for in a table. */
export interface Wanted {
  readonly stats: readonly Stat[];
  readonly chosen: ChosenColumns;
}

/** Where a row keeps each field. */
export interface Layout {
  readonly stats: readonly Stat[];
  readonly statColumns: readonly number[];
  readonly nameColumn: number;
  readonly prizeColumns: readonly number[];
  readonly traitColumns: readonly number[];
  /** The columns up to the last with a heading. */
  readonly width: number;
  readonly header?: Row;
}

const MAX_LISTED_COLUMNS = 12;
/** Also with a remark, as in `Trait (optional)`, or as an item of a JSON list, `traits.0`. */
const EXTRA_HEADINGS = {
  prize: /^\W*prizes?(\.\d+|\s*\([^()]*\))?\W*$/i,
  trait: /^\W*traits?(\.\d+|\s*\([^()]*\))?\W*$/i,
};

function fieldsOf(stats: readonly Stat[]): Field[] {
  return [...stats, 'Name'];
}

export function formOf(stats: readonly Stat[]): string {
  return fieldsOf(stats).join(', ');
}

export function plainLayout(stats: readonly Stat[]): Layout {
  const nameColumn = stats.length;
  return {
    stats,
    statColumns: [...stats.keys()],
    nameColumn,
    prizeColumns: [],
    traitColumns: [],
    width: nameColumn + 1,
  };
}

/** For each stat and then the name, the columns whose headings name it best. */
export function columnsNamedBy({ cells }: Row, { stats, chosen }: Wanted): number[][] {
  const spokenFor = Object.values(chosen).flatMap((heading) => columnsCalled(cells, heading));
  const headings = cells.map((cell, column) => (spokenFor.includes(column) ? undefined : headingOf(cell)));
  return fieldsOf(stats).map((field) => {
    const byUser = columnsCalled(cells, chosen[field.toLowerCase() as ColumnKey]);
    if (byUser.length > 0) return byUser;
    const named = headings.flatMap((heading, column) => (heading?.field === field ? [column] : []));
    const best = Math.min(...named.map((column) => headings[column]?.rank ?? 0));
    return named.filter((column) => headings[column]?.rank === best);
  });
}

/** The columns that claim to hold the prizes, or the traits. Only the games that use those mind if there are several. */
function extraColumnsOf(
  { cells }: Row,
  headings: ChosenColumns,
  extra: keyof typeof EXTRA_HEADINGS,
): number[] {
  const chosen = columnsCalled(cells, headings[extra]);
  return chosen.length > 0
    ? chosen
    : cells.flatMap((cell, column) => (EXTRA_HEADINGS[extra].test(cell) ? column : []));
}

export function listedCells(cells: readonly string[]): string {
  const shown = cells.slice(0, MAX_LISTED_COLUMNS).map((cell) => quoted(cell.trim()));
  return listed(cells.length > shown.length ? [...shown, `${cells.length - shown.length} more`] : shown);
}

function columnsAdvice(fields: readonly Field[]): string {
  return `--columns ${fields.map((field) => `${field.toLowerCase()}=HEADING`).join(',')}`;
}

/** The layout that a header gives, or what is wrong with the header. `sample` has some of the rows under it. */
export function layoutUnder(header: Row, wanted: Wanted, sample: readonly Row[]): Layout | string {
  const { stats, chosen } = wanted;
  const fields = fieldsOf(stats);
  const named = columnsNamedBy(header, wanted);
  const prizeColumns = extraColumnsOf(header, chosen, 'prize');
  const traitColumns = extraColumnsOf(header, chosen, 'trait');
  if (named.findIndex((columns) => columns.length === 0) === stats.length) {
    const likely = likelyNameColumn(header, sample, [...named.flat(), ...prizeColumns, ...traitColumns]);
    if (likely !== undefined) named[stats.length] = [likely];
  }
  const missing = fields.filter((_, index) => named[index]?.length === 0);
  if (missing.length > 0) {
    const found = listedCells(header.cells.filter((cell) => cell.trim() !== ''));
    const hint =
      missing.join() === 'MED'
        ? 'if this is the enemies file, the files may be swapped'
        : `rename the headings, or say which is which with ${columnsAdvice(missing)}`;
    return `the header is missing the ${missing.length > 1 ? 'columns' : 'column'} ${listed(missing)}; it has ${found}; ${hint}`;
  }
  const doubled = named.findIndex((columns) => columns.length > 1);
  if (doubled >= 0) {
    const rivals = listedCells(header.cells.filter((_, column) => named[doubled]?.includes(column)));
    return `the header has more than one column for ${fields[doubled]}: ${rivals}; rename all but one, or pick one with ${columnsAdvice(fields.slice(doubled, doubled + 1))}`;
  }
  const statColumns = named.flat();
  const nameColumn = statColumns.pop() ?? 0;
  const width = Math.max(filledWidth(header), nameColumn + 1);
  return { stats, statColumns, nameColumn, prizeColumns, traitColumns, width, header };
}
