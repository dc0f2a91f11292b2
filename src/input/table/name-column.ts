import { looksLikeNumber } from './numbers';
import type { Row } from './rows';

/** `#12` numbers a row. */
const COMMENT = /^\s*#(?!\d)/;
const IN_A_LIST = /\.\d+(\.|$)/;
const NAME_AT_AN_END = /^\W*name|[\W_]name\W*$/i;

function isText(cell: string): boolean {
  return /\p{Letter}/u.test(cell) && !looksLikeNumber(cell);
}

/**
 * The column of names under a header that has no known heading for it: the only one with a heading like `name_en`,
 * or else the only one that holds text in most rows. `used` are the columns that have another job.
 */
export function likelyNameColumn(
  header: Row,
  sample: readonly Row[],
  used: readonly number[],
): number | undefined {
  const free = header.cells.flatMap((cell, column) =>
    used.includes(column) || IN_A_LIST.test(cell) ? [] : column,
  );
  const headed = free.filter((column) => NAME_AT_AN_END.test(header.cells[column] ?? ''));
  const fighters = sample.filter((row) => !COMMENT.test(row.text) && row.cells.some(looksLikeNumber));
  const holdsText = (column: number): boolean =>
    2 * fighters.filter(({ cells }) => isText(cells[column] ?? '')).length > fighters.length;
  const candidates = headed.length > 0 ? headed : free.filter(holdsText);
  return candidates.length === 1 ? candidates[0] : undefined;
}
