import type { Problems } from '../problems';
import { delimiterOf } from './delimiter';
import { jsonIn, jsonRows } from './json';
import { rowsOf, type Row } from './rows';

/** The commas and semicolon that Japanese and Chinese keyboards type, between two numbers. */
const FULL_WIDTH_NUMBERS = /[\d０-９]\s?[，、；]\s?[\d０-９]/;
const BESIDE_A_NUMBER = /(?<=[\d０-９]\s?)[，、；]|[，、；](?=\s?[\d０-９])/g;

/** A name keeps the marks inside it. A line with no number is a header, whose letters may be full-width too. */
function withAsciiSeparators(text: string): string {
  const ascii = (marks: string): string => marks.normalize('NFKC').replaceAll('、', ',');
  return text.replace(/[^\r\n]+/g, (line) =>
    /[\d０-９]/.test(line) ? line.replace(BESIDE_A_NUMBER, ascii) : ascii(line),
  );
}

/**
 * Gives `read` the rows of a text. Only if it notes a problem is the text tried as JSON, or with full-width
 * separators, so a file that is a sound table as it stands always means the same.
 */
export function readRows<T>(
  text: string,
  problems: Problems,
  read: (rows: Iterator<Row, undefined>) => T | undefined,
): T | undefined {
  const asTable = (source: string): T | undefined => read(rowsOf(source, delimiterOf(source)));
  const earlierWarnings = problems.warnings.length;
  const value = asTable(text);
  if (!problems.found) return value;
  const json = jsonIn(text);
  if (!json && !FULL_WIDTH_NUMBERS.test(text)) return undefined;
  problems.messages.length = 0;
  problems.warnings.length = earlierWarnings;
  if (!json) return asTable(withAsciiSeparators(text));
  const rows = jsonRows(json, problems);
  return rows && read(rows);
}
