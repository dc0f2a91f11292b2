import { startsWithHash } from '../lines';
import type { Layout } from './layout';
import { looksLikeNumber } from './numbers';
import { filledWidth, type Row } from './rows';

const SPREADSHEET_ERROR = /^\s*#(N\/A|(DIV\/0|NULL|NUM|REF|VALUE|SPILL|CALC|ERROR)!|NAME\?|#{3,})\s*$/;
const NUMBERING = /^\s*#\d+\s*$/;
/** The line under the header of a Markdown table. */
export const RULE = /^[\s|:]*(-{3}|-+:?\s*\|)[\s|:,;-]*$/;

/**
 * What a row is, as far as a `#` at its start decides it. `numbered` has "#12" in a column that is not used;
 * `doubtful` has a name first, and is either a name like "#1 Fan" or a row that was commented out.
 */
export type RowType = 'comment' | 'content' | 'numbered' | 'doubtful';

export function rowTypeOf(row: Row, layout: Layout | undefined): RowType {
  const first = row.cells[0] ?? '';
  if (!startsWithHash(row.text)) {
    const width = filledWidth(row);
    // A spreadsheet puts quotes around a comment that holds a comma.
    const quotedComment = width === 1 && startsWithHash(first);
    return !row.fault && (width === 0 || quotedComment || RULE.test(row.text)) ? 'comment' : 'content';
  }
  if (row.cells.length < 2) return 'comment';
  if (SPREADSHEET_ERROR.test(first) && row.cells.some(looksLikeNumber)) return 'content';
  if (!layout?.header || layout.statColumns.includes(0)) return 'comment';
  if (!layout.statColumns.some((column) => looksLikeNumber(row.cells[column] ?? ''))) return 'comment';
  if (layout.nameColumn !== 0) return NUMBERING.test(first) ? 'numbered' : 'comment';
  return /^\s*#[^\s#]/.test(first) ? 'doubtful' : 'comment';
}
