import { refusalOfNotation } from '../formats';
import type { Problems } from '../problems';
import { delimiterOf } from './delimiter';
import { jsonRows } from './json';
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

/** Gives `read` the rows of a text. Full-width marks may be part of a name, so they separate only as a last resort. */
export function readRows<T>(
  text: string,
  problems: Problems,
  read: (rows: Iterator<Row, undefined>) => T | undefined,
): T | undefined {
  const json = jsonRows(text);
  if (json) return read(json);
  const asTable = (source: string): T | undefined => read(rowsOf(source, delimiterOf(source)));
  const earlierWarnings = problems.warnings.length;
  const value = asTable(text);
  if (!problems.found) return value;
  const refusal = refusalOfNotation(text);
  if (!refusal && !FULL_WIDTH_NUMBERS.test(text)) return undefined;
  problems.messages.length = 0;
  problems.warnings.length = earlierWarnings;
  return refusal ? void problems.add(refusal) : asTable(withAsciiSeparators(text));
}
