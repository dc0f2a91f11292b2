import { LineCursor, startsWithHash } from '../lines';
import { headingOf } from './columns';
import { looksLikeNumber } from './numbers';

const DELIMITERS = [',', ';', '\t', '|'] as const;
export type Delimiter = (typeof DELIMITERS)[number];

const SAMPLE_LINES = 30;
const SAMPLE_LINE_LENGTH = 2000;
/** "1,000" split at its comma is two numbers already, so it takes three to be sure of a row. */
const CONVINCING_CELLS = 3;

function recognisedCells(line: string, delimiter: Delimiter): number {
  const cells = line.split(delimiter).map((cell) => cell.replaceAll('"', ''));
  return cells.length < 2 ? 0 : cells.filter((cell) => looksLikeNumber(cell) || headingOf(cell)).length;
}

/** The separator that cuts the first lines into the most numbers and known headings. Titles and names may hold the others. */
export function delimiterOf(text: string): Delimiter {
  const cursor = new LineCursor(text);
  const scores = DELIMITERS.map((delimiter) => ({ delimiter, score: 0 }));
  for (let sampled = 0; sampled < SAMPLE_LINES && cursor.advanceToContent();) {
    if (startsWithHash(cursor.text) && !/^\s*#(\d|\s*[,;\t|])/.test(cursor.text)) continue;
    const line = cursor.text.slice(0, SAMPLE_LINE_LENGTH);
    for (const entry of scores) {
      const cells = recognisedCells(line, entry.delimiter);
      entry.score += cells >= CONVINCING_CELLS ? SAMPLE_LINES * CONVINCING_CELLS : cells;
    }
    sampled++;
  }
  return scores.reduce((best, entry) => (entry.score > best.score ? entry : best)).delimiter;
}
