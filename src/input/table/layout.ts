import { listed } from '../../text/format';
import { quoted } from '../problems';
import { headingOf, type Field, type Stat } from './columns';
import { filledWidth, type Row } from './rows';

/** What a file lists. */
export interface Kind {
  readonly role: 'hero' | 'enemy';
  /** In the order of a file without a header, where the name follows them. */
  readonly stats: readonly Stat[];
}

export const HERO: Kind = { role: 'hero', stats: ['HP', 'ATK', 'DEF', 'MED'] };
export const ENEMY: Kind = { role: 'enemy', stats: ['HP', 'ATK', 'DEF'] };

/** Where a row keeps each field. */
export interface Layout {
  readonly kind: Kind;
  readonly statColumns: readonly number[];
  readonly nameColumn: number;
  /** The columns up to the last with a heading. */
  readonly width: number;
  readonly header?: Row;
}

const MAX_LISTED_COLUMNS = 12;

export function fieldsOf({ stats }: Kind): Field[] {
  return [...stats, 'Name'];
}

export function formOf(kind: Kind): string {
  return fieldsOf(kind).join(', ');
}

export function plainLayout(kind: Kind): Layout {
  const { stats } = kind;
  return {
    kind,
    statColumns: stats.map((_, column) => column),
    nameColumn: stats.length,
    width: stats.length + 1,
  };
}

/** For each field of the kind, the columns whose headings name it best. */
export function columnsNamedBy(row: Row, kind: Kind): number[][] {
  const headings = row.cells.map(headingOf);
  return fieldsOf(kind).map((field) => {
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
export function layoutUnder(header: Row, kind: Kind): Layout | string {
  const fields = fieldsOf(kind);
  const named = columnsNamedBy(header, kind);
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
  return { kind, statColumns, nameColumn, width: filledWidth(header), header };
}
