import { listed } from '../../text/format';
import { quoted } from '../problems';
import { headingOf, type Field, type Stat } from './columns';
import { filledWidth, type Row } from './rows';

/** The stats that a file gives. Without a header they come in this order, and the name follows them. */
export const HERO_STATS: readonly Stat[] = ['HP', 'ATK', 'DEF', 'MED'];
export const ENEMY_STATS: readonly Stat[] = ['HP', 'ATK', 'DEF'];

/** Where a row keeps each field. */
export interface Layout {
  readonly stats: readonly Stat[];
  readonly statColumns: readonly number[];
  readonly nameColumn: number;
  /** The columns up to the last with a heading. */
  readonly width: number;
  readonly header?: Row;
}

const MAX_LISTED_COLUMNS = 12;

function fieldsOf(stats: readonly Stat[]): Field[] {
  return [...stats, 'Name'];
}

export function formOf(stats: readonly Stat[]): string {
  return fieldsOf(stats).join(', ');
}

export function plainLayout(stats: readonly Stat[]): Layout {
  return { stats, statColumns: [...stats.keys()], nameColumn: stats.length, width: stats.length + 1 };
}

/** For each stat and then the name, the columns whose headings name it best. */
export function columnsNamedBy(row: Row, stats: readonly Stat[]): number[][] {
  const headings = row.cells.map(headingOf);
  return fieldsOf(stats).map((field) => {
    const named = headings.flatMap((heading, column) => (heading?.field === field ? [column] : []));
    const usual = named.filter((column) => !headings[column]?.loose);
    return usual.length > 0 ? usual : named;
  });
}

function listedCells(cells: readonly string[]): string {
  const shown = cells.slice(0, MAX_LISTED_COLUMNS).map((cell) => quoted(cell.trim()));
  return listed(cells.length > shown.length ? [...shown, `${cells.length - shown.length} more`] : shown);
}

/** The layout that a header gives, or what is wrong with the header. */
export function layoutUnder(header: Row, stats: readonly Stat[]): Layout | string {
  const fields = fieldsOf(stats);
  const named = columnsNamedBy(header, stats);
  const missing = fields.filter((_, index) => named[index]?.length === 0);
  if (missing.length > 0) {
    const found = listedCells(header.cells.filter((cell) => cell.trim() !== ''));
    const hint = missing.join() === 'MED' ? '; if this is the enemies file, the files may be swapped' : '';
    return `the header is missing the ${missing.length > 1 ? 'columns' : 'column'} ${listed(missing)}; it has ${found}${hint}`;
  }
  const doubled = named.findIndex((columns) => columns.length > 1);
  if (doubled >= 0) {
    const rivals = listedCells(header.cells.filter((_, column) => named[doubled]?.includes(column)));
    return `the header has more than one column for ${fields[doubled]}: ${rivals}; rename all but one`;
  }
  const statColumns = named.flat();
  const nameColumn = statColumns.pop() ?? 0;
  return { stats, statColumns, nameColumn, width: filledWidth(header), header };
}
