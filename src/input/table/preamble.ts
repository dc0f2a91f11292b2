import { headingOf } from './columns';
import { rowTypeOf } from './comments';
import { columnsNamedBy, type Wanted } from './layout';
import { looksLikeNumber } from './numbers';
import { filledWidth, type Row } from './rows';

/** A leading number or three in a run: a fighter with the wrong separators. */
const MISTYPED_ROW = /^\s*\d|\d[\s,;|/]+\d+[\s,;|/]+\d/;
const MAX_TITLE_CELLS = 2;
const MAX_PREAMBLE_ROWS = 100;
const SAMPLE_ROWS = 100;

function namedFields(row: Row, wanted: Wanted): number {
  return columnsNamedBy(row, wanted).filter((columns) => columns.length > 0).length;
}

function isFullHeader(row: Row, wanted: Wanted): boolean {
  return row.cells.length > wanted.stats.length && namedFields(row, wanted) > wanted.stats.length;
}

/** A header whose first column is called `#`, which makes it look like a comment. */
function startsWithNumberColumn({ cells }: Row): boolean {
  return cells[0]?.trim() === '#' && cells.filter(headingOf).length >= 2;
}

/** As in "# Name, HP, ATK, DEF". Not a sentence that lists the fields, nor a list in the usual order. */
function isCommentedHeader(row: Row, wanted: Wanted): boolean {
  const { cells } = row;
  if (cells.length <= wanted.stats.length || !headingOf(cells[0] ?? '')) return false;
  const usualOrder = wanted.stats.every((stat, column) => headingOf(cells[column] ?? '')?.field === stat);
  return !usualOrder && isFullHeader(row, wanted);
}

/** Whether the row was meant as a fighter, right or wrong. Such a row is never passed over as a title. */
function looksLikeData(row: Row): boolean {
  return row.fault !== undefined || row.cells.filter(looksLikeNumber).length >= 2;
}

/** Whether the row may be skipped as a title even though no header follows it. */
function isTitle(row: Row): boolean {
  const cells = row.cells.filter((cell) => cell.trim() !== '');
  return (
    cells.length <= MAX_TITLE_CELLS && !cells.some(looksLikeNumber) && !MISTYPED_ROW.test(cells[0] ?? '')
  );
}

/** The row most like a header, among rows of which none is a full one. */
function failedHeader(rows: readonly Row[], wanted: Wanted): Row | undefined {
  const candidates = rows
    .filter((row) => !row.cells.some(looksLikeNumber))
    .map((row) => ({ row, named: namedFields(row, wanted) }))
    .filter(({ row, named }) => named >= 2 || (filledWidth(row) > wanted.stats.length && !isTitle(row)));
  return rows.find((row) => row.isHeader) ?? candidates.sort((a, b) => b.named - a.named)[0]?.row;
}

interface Start {
  readonly header?: Row;
  /** The rows read that belong to the table. */
  readonly taken: readonly Row[];
  /** The rows passed over where no header follows them. */
  readonly titles?: readonly Row[];
}

/** Reads up to the header or the first fighter. Under a header that lacks a field, it reads a sample of the rows too. */
export function findStart(rows: Iterator<Row, undefined>, wanted: Wanted): Start {
  const preamble: Row[] = [];
  const seen: Row[] = [];
  let commentedHeader: Row | undefined;
  let firstData: Row | undefined;
  for (let row; !firstData && preamble.length < MAX_PREAMBLE_ROWS && (row = rows.next().value);) {
    if (preamble.length > 0) seen.push(row);
    if (rowTypeOf(row, undefined) === 'comment' && !startsWithNumberColumn(row)) {
      // A real header may still follow, and is then used in place of this one.
      if (isCommentedHeader(row, wanted)) commentedHeader = row;
    } else if (isFullHeader(row, wanted)) return { header: row, taken: [] };
    else if (!row.isHeader && looksLikeData(row)) firstData = row;
    else preamble.push(row);
  }
  const failed = failedHeader(preamble, wanted);
  if (failed) {
    const taken = seen.slice(seen.indexOf(failed) + 1);
    for (let row; taken.length < SAMPLE_ROWS && (row = rows.next().value);) taken.push(row);
    return { header: failed, taken };
  }
  const taken = firstData ? [...preamble.filter((row) => !isTitle(row)), firstData] : preamble;
  return { header: commentedHeader, taken, titles: preamble.filter(isTitle) };
}
