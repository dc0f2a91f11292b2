import { LINE_TOO_LONG, LineCursor, MAX_LINE_LENGTH, startsWithHash } from '../lines';
import type { Delimiter } from './delimiter';
import { Quoting } from './quoting';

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
  /** Set for JSON's keys, which are a header whatever they say. */
  readonly isHeader?: boolean;
}

/** Rows are cut this much at a time, so that a reader can stop early and memory stays flat. */
const BATCH_LENGTH = 16 * 1024;
const NOT_CLOSED = 'a quote (") is opened and not closed';

function nextBatch(cursor: LineCursor, delimiter: Delimiter, quoting: Quoting): Row[] {
  const batch: Row[] = [];
  const uncut: Row[] = [];
  const batchStart = cursor.end;
  while ((batch.length === 0 || cursor.end - batchStart < BATCH_LENGTH) && cursor.advanceToContent()) {
    const { number: line, text, start, source } = cursor;
    const hashed = startsWithHash(text);
    if (hashed && !text.includes(delimiter)) continue;
    const tooLong = text.length > MAX_LINE_LENGTH;
    const cells = tooLong ? [] : quoting.cutSimple(text);
    if (cells) {
      batch.push({ line, text, delimiter, cells, fault: tooLong ? LINE_TOO_LONG : undefined });
      continue;
    }
    // Quotes may hold line breaks, but a stray one in a comment must not swallow the rows below.
    const whole = quoting.firstRow(hashed ? text : source.slice(start, start + MAX_LINE_LENGTH + 1));
    if (whole === undefined || whole.length > MAX_LINE_LENGTH) {
      batch.push({ line, text, delimiter, cells: text.split(delimiter), fault: NOT_CLOSED });
      continue;
    }
    const row: Row = { line, text: whole, delimiter, cells: [], fault: undefined };
    batch.push(row);
    uncut.push(row);
    while (cursor.end < start + whole.length) cursor.advance();
  }
  quoting.cutAll(uncut);
  return batch;
}

/** The table's rows, without the blank ones. A bad row does not affect the others. */
export function* rowsOf(source: string, delimiter: Delimiter): Generator<Row, undefined> {
  const cursor = new LineCursor(source);
  const quoting = new Quoting(delimiter);
  for (let batch; (batch = nextBatch(cursor, delimiter, quoting)).length > 0;) yield* batch;
}

/** The number of cells up to the last that holds something. */
export function filledWidth({ cells }: Row): number {
  let width = cells.length;
  while (width > 0 && cells[width - 1]?.trim() === '') width--;
  return width;
}
