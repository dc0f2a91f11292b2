import { headingOf } from './columns';
import { columnsNamedBy, fieldsOf, type Kind } from './layout';
import { looksLikeNumber } from './numbers';
import { filledWidth, type Row } from './rows';

/** A leading number or three in a run: a fighter with the wrong separators. */
const MISTYPED_ROW = /^\s*\d|\d[\s,;|/]+\d+[\s,;|/]+\d/;
const MAX_TITLE_CELLS = 2;

function filledCells(row: Row): string[] {
  return row.cells.filter((cell) => cell.trim() !== '');
}

function namedFields(row: Row, kind: Kind): number {
  return columnsNamedBy(row, kind).filter((columns) => columns.length > 0).length;
}

export function isFullHeader(row: Row, kind: Kind): boolean {
  const needed = fieldsOf(kind).length;
  return row.cells.length >= needed && namedFields(row, kind) === needed;
}

/** A header whose first column is called `#`, which makes it look like a comment. */
export function startsWithNumberColumn({ cells }: Row): boolean {
  return cells[0]?.trim() === '#' && cells.filter(headingOf).length >= 2;
}

/** As in "# Name, HP, ATK, DEF". Prose that goes on to list the fields, or gives their usual order, is none. */
export function isCommentedHeader(row: Row, kind: Kind): boolean {
  const { cells } = row;
  if (cells.length <= kind.stats.length || !headingOf(cells[0] ?? '')) return false;
  const usualOrder = kind.stats.every((stat, column) => headingOf(cells[column] ?? '')?.field === stat);
  return !usualOrder && isFullHeader(row, kind);
}

/** Whether the row was meant as a fighter, right or wrong. Such a row is never passed over as a title. */
export function looksLikeData(row: Row): boolean {
  return row.fault !== undefined || row.cells.filter(looksLikeNumber).length >= 2;
}

/** What may be passed over when no header follows to prove that the table starts later. */
export function isTitle(row: Row): boolean {
  const cells = filledCells(row);
  return (
    cells.length <= MAX_TITLE_CELLS && !cells.some(looksLikeNumber) && !MISTYPED_ROW.test(cells[0] ?? '')
  );
}

/** The row most like a header, among rows of which none is a full one. */
export function failedHeader(rows: readonly Row[], kind: Kind): Row | undefined {
  const candidates = rows
    .filter((row) => !row.cells.some(looksLikeNumber))
    .map((row) => ({ row, named: namedFields(row, kind) }))
    .filter(({ row, named }) => named >= 2 || (filledWidth(row) > kind.stats.length && !isTitle(row)));
  return candidates.sort((a, b) => b.named - a.named)[0]?.row;
}
