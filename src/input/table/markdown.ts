import type { Problems } from '../problems';
import { RULE } from './comments';
import { looksLikeNumber } from './numbers';
import type { Row } from './rows';

const THREE_NUMBERS = /\d ?[,;\t] ?\d+ ?[,;\t] ?\d/;

/** Tells the rows of a Markdown table from the text after it. The same header starts the table again. */
export class MarkdownTable {
  private place: 'unruled' | 'table' | 'text' | 'other table' = 'unruled';
  private lastLine = 0;

  constructor(private readonly problems: Problems) {}

  isOutside(row: Row, repeatsHeader: boolean): boolean {
    const afterGap = row.line > this.lastLine + 1;
    this.lastLine = row.line;
    if (row.delimiter !== '|') return false;
    if (this.place === 'unruled') {
      if (RULE.test(row.text)) this.place = 'table';
    } else if (repeatsHeader) {
      this.place = 'table';
    } else if (!row.text.includes('|')) {
      // Straight under the table, it is a fighter with the wrong separators.
      if (afterGap || this.place !== 'table' || !THREE_NUMBERS.test(row.text)) this.place = 'text';
    } else if (this.place === 'text' || (this.place === 'table' && afterGap && isHeader(row))) {
      this.problems.warn('this table is left out, as its header is not that of the first', row.line);
      this.place = 'other table';
    }
    return this.place === 'text' || this.place === 'other table';
  }
}

function isHeader({ text, cells }: Row): boolean {
  return !/^\s*#/.test(text) && !RULE.test(text) && cells.some(Boolean) && !cells.some(looksLikeNumber);
}
