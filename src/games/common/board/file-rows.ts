import { COLUMNS, ROWS } from './board';
import { printable } from '../../../text/printable';
import { LINE_TOO_LONG, LineCursor, MAX_LINE_LENGTH, startsWithHash } from '../../../input/lines';
import type { Problems } from '../../../input/problems';

export interface BoardRow {
  readonly line: number;
  /** One character each, as they were written. */
  readonly symbols: readonly string[];
}

const SEPARATORS = /[\s,;|"]+/g;
const FULL_WIDTH = /[！-～]/g;
/** An empty row, or the rule under the first row of a Markdown table. */
const NO_SYMBOLS = /^(:?-[-:]*)?$/;
const TILES = /[SE*#!OHM]/gi;
/** Reading stops here: the file is plainly no board. */
export const MAX_COUNTED_ROWS = 100;

function tileCount(symbols: string): number {
  return symbols.length - symbols.replace(TILES, '').length;
}

/** Tells a row with a mistake in it from a title or a comment. */
function resemblesRow(symbols: string): boolean {
  return symbols.length >= COLUMNS / 2 && tileCount(symbols) >= 0.75 * symbols.length;
}

/**
 * The lines that draw the board. A line that starts with `#` is a row when it is a perfect one in a place where
 * one is due. If the rows then do not add up, those that only resemble a row count too, so that their mistakes are named.
 */
export function boardRowsOf(text: string, problems: Problems): BoardRow[] {
  const certain: BoardRow[] = [];
  const doubtful: BoardRow[] = [];
  const cursor = new LineCursor(text);
  while (certain.length < MAX_COUNTED_ROWS && !problems.full && cursor.advanceToContent()) {
    const hashed = startsWithHash(cursor.text.replace('"', ''));
    if (cursor.text.length > MAX_LINE_LENGTH) {
      if (!hashed) problems.add(LINE_TOO_LONG, cursor.number);
      continue;
    }
    const mayBeProse = hashed || certain.length === 0 || certain.length >= ROWS;
    if (mayBeProse && cursor.text.length < COLUMNS / 2) continue;
    const symbols = printable(cursor.text)
      .replace(FULL_WIDTH, (symbol) => symbol.normalize('NFKC'))
      .replace(SEPARATORS, '');
    if (NO_SYMBOLS.test(symbols) || (mayBeProse && !resemblesRow(symbols))) continue;
    const due = certain.length > 0 && certain.length < ROWS;
    const perfect = symbols.length === COLUMNS && tileCount(symbols) === COLUMNS;
    const rows = !hashed || (due && perfect) ? certain : doubtful;
    if (rows.length < MAX_COUNTED_ROWS) rows.push({ line: cursor.number, symbols: [...symbols] });
  }
  return certain.length >= ROWS ? certain : [...certain, ...doubtful].sort((a, b) => a.line - b.line);
}
