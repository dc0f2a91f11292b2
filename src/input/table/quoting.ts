import { parse } from 'csv-parse/sync';
import type { Delimiter } from './delimiter';

const PADDED_QUOTE = /\s"|"\s/;

/**
 * Finds where a row ends and what padding to drop, before csv-parse cuts it. No options of csv-parse do that:
 * with `trim` it refuses `"Mad" Hatter`, without it `"Dodo" ` keeps its quotes, and either way a stray quote
 * swallows the rows below. Mending each cell in its `cast` hook is seven times as slow or worse.
 */
export class Quoting {
  private readonly wholeRow: RegExp;
  private readonly quotedCell: RegExp;

  constructor(private readonly delimiter: Delimiter) {
    const separator = `[${delimiter}]`;
    const spaces = delimiter === '\t' ? ' \\xa0' : ' \\xa0\\t';
    const padding = `[${spaces}]*`;
    const plain = `[^${delimiter}\\r\\n]*`;
    const inQuotes = '"[^"]*(?:""[^"]*)*"';
    // As in: "Mad" Hatter
    const nickname = `"[^"\\r\\n]*"${padding}[^"${spaces}${delimiter}\\r\\n]${plain}`;
    const cell = `(?:${padding}(?:${inQuotes}${padding}|${nickname})|(?!${padding}")${plain})`;
    this.wholeRow = new RegExp(`^${cell}(?:${separator}${cell})*(?=[\\r\\n]|$)`);
    this.quotedCell = new RegExp(
      `(^|${separator})${padding}(?:(${inQuotes})${padding}(?=${separator}|$)|(${nickname}))`,
      'g',
    );
  }

  /** The cells of a line whose quotes, if any, hide no separator, quote or line break. Most lines are such. */
  cutSimple(line: string): string[] | undefined {
    const cells = line.split(this.delimiter);
    if (!line.includes('"')) return cells;
    for (let column = 0; column < cells.length; column++) {
      const cell = cells[column]?.trim() ?? '';
      if (!cell.startsWith('"')) continue;
      if (cell.indexOf('"', 1) !== cell.length - 1) return undefined;
      cells[column] = cell.slice(1, -1);
    }
    return cells;
  }

  /** The row with which the text starts, over as many lines as its quotes take; nothing if one is left open. */
  firstRow(text: string): string | undefined {
    return this.wholeRow.exec(text)?.[0];
  }

  /** Fills in the cells of rows that `firstRow` found. csv-parse is slow to set up, so it gets many at once. */
  cutAll(rows: readonly { readonly text: string; cells: string[] }[]): void {
    const { delimiter, quotedCell } = this;
    // It also builds an error for each row that is not as wide as the first, so each width goes by itself.
    const byWidth = new Map<number, (typeof rows)[number][]>();
    for (const row of rows) {
      const width = row.text.replace(/"[^"]*"/g, '').split(delimiter).length;
      if (!byWidth.get(width)?.push(row)) byWidth.set(width, [row]);
    }
    for (const group of byWidth.values()) {
      // Its own trimming would refuse a nickname in quotes.
      const unpadded = group
        .map(({ text }) => (PADDED_QUOTE.test(text) ? text.replace(quotedCell, '$1$2$3') : text))
        .join('\n');
      const options = { delimiter, record_delimiter: '\n', relax_column_count: true, relax_quotes: true };
      const records = parse(unpadded, options);
      group.forEach((row, index) => (row.cells = records[index] ?? []));
    }
  }
}
