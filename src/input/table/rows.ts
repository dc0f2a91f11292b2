import { parse } from 'csv-parse/sync';
import { LINE_TOO_LONG, LineCursor, MAX_LINE_LENGTH, startsWithHash } from '../lines';
import type { Delimiter } from './delimiter';

export interface Row {
  /** The line on which the row starts. */
  readonly line: number;
  /** The row as it was written. */
  readonly text: string;
  readonly delimiter: Delimiter;
  /** Without their quotes, but with any spaces around an unquoted value. */
  cells: string[];
  /** Why the row could not be cut into cells. */
  readonly fault?: string;
}

/**
 * csv-parse is slow to set up, and slow again on every row that is not as wide as its first. A batch shares the
 * first cost and limits the second, and lets a reader stop early.
 */
const BATCH_LENGTH = 16 * 1024;

function quotingPatterns(delimiter: Delimiter): Record<'opening' | 'wholeRow' | 'padded', RegExp> {
  const separator = `[${delimiter}]`;
  const spaces = delimiter === '\t' ? ' \\xa0' : ' \\xa0\\t';
  const padding = `[${spaces}]*`;
  const plain = `[^${delimiter}\\r\\n]*`;
  const inQuotes = '"[^"]*(?:""[^"]*)*"';
  // As in: "Mad" Hatter
  const nickname = `"[^"\\r\\n]*"${padding}[^"${spaces}${delimiter}\\r\\n]${plain}`;
  const cell = `(?:${padding}(?:${inQuotes}${padding}|${nickname})|(?!${padding}")${plain})`;
  return {
    opening: new RegExp(`(?:^|${separator})${padding}"`),
    wholeRow: new RegExp(`^${cell}(?:${separator}${cell})*(?=[\\r\\n]|$)`),
    padded: new RegExp(
      `(^|${separator})${padding}(${inQuotes}${padding}(?=${separator}|$)|${nickname})`,
      'g',
    ),
  };
}

function cutQuotedRows(rows: readonly Row[], delimiter: Delimiter, padded: RegExp): void {
  if (rows.length === 0) return;
  // csv-parse's own trimming would refuse a nickname in quotes and eat the spaces after a name's commas.
  const unpadded = (text: string): string =>
    /\s"|"\s/.test(text)
      ? text.replace(padded, (_, before: string, cell: string) => before + cell.trimEnd())
      : text;
  const records = parse(rows.map((row) => unpadded(row.text)).join('\n'), {
    delimiter,
    record_delimiter: '\n',
    relax_column_count: true,
    relax_quotes: true,
  });
  rows.forEach((row, index) => (row.cells = records[index] ?? []));
}

/** The rows of a table, in order and without the empty ones. A bad row spoils no other. */
export function* rowsOf(source: string, delimiter: Delimiter): Generator<Row> {
  const { opening, wholeRow, padded } = quotingPatterns(delimiter);
  const cursor = new LineCursor(source);
  let batch: Row[] = [];
  let withQuotes: Row[] = [];
  let batchStart = 0;
  while (cursor.advanceToContent()) {
    const { number: line, text, start } = cursor;
    if (text.length > MAX_LINE_LENGTH) {
      batch.push({ line, text, delimiter, cells: [], fault: LINE_TOO_LONG });
    } else if (!text.includes('"') || !opening.test(text)) {
      batch.push({ line, text, delimiter, cells: text.split(delimiter) });
    } else {
      // Quotes may hold line breaks, but a stray one in a comment must not swallow the rows below.
      const reach = startsWithHash(text) ? text : source.slice(start, start + MAX_LINE_LENGTH + 1);
      const whole = wholeRow.exec(reach)?.[0];
      if (whole === undefined || whole.length > MAX_LINE_LENGTH) {
        batch.push({ line, text, delimiter, cells: [], fault: 'a quote (") is opened and not closed' });
      } else {
        const row: Row = { line, text: whole, delimiter, cells: [] };
        batch.push(row);
        withQuotes.push(row);
        while (cursor.end < start + whole.length) cursor.advance();
      }
    }
    if (cursor.end - batchStart < BATCH_LENGTH) continue;
    cutQuotedRows(withQuotes, delimiter, padded);
    yield* batch;
    [batch, withQuotes, batchStart] = [[], [], cursor.end];
  }
  cutQuotedRows(withQuotes, delimiter, padded);
  yield* batch;
}

/** The number of cells up to the last that holds something. */
export function filledWidth({ cells }: Row): number {
  return cells.findLastIndex((cell) => cell.trim() !== '') + 1;
}
